use percentlens::Span;
use percentlens::destinations::Destination;
use percentlens::page::{
    About, AnswerOptions, Choice, FirstAnswer, Format, LinkPart, Secret, StretchRole, UrlAnswer,
    Writer, approach, decoded, direction_for, first_answer, normal_form, readings, secrets,
};
use percentlens::trace::Direction::{self, Decode, Encode};
use percentlens::url::Marks;

fn answer(text: &str, direction: Direction) -> Option<FirstAnswer> {
    first_answer(&text.into(), direction, &Default::default())
}

#[test]
fn decode_leads_with_the_text_that_was_meant() {
    for (text, meant) in [
        ("%83e%83X%83g%95%5C%8E%A6", Some("テスト表示")),
        ("caf%25C3%25A9%2Bau%2Blait", Some("café au lait")),
        ("%2593%258C%258B%259E", Some("東京")),
        ("%25u732B", Some("猫")),
        ("%u732B", Some("猫")),
        (
            "%C1m%EB%E0%B74%F2%88%D5%BFC%85%B5%04%CCy8%02%ED%A7",
            Some("c16debe0b734f288d5bf4385b504cc793802eda7"),
        ),
        ("caf%C3%A9", None),
        ("caf%C3%A9%E6%9D", None),
    ] {
        assert_eq!(answer(text, Decode).map(|it| it.text).as_deref(), meant, "{text}");
    }
    let About::Layers { layers, .. } = answer("%25u732B", Decode).unwrap().about else { panic!() };
    assert_eq!(layers, [(Writer::Percent, "%u732B".into()), (Writer::Escape, "猫".into())]);
    assert_eq!(
        decoded("/c++?q=a+b&h=%12%9A%E9%01%FC%C1", &Default::default()),
        "/c++?q=a b&h=%12%9A%E9%01%FC%C1"
    );
}

fn link(text: &str, options: &AnswerOptions) -> UrlAnswer {
    match first_answer(&text.into(), Encode, options).map(|it| it.about) {
        Some(About::Url(link)) => link,
        _ => panic!("{text} is no link"),
    }
}

/// Each stretch that can be clicked: as it is written, its role, and as it was typed.
fn clickable<'a>(text: &'a str, link: &'a UrlAnswer) -> Vec<(&'a str, StretchRole, &'a str)> {
    link.stretches
        .iter()
        .filter_map(|it| Some((&*it.text, it.role, &text[it.typed?.range()])))
        .collect()
}

fn table(text: &str) -> Vec<String> {
    let row = |part: &LinkPart| format!("{:?} {} {}", part.kind, part.name, part.texts.join("|"));
    link(text, &Default::default()).parts.iter().map(row).collect()
}

#[test]
fn a_link_has_signs_to_flip_and_marks_to_remove() {
    use StretchRole::*;
    let text = "https://h/é/a/b?id=1&text=order #42 & more";
    assert_eq!(
        clickable(text, &link(text, &Default::default())),
        [("&", RawSign, "&"), ("%23", EscapedSign, "#"), ("%26", EscapedSign, "&")]
    );
    let at =
        |part: &str| Span::new(text.find(part).unwrap(), text.find(part).unwrap() + part.len());
    let mut options = AnswerOptions::default();
    options.url.marks = Marks::new(text, &[at("a/b")], &[at("#")]).unwrap();
    assert_eq!(
        clickable(text, &link(text, &options))[..3],
        [("a%2Fb", Data, "a/b"), ("&", RawSign, "&"), ("#", RawSign, "#")]
    );
}

#[test]
fn every_link_has_a_table() {
    assert_eq!(
        table("https://h/a%2Fb/c?q=AT&T#top"),
        ["Segment  a/b|c", "Value q AT", "Value T ", "Fragment  top"]
    );
    assert_eq!(
        table("postgres://app:p@ss@db/shop"),
        ["User  app", "Password  p@ss", "Host  db", "Segment  shop"]
    );
    assert_eq!(
        table("mailto:a@b.example?subject=1+1"),
        ["Segment  a@b.example", "Value subject 1+1"]
    );
}

#[test]
fn the_progression_starts_where_the_answer_first_differs() {
    for (text, rest) in [
        ("https://h/a b", Some(" b")),
        ("  h.example/é", Some("é")),
        ("/home/ann/a b.txt", Some(" b.txt")),
        ("https://h/a", Some("https://h/a")),
    ] {
        assert_eq!(answer(text, Encode).unwrap().first_change.map(|it| &text[it.start..]), rest);
    }
}

#[test]
fn the_row_has_a_guess() {
    let guess = |text, direction| approach(text, false, direction, &Default::default()).choice;
    for (destination, texts) in [
        (
            Destination::Link,
            &["https://h/?q=a%20b", "h.example/?q=AT&T", "/a b", "https://a/ b\nhttps://c/"][..],
        ),
        (Destination::Query, &["{\"a\":1}", "a: 1\nb: 2"]),
        (
            Destination::Value,
            &["E=mc2", "see https://h/a b", "Note: this", "example.com", "/a/b", "why?", ""],
        ),
    ] {
        for text in texts {
            assert_eq!(guess(text, Encode), Some(Choice::Write(destination)), "{text}");
        }
    }
    for (format, texts) in [
        (Format::Form, &["John+Smith%2C+Jr.", " caf%C3%A9+%E6%9D%B1\n", "C%2B%2B+tips"][..]),
        (
            Format::Value,
            &["a+b", "a+b%20c", "sam+shop%40example.com", "Zm9+b2s%2FYQ%3D%3D", "C++%2F"],
        ),
        (Format::Link, &["https://h/a?q=1"]),
        (Format::Query, &["a=1&b=2"]),
        (Format::Lines, &["/a%20b\n/c%20d"]),
        (Format::Semicolons, &["id;url\n1;https://h/a\n2;https://h/b"]),
        (Format::Cmd, &["curl ^\"https://h/?a=1^&b=2^\""]),
    ] {
        for text in texts {
            assert_eq!(guess(text, Decode), Some(Choice::Read(format)), "{text}");
        }
    }
}

#[test]
fn decode_follows_a_pick() {
    let read = |text: &str, format| {
        let mut options = AnswerOptions::default();
        options.read.format = Some(format);
        first_answer(&text.into(), Decode, &options).map(|it| it.text)
    };
    assert_eq!(read("%83e%83X%83g+%95%5C%8E%A6", Format::Form).unwrap(), "テスト 表示");
    assert_eq!(read("%83e%83X%83g+%95%5C%8E%A6", Format::Value).unwrap(), "テスト+表示");
    assert_eq!(answer("%83e%83X%83g+%95%5C%8E%A6", Decode).unwrap().text, "テスト 表示");
    assert_eq!(read("a%2520b", Format::Value), None);
    let json = read("/s?a=1,x%2Cy&b=2", Format::CommaLists).unwrap();
    assert_eq!(json.replace(char::is_whitespace, ""), r#"{"a":["1","x,y"],"b":"2"}"#);
}

#[test]
fn a_paste_picks_its_view() {
    for text in ["a%20b", "%u732B", "curl https://h/", "GET /a%20b HTTP/1.1", "https://h/?q=a%20b"]
    {
        assert_eq!(direction_for(text), Decode, "{text}");
    }
    for text in ["a b", "100%", "https://h/a b?q=caf%C3%A9"] {
        assert_eq!(direction_for(text), Encode, "{text}");
    }
}

#[test]
fn a_text_to_share_is_searched_for_secrets() {
    assert_eq!(secrets("postgres://app:s3cret@db/shop"), [Secret::Password]);
    assert_eq!(secrets("/login?next=%2Fcb%3Faccess_token%3Dabc"), [Secret::Token]);
    assert_eq!(
        secrets("curl https://h/ -b 'a=1' -H 'Authorization: Basic eA=='"),
        [Secret::Token, Secret::Cookie]
    );
    assert_eq!(secrets("https://h:8080/?q=tokens&design=1&bypass=2"), []);
}

#[test]
fn a_wrapped_link_leads_to_the_innermost_url() {
    let wrapped = |start: &str, url: &str| {
        format!("{start}{}&data=05%7C01", percentlens::encode(url, percentlens::Mode::Component))
    };
    let url = "https://a.example/é x?q=1+2%26#top";
    let google = wrapped("https://www.google.com/url?sa=t&q=", url);
    for (link, leads_to) in [
        (&*wrapped("https://eur01.safelinks.protection.outlook.com/?url=", &google), Some(url)),
        (
            "https://urldefense.proofpoint.com/v2/url?u=https-3A__a.example_x-2Dy-3Fq-3D1-2526&d=DwM",
            Some("https://a.example/x-y?q=1%26"),
        ),
        (
            "https://urldefense.com/v3/__https://a.example/?q=a*b**Ac*top__;K8OpIw!!AbC!xyz$",
            Some("https://a.example/?q=a+béc#top"),
        ),
        (&wrapped("https://id.example/authorize?client_id=1&redirect_uri=", url), None),
        (&wrapped("https://www.google.com/search?q=", url), None),
        (&wrapped("https://www.google.com/url?q=", "javascript:alert(1)"), None),
    ] {
        assert_eq!(answer(link, Decode).map(|it| it.text).as_deref(), leads_to, "{link}");
    }
}

#[test]
fn the_normal_form_of_a_host_with_no_scheme_assumes_https() {
    let text_of = |text| normal_form(text).0;
    assert_eq!(text_of(" Bücher.example/%7ea"), "https://xn--bcher-kva.example/~a");
    assert_eq!(text_of("docs/%7ea"), "docs/~a");
}

#[test]
fn a_reading_starts_at_its_first_word_that_is_not_ascii() {
    let first = |text: &str| readings(text, &Default::default()).remove(0).text;
    assert_eq!(first("/s?q=%93%8C%8B%9E"), "/s?q=東京");
    assert_eq!(first("https://shop.example/search?q=%93%8C%8B%9E"), "…q=東京");
    assert_eq!(first(&"%93%8C%8B%9E".repeat(30)), "東京".repeat(20) + "…");
}
