use percentlens::url::NormalizeStepKind::*;
use percentlens::url::{normalize, parse_url, query_pairs};
use percentlens::{Mode, decode};
use proptest::prelude::*;

use crate::{common, url_inputs};

#[test]
#[ignore = "needs ../shared"]
fn real_inputs() {
    let cases = url_inputs::real_inputs("normalize");
    for case in cases {
        assert_eq!(normalize(case["input"].as_str().unwrap()).text, case["output"], "{case}");
    }
}

#[test]
fn rewrites() {
    for (text, expected) in [
        // RFC 3986, sections 6.2.2, 6.2.3 and 5.2.4.
        ("eXAMPLE://a/./b/../b/%63/%7bfoo%7d", "example://a/b/c/%7Bfoo%7D"),
        ("http://example.com:/", "http://example.com/"),
        ("x:/a/b/c/./../../g", "x:/a/g"),
        ("http://h/a/..", "http://h/"),
        ("http://h/../../a/.", "http://h/a/"),
        ("x:/a/..//b", "x:/.//b"),
        ("wss://H:0443?a", "wss://h/?a"),
        ("x://%41%c3%89", "x://A%C3%89"),
        ("https://B%C3%9Ccher。example", "https://xn--bcher-kva.example/"),
        ("https://℀.com/", "https://%E2%84%80.com/"),
        ("http://[FE80::1%25Eth0]/", "http://[fe80::1%25Eth0]/"),
        ("\u{FEFF} /a b|é\r\n", "/a%20b%7C%C3%A9"),
        ("/a\u{A0}", "/a%C2%A0"),
        ("%%34%31", "%%341"),
    ] {
        assert_eq!(normalize(text).text, expected);
    }
}

#[test]
fn leaves_what_could_matter() {
    for text in [
        "https://User:Pw@h:80/A//b/?b=+&a=%20&%21!%2A*%27'[]#",
        "x://h:80",
        "/a/../b",
        "Notes.Example/a/../b",
        "data:text/plain,a/../b",
        "http://h/a\\b/../c",
        "http://\t/h/..",
        "http://h:%38%30/",
        "%68ttp://h/",
        "Note:%20hi",
        "100%",
        "%4%31",
        "%u20AC%2541%FF",
    ] {
        assert_eq!(normalize(text).steps, [], "{text}");
    }
}

#[test]
fn lists_each_step_with_before_and_after() {
    let steps = normalize(" HTTP://Bü.x:80/./%7e%2fé").steps;
    let listed = steps.iter().map(|step| {
        (step.kind, &step.before[step.before_span.range()], &step.after[step.after_span.range()])
    });
    let expected = [
        (Trim, " ", ""),
        (DecodeUnreserved, "%7e", "~"),
        (HexCase, "%2f", "%2F"),
        (HostCase, "B", "b"),
        (Punycode, "bü", "xn--b-eha"),
        (EscapeRaw, "é", "%C3%A9"),
        (SchemeCase, "HTTP", "http"),
        (DefaultPort, ":80", ""),
        (DotSegments, "./", ""),
    ];
    assert_eq!(listed.collect::<Vec<_>>(), expected);
    assert_eq!(normalize("http://h").steps[0].kind, EmptyPath);
}

#[test]
fn a_step_shows_only_an_excerpt_of_a_long_text() {
    let padding = "%C3%A9".repeat(1000);
    let step = &normalize(&format!("{padding}%7E{padding}")).steps[0];
    assert!(step.is_excerpt && step.before.len() < 300);
    assert_eq!(&step.after[step.after_span.range()], "~");
    assert_eq!(decode(&step.before, Mode::Component).problems, []);
}

proptest! {
    #![proptest_config(common::seeded(4000))]

    #[test]
    fn twice_equals_once(text in url_inputs::pasted()) {
        prop_assert_eq!(normalize(&normalize(&text).text).steps, []);
    }

    #[test]
    fn steps_lead_from_the_input_to_the_result(text in url_inputs::pasted()) {
        let normal = normalize(&text);
        let mut current = &text;
        for step in &normal.steps {
            prop_assert_eq!(&step.before, current);
            current = &step.after;
        }
        prop_assert_eq!(current, &normal.text);
    }

    #[test]
    fn a_query_keeps_its_meaning(first in common::encoded_text(), second in url_inputs::jumble()) {
        let text = format!("https://h/?{first}{second}#end");
        let normal = normalize(&text).text;
        prop_assert!(query_pairs(&text).eq(query_pairs(&normal)));
    }

    #[test]
    fn a_browser_goes_to_the_same_host(authority in url_inputs::jumble()) {
        let origin = |text: &str| Some(parse_url(&parse_url(text).href?).host?.ascii);
        let text = format!("https://{authority}/");
        if let Some(host) = origin(&text) {
            prop_assert_eq!(origin(&normalize(&text).text), Some(host));
        }
    }
}

#[test]
fn normalising_keeps_what_a_host_or_a_drive_means() {
    for text in [
        "sqlserver://db;password=Secret",
        "ipfs://QmAbC",
        "postgresql://%2FUsers%2FJo/db",
        "http://a.com\nhttp://b.com/",
    ] {
        assert_eq!(normalize(text).text, text);
    }
    assert_eq!(normalize("file:///C:/../x").text, "file:///C:/x");
    assert_eq!(
        normalize("sqlserver://DB.Example.com;User=Jo").text,
        "sqlserver://db.example.com;User=Jo"
    );
}
