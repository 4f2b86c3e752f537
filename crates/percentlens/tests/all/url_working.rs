use percentlens::url::{Mend, normalize, parse_url, to_url};
use proptest::prelude::*;

use crate::common;

#[test]
fn a_text_becomes_a_url_that_works() {
    for (text, working) in [
        (
            " <https://a.example/a b%20c/100%?q=é 5%#x y>\n",
            Some("https://a.example/a%20b%20c/100%25?q=%C3%A9%205%25#x%20y"),
        ),
        ("https://a.example/100%effective", Some("https://a.example/100%25effective")),
        ("https://a.example/%c3%a9/../%FF", Some("https://a.example/%c3%a9/../%FF")),
        ("https://a.example/a\\b?c\\d", Some("https://a.example/a/b?c\\d")),
        ("www.münchen.de/straße", Some("https://www.xn--mnchen-3ya.de/stra%C3%9Fe")),
        ("https://a:b@nas/x y/bob@example.com", Some("https://a:b@nas/x%20y/bob@example.com")),
        ("https://a:b@nas/bob@example.com", Some("https://a:b@nas/bob@example.com")),
        ("redis://:p#1%41@cache:6379/0", Some("redis://:p%231%2541@cache:6379/0")),
        ("mailto:a@b.example?subject=Hi all", Some("mailto:a@b.example?subject=Hi%20all")),
        ("\"d:\\50%25\\a?.txt\"", Some("file:///d:/50%2525/a%3F.txt")),
        ("\\\\?\\UNC\\Server\\a b", Some("file://server/a%20b")),
        ("/home/jo/a\\b #1.txt", Some("file:///home/jo/a%5Cb%20%231.txt")),
        ("/search/a b?q=é", Some("/search/a%20b?q=%C3%A9")),
        ("https://a.example is good", None),
        ("note: buy milk", None),
        ("docs\\a.txt", None),
        ("https://a.example/\nhttps://b.example/", None),
        ("", None),
    ] {
        assert_eq!(to_url(text).map(|url| url.working).as_deref(), working, "{text}");
    }
    assert_eq!(to_url("postgres://a:b@c@é/d e").unwrap().mends, [Mend::Password, Mend::Escaped]);
    assert_eq!(to_url("https://a.example/a%20b").unwrap().mends, []);
}

#[test]
fn a_readable_link_shows_letters_and_nothing_that_misleads() {
    for (url, readable) in [
        (
            "https://xn--bcher-kva.example/%e6%9d%b1%2F%20%F0%9F%98%80",
            "https://bücher.example/東%2F%20😀",
        ),
        (
            "https://h/a%E2%80%8B%C2%A0%E3%80%80%EF%BC%8F%C3%A9%E3%80%82",
            "https://h/a%E2%80%8B%C2%A0%E3%80%80%EF%BC%8Fé%E3%80%82",
        ),
        ("https://h/%C3%A9?q=%C3%A9%FF&r=%C3%A9", "https://h/é?q=%C3%A9%FF&r=é"),
    ] {
        assert_eq!(to_url(url).unwrap().readable, readable);
    }
}

proptest! {
    #![proptest_config(common::seeded(1000))]

    #[test]
    fn a_browser_reads_the_readable_link_as_the_working_one(
        start in prop::sample::select(&["https://é.example/", "http://xn--e28h.example/?", "ftp://u:p@h/#", "app://h/", "mailto:", "C:\\"][..]),
        rest in common::encoded_text(),
    ) {
        let Some(url) = to_url(&[start, &rest.replace(['\r', '\n'], "")].concat()) else { return Ok(()) };
        let as_sent = |text: &str| normalize(&parse_url(text).href.unwrap()).text;
        prop_assert_eq!(as_sent(&url.readable), as_sent(&url.working));
        prop_assert!(url.working.bytes().all(|byte| byte.is_ascii_graphic()));
        prop_assert!(!url.readable.contains(percentlens::is_invisible));
        prop_assert_eq!(&to_url(&url.working).unwrap().working, &url.working);
    }
}
