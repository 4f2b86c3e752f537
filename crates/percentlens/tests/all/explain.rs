use percentlens::explain::Mishap::{self, *};
use percentlens::explain::explain;
use proptest::prelude::*;
use serde_json::Value;

use crate::common;

fn codes(expected: &str, got: &str) -> Option<Vec<Mishap>> {
    let steps = explain(expected, got)?;
    assert_eq!(steps.last().map_or(expected, |last| &last.after), got);
    Some(steps.iter().map(|step| step.code).collect())
}

#[test]
#[ignore = "needs ../shared"]
fn each_reported_pair_ends_in_its_step() {
    let cases: Vec<Value> =
        serde_json::from_str(&common::shared_file("cases/mishaps.json")).unwrap();
    let cases: Vec<_> = cases.iter().filter(|case| case["expected"].is_string()).collect();
    assert!(cases.len() > 10);
    for case in cases {
        let told = codes(case["expected"].as_str().unwrap(), case["got"].as_str().unwrap());
        let told: Vec<_> =
            told.iter().flatten().map(|code| format!("{code:?}").to_lowercase()).collect();
        let steps = case["step"].as_array().unwrap();
        assert_eq!(
            told,
            steps.iter().map(|it| it.as_str().unwrap().replace('-', "")).collect::<Vec<_>>()
        );
    }
}

#[test]
fn tells_the_shortest_story() {
    let table: &[(&str, &str, &[Mishap])] = &[
        ("a", "a", &[]),
        ("a%2Bb", "a b", &[Decoded, PlusToSpace]),
        ("%c3%a9", "%C3%A9", &[OtherEncoder]),
        ("token", "token%0A", &[LineEnding]),
        ("?q=%93%8C%8B%9E", "?q=%C5%EC%B5%FE", &[Charset]),
        ("?a=1&t=abcdefgh&b=2", "?a=1&t=abcd&b=2", &[Cut]),
        ("%E6%9D%B1%E4%BA%AC", "%B1%E4%BA%AC", &[Cut]),
        (
            "https://example.com/f?name=my%20photos%2F~2026%2A.jpg&city=Orl%C3%A9ans&page=1&tab=info",
            "https://example.com/f?name=my+photos%2F%7E2026*.jpg&city=Orl%E9ans&page=1",
            &[OtherEncoder, Charset, Cut],
        ),
        (
            "https://example.com/caf%C3%A9?a=1&b=2",
            r"https:\/\/example.com\/caf%C3%83%C2%A9?a=1&amp;b=2",
            &[HtmlEscaped, Mojibake, JsonEscaped],
        ),
    ];
    for &(expected, got, story) in table {
        let mut told = codes(expected, got).unwrap_or_else(|| panic!("{got}"));
        // Mishaps that do not touch each other may come in any order.
        told.sort_by_key(|code| story.iter().position(|it| it == code));
        assert_eq!(told, story, "{got}");
    }
}

#[test]
fn another_value_is_no_mishap() {
    for (expected, got) in [
        ("?page=12", "?page=1"),
        ("https://example.com/a/", "https://example.com/a"),
        ("https://example.com/a", "example.com/a"),
        ("https://example.com/a", "http://example.com/a"),
        ("?q=red", "?q="),
        ("Cat", "cat"),
        ("a", ""),
    ] {
        assert_eq!(codes(expected, got), None, "{got}");
    }
}

#[test]
fn a_search_says_when_it_stopped_early() {
    let long = "caf%C3%A9+".repeat(200_000);
    assert_eq!(explain(&long, "tea"), None);
}

proptest! {
    #![proptest_config(common::seeded(24))]

    #[test]
    fn a_story_ends_in_what_arrived(expected in common::encoded_text(), got in common::encoded_text()) {
        for got in [got, percentlens::encode(&expected, percentlens::Mode::Form)] {
            if let Some(steps) = explain(&expected, &got) {
                prop_assert_eq!(steps.last().map_or(&expected, |last| &last.after), &got);
            }
        }
    }
}

#[test]
fn a_trimmed_space_is_no_cut() {
    assert_eq!(explain("https://example.com/cb ", "https://example.com/cb"), None);
}
