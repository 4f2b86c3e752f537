use percentlens::page::{
    About, FirstAnswer, Secret, Writer, decoded, direction_for, first_answer, secrets,
};
use percentlens::trace::Direction::{self, Decode, Encode};
use percentlens::url::Mend;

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

#[test]
fn a_working_url_shows_its_choices_and_what_a_server_reads() {
    let About::Url(url) = answer("https://h/?id=1&text=order #42 & more", Encode).unwrap().about
    else {
        panic!()
    };
    let marked: Vec<&str> = url.stretches.iter().filter(|it| it.1).map(|it| &*it.0).collect();
    assert_eq!((marked, url.choices), (vec!["%23", "%26"], vec![(Mend::Signs, true)]));
    assert_eq!(
        url.reads.iter().map(|it| (&*it.name, &*it.value)).collect::<Vec<_>>(),
        [("text", "order #42 & more")]
    );
    assert!(
        answer("https://h/?q=a%20b", Encode).is_none() && answer("example.com", Encode).is_none()
    );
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
