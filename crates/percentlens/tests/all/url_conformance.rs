use percentlens::url::{form_pairs, from_punycode, host_forms, parse_url, to_punycode};
use serde_json::{Value, json};

use crate::common;

/// The cases of a file, without its comments. `serde_json` refuses lone surrogates, so they become
/// U+FFFD first, as they do on their way into a browser's parser.
fn cases(name: &str) -> Vec<Value> {
    let text = common::shared_file(&format!("conformance/{name}"));
    let values: Vec<Value> = serde_json::from_str(&well_formed(&text)).unwrap();
    values.into_iter().filter(Value::is_object).collect()
}

fn well_formed(json: &str) -> String {
    let unit_at = |offset: usize| {
        u16::from_str_radix(json.get(offset..offset + 6)?.strip_prefix("\\u")?, 16).ok()
    };
    let mut output = json.to_owned();
    let mut offset = 0;
    while offset < json.len() {
        offset += match (unit_at(offset), unit_at(offset + 6)) {
            (Some(0xD800..=0xDBFF), Some(0xDC00..=0xDFFF)) => 12,
            (Some(0xD800..=0xDFFF), _) => {
                output.replace_range(offset..offset + 6, "\\uFFFD");
                6
            }
            _ if json.as_bytes()[offset] == b'\\' => 2,
            _ => 1,
        };
    }
    output
}

fn input(case: &Value) -> &str {
    case["input"].as_str().unwrap()
}

/// Runs the cases of `file` that `passes` gives an answer for, and returns how many passed and how
/// many ran. It fails on a new failure, and on a listed one that has started to pass. The list
/// names a case by its index among the file's cases.
fn run_against_known_failures(
    file: &str,
    cases: &[Value],
    passes: fn(&Value) -> Option<bool>,
) -> (usize, usize) {
    let known: Value = serde_json::from_str(include_str!("url_known_failures.json")).unwrap();
    let groups = known[file].as_object().unwrap().values();
    let known: Vec<_> = groups.flat_map(|indices| indices.as_array().unwrap()).collect();
    let mut ran = 0;
    for (index, case) in cases.iter().enumerate() {
        let Some(passed) = passes(case) else { continue };
        let is_listed = known.contains(&&json!(index));
        assert!(passed || is_listed, "case {index} fails: {case}");
        assert!(!(passed && is_listed), "case {index} passes now, so take it off the list");
        ran += 1;
    }
    (ran - known.len(), ran)
}

#[test]
#[ignore = "needs ../shared"]
fn urlencoded_parser() {
    let cases = cases("urlencoded-parser.json");
    assert_eq!(cases.len(), 35);
    for case in &cases {
        let pairs = form_pairs(input(case)).map(|pair| [pair.key, pair.value.unwrap_or_default()]);
        assert_eq!(json!(pairs.collect::<Vec<_>>()), case["output"], "{case}");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn punycode() {
    let cases = cases("punycode_tests.json");
    assert_eq!(cases.len(), 25);
    for case in &cases {
        let [decoded, encoded] = ["decoded", "encoded"].map(|key| case[key].as_str().unwrap());
        assert_eq!(to_punycode(decoded).as_deref(), Some(encoded), "{case}");
        assert_eq!(from_punycode(encoded).as_deref(), Some(decoded), "{case}");
    }
}

fn host_passes(case: &Value) -> bool {
    let expected = case["output"].as_str().map(|host| format!("https://{host}/x"));
    parse_url(&format!("https://{}/x", input(case))).href == expected
}

#[test]
#[ignore = "needs ../shared"]
fn to_ascii() {
    let cases = cases("toascii.json");
    assert_eq!(cases.len(), 87);
    for case in &cases {
        assert!(host_passes(case), "{case}");
        let ascii = host_forms(input(case)).and_then(|forms| forms.ascii);
        assert_eq!(
            ascii.as_deref().filter(|host| !host.is_empty()),
            case["output"].as_str(),
            "{case}"
        );
    }
}

#[test]
#[ignore = "needs ../shared"]
fn idna_test_v2() {
    let cases = cases("IdnaTestV2.json");
    // `https:///x` has the host `x`, so the empty input cannot be tested this way.
    let passes = |case: &Value| (!input(case).is_empty()).then(|| host_passes(case));
    assert_eq!(run_against_known_failures("IdnaTestV2.json", &cases, passes), (2668, 2670));
}

#[test]
#[ignore = "needs ../shared"]
fn url_test_data_without_a_base() {
    let cases = cases("urltestdata.json");
    let passes = |case: &Value| {
        case["base"].is_null().then(|| json!(parse_url(input(case)).href) == case["href"])
    };
    assert_eq!(run_against_known_failures("urltestdata.json", &cases, passes), (536, 555));
}
