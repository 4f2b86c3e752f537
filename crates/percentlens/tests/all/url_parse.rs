use percentlens::url::{
    LevelSource, ParseOptions, UrlLevel, UrlPartKind, UrlReading, UrlRefusal, host_forms,
    parse_url, parse_url_with, query_pairs,
};
use percentlens::{Mode, decode, encode};
use proptest::prelude::*;

use crate::{common, url_inputs};

/// The decoded parts as `Kind:text`, with nested levels in braces.
fn outline(level: &UrlLevel) -> String {
    let parts = level.parts.iter().map(|part| match &part.nested {
        Some(nested) => format!("{:?}{{{}}}", part.address.kind, outline(nested)),
        None => format!("{:?}:{}", part.address.kind, part.decoded),
    });
    parts.collect::<Vec<_>>().join(" ")
}

#[test]
fn says_how_a_text_was_read() {
    use UrlReading::*;
    let table: [(UrlReading, &[&str]); 6] = [
        (
            Absolute,
            &["HTTP://a", "tel:911", "my.app:/cb", "urn:isbn:1", "javascript:a=1", "s3://b"],
        ),
        (SchemeRelative, &["//cdn.example/a.js"]),
        (
            Host,
            &["example.com/a", "localhost:3000/a", "db:5432", "10.0.0.1", "[::1]:80", "😀.example"],
        ),
        (Path, &["/a", "../a", "a/b", "index.php?a=1", "#top", "My Files/a.txt", "/a=1"]),
        (Query, &["?a", "a=1&b=2", "message=", "og:title=x", "u=https://a/?b", "=1", "a&b=1"]),
        (
            Text,
            &["", "a%20b", "Müller.txt", "Note: hi", "12:30", "v1.2", "YQ==", "why?", "a@b.com"],
        ),
    ];
    for (reading, texts) in table {
        for text in texts {
            assert_eq!(parse_url(text).level.reading, reading, "{text}");
        }
    }
}

#[test]
fn decodes_each_part_by_its_own_rule() {
    for (text, expected) in [
        (
            "x://u%40:p:%2F@h:1/a+b/c%2Fd/?e+f=g%2B+&&h&=&i=#j+%20",
            "Scheme:x User:u@ Password:p:/ Host:h Port:1 Segment:a+b Segment:c/d Segment: \
             Key:e f Value:g+  Key:h Key: Value: Key:i Value: Fragment:j+ ",
        ),
        ("MAILTO:a+b@c?subject=d+e", "Scheme:MAILTO Segment:a+b@c Key:subject Value:d+e"),
        ("data:text/plain,a/b", "Scheme:data Segment:text/plain,a/b"),
        ("http://a@b@[::1]:8", "Scheme:http User:a@b Host:[::1] Port:8"),
        ("http://good\\@evil/", "Scheme:http Host:good Segment:@evil Segment:"),
        ("color=#fff&b", "Key:color Value:#fff Key:b"),
        ("?color=#fff", "Key:color Value: Fragment:fff"),
        ("\u{FEFF} example.com/a\r\n\r\n", "Host:example.com Segment:a"),
        ("a+b%20c", "Text:a+b c"),
    ] {
        assert_eq!(outline(&parse_url(text).level), expected);
    }
}

#[test]
fn unfolds_urls_and_queries() {
    for (text, expected) in [
        ("?u=https%3A%2F%2Fh%2Fa%2520b", "Key:u Value{Scheme:https Host:h Segment:a b}"),
        ("?s=a%3D1%26b%3D2", "Key:s Value{Key:a Value:1 Key:b Value:2}"),
        ("?next=/home", "Key:next Value{Segment:home}"),
        ("#/route?x=1", "Fragment{Segment:route Key:x Value:1}"),
        ("#a=1%262&b=3", "Fragment{Key:a Value:1&2 Key:b Value:3}"),
        ("/go/x%3A%2F%2Fh", "Segment:go Segment{Scheme:x Host:h}"),
        ("blob:https://h/1", "Scheme:blob Segment{Scheme:https Host:h Segment:1}"),
        ("https%3A%2F%2Fh", "Text{Scheme:https Host:h}"),
    ] {
        assert_eq!(outline(&parse_url(text).level), expected);
    }
}

#[test]
fn leaves_other_values_folded() {
    let values = "YQ==|YWI=|/9j/4AAQ+w==|E=mc2|a = b & c = d|x==1&y==2|site:example.com|is:open is:pr|\
        Re: hello|data: none|12:30|and/or|2024/05/01|a@example.com|example.com|{\"a\":\"b=c&d=e\"}|R&D|\
        what is a/b?|text/html; q=1|/|// todo";
    for value in values.split('|') {
        let level = parse_url(&format!("?q={}", encode(value, Mode::Form))).level;
        assert_eq!(outline(&level), format!("Key:q Value:{value}"));
    }
}

#[test]
fn unfolds_sixteen_levels_and_says_when_there_are_more() {
    for (wraps, stopped) in [(16, false), (17, true)] {
        let text = (0..wraps).fold("https://h/?u=end".to_owned(), |inner, _| {
            format!("https://h/?u={}", encode(&inner, Mode::Component))
        });
        let url = parse_url(&text);
        let values = std::iter::successors(url.level.parts.last(), |value| {
            value.nested.as_ref()?.parts.last()
        });
        let values: Vec<_> = values.collect();
        assert_eq!((values.len(), values[16].nesting_stopped), (17, stopped));
    }
}

#[test]
fn lists_a_window_and_counts_everything() {
    let mut options = ParseOptions::default();
    (options.first, options.count) = (1, 1);
    let level = parse_url_with("//h/a/b/c?d&e=/f/g&h&i#j", &options).level;
    assert_eq!(outline(&level), "Host:h Segment:b Key:e Value{Segment:f} Fragment:j");
    assert_eq!((level.segment_count, level.pair_count), (3, 4));
    assert_eq!(level.parts[3].address.index, 1);
    assert_eq!(level.parts[3].nested.as_ref().unwrap().segment_count, 2);
}

#[test]
fn says_why_a_browser_refuses_and_still_gives_the_parts() {
    let long_host = format!("http://{}/", "é".repeat(3000));
    for (text, refusal) in [
        ("example.com/a", UrlRefusal::NoScheme),
        ("\u{FEFF}https://a/", UrlRefusal::LeadingCharacter),
        ("https://:80/", UrlRefusal::EmptyHost),
        ("https://a%20b/", UrlRefusal::ForbiddenHostCharacter),
        ("x://a b/", UrlRefusal::ForbiddenHostCharacter),
        ("https://xn--a.ß/", UrlRefusal::InvalidDomain),
        (&long_host, UrlRefusal::HostTooLong),
        ("http://xn--a.1/", UrlRefusal::InvalidIpv4),
        ("http://[v1.a]/", UrlRefusal::InvalidIpv6),
        ("postgres://app:Tr#ee@db/", UrlRefusal::InvalidPort),
    ] {
        let url = parse_url(text);
        assert_eq!((url.href, url.refusal), (None, Some(refusal)), "{text}");
        assert!(url.level.parts.iter().any(|part| part.address.kind == UrlPartKind::Host));
    }
}

#[test]
fn assumes_https_only_in_a_field_of_its_own() {
    let url = parse_url("localhost:3000/é");
    assert_eq!(url.href.unwrap(), "localhost:3000/%C3%A9");
    assert_eq!(url.assumed_href.unwrap(), "https://localhost:3000/%C3%A9");
    assert_eq!(url.differences.len(), 1);
    assert_eq!(parse_url("\u{FEFF}http://a").assumed_href.unwrap(), "http://a/");
    assert_eq!(parse_url("http://a").assumed_href, None);
}

#[test]
fn lists_what_a_browser_changes() {
    let url = parse_url(" HTTP://0x7f.1:80/a/../b?'#c\n");
    let found = url.differences.iter().map(|d| (d.kind, d.typed.as_deref(), d.sent.as_deref()));
    let expected = [
        (UrlPartKind::Scheme, Some("HTTP"), Some("http")),
        (UrlPartKind::Host, Some("0x7f.1"), Some("127.0.0.1")),
        (UrlPartKind::Port, Some("80"), None),
        (UrlPartKind::Path, Some("/a/../b"), Some("/b")),
        (UrlPartKind::Query, Some("'"), Some("%27")),
    ];
    assert_eq!(found.collect::<Vec<_>>(), expected);
}

#[test]
fn gives_hosts_both_ways() {
    for typed in ["😀.example", "XN--E28H.example", "%F0%9F%98%80。Example"] {
        let host = parse_url(&format!("https://{typed}/")).host.unwrap();
        assert_eq!(host.unicode, "😀.example");
        assert_eq!(host.ascii.unwrap(), "xn--e28h.example");
        let [first, _] = &host.labels[..] else { panic!("{typed} has two labels") };
        assert_eq!([&first.unicode, &first.in_path], ["😀", "%F0%9F%98%80"]);
        assert_eq!(first.ascii.as_deref(), Some("xn--e28h"));
    }
    let invalid = host_forms("xn--a.℀").unwrap();
    assert_eq!((invalid.unicode.as_str(), invalid.ascii), ("xn--a.℀", None));
    assert_eq!(invalid.labels[0].ascii.as_deref(), Some("xn--a"));
    assert_eq!(invalid.labels[1].ascii, None);
    assert_eq!([host_forms("[::1]"), host_forms("10.0.0.1")], [None, None]);
}

#[test]
fn pairs_keep_order_repeats_and_missing_values() {
    let pairs: Vec<_> = query_pairs("https://h/?b=1&a&b=&c=+#d=1\n").collect();
    let pairs: Vec<_> = pairs.iter().map(|pair| (&*pair.key, pair.value.as_deref())).collect();
    assert_eq!(pairs, [("b", Some("1")), ("a", None), ("b", Some("")), ("c", Some(" "))]);
}

fn assert_joins_back(level: &UrlLevel, text: &str) {
    let is_filler = |c: char| c <= ' ' || c.is_whitespace() || "\u{FEFF}:/\\@?&=#".contains(c);
    let mut joined = String::new();
    for part in &level.parts {
        let between = &text[joined.len()..part.span.start];
        assert!(between.chars().all(is_filler), "{between:?} is in no part");
        joined += between;
        joined += &part.raw;
        assert_eq!(joined.len(), part.span.end);
        let decoded = decode(&part.raw, part.mode);
        assert_eq!(
            (&part.decoded, part.has_problems),
            (&decoded.text, !decoded.problems.is_empty())
        );
        if let Some(nested) = &part.nested {
            let is_raw = nested.source == LevelSource::Raw;
            assert_joins_back(nested, if is_raw { &part.raw } else { &part.decoded });
        }
    }
    assert!(text.strip_prefix(&joined).unwrap().chars().all(is_filler));
}

proptest! {
    #![proptest_config(common::seeded(3000))]

    #[test]
    fn parts_join_back_to_any_input(text in url_inputs::pasted()) {
        assert_joins_back(&parse_url(&text).level, &text);
    }
}
