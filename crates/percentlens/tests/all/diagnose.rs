use crate::diagnose_cases::{NO_FIX, tables};
use percentlens::diagnose::Subject::{Encoded, Plain};
use percentlens::diagnose::{
    Evidence, Finding, FindingCode, PlusValue, Severity, Subject, diagnose, diagnose_in,
};
use percentlens::{Charset, Text};
use proptest::prelude::*;
use serde_json::Value;

use crate::common;

fn codes(findings: &[Finding]) -> Vec<FindingCode> {
    findings.iter().map(|finding| finding.code).collect()
}

fn alarms(findings: &[Finding]) -> Vec<FindingCode> {
    findings.iter().filter(|it| it.severity != Severity::Note).map(|it| it.code).collect()
}

fn first(input: &str) -> Finding {
    diagnose(input, Encoded).remove(0)
}

fn charset(label: &str) -> Charset {
    Charset::for_label(label).unwrap()
}

#[test]
fn each_fault_leads_its_diagnosis_and_has_the_expected_fix() {
    let mut failures = Vec::new();
    for table in tables() {
        for &(input, fix) in table.faults {
            let findings = diagnose(input, table.subject);
            let found = findings.first().map(|it| (it.code, it.fix.as_deref().unwrap_or(NO_FIX)));
            if found != Some((table.code, fix)) {
                failures.push(format!("{input:?}: {found:?}, not {:?} {fix:?}", table.code));
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn look_alikes_get_no_error_and_no_warning() {
    let mut failures = Vec::new();
    for table in tables() {
        for &input in table.innocent {
            let mut found = alarms(&diagnose(input, table.subject));
            if table.subject == Plain {
                let encoded = percentlens::encode(input, percentlens::Mode::Component);
                let is_same_rule = |code: &FindingCode| *code == table.code;
                found.extend(alarms(&diagnose(&encoded, Encoded)).into_iter().filter(is_same_rule));
            }
            if !found.is_empty() {
                failures.push(format!("{input:?}: {found:?}"));
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn every_code_has_a_case() {
    let mut seen: Vec<_> = tables().filter(|it| !it.faults.is_empty()).map(|it| it.code).collect();
    seen.extend(codes(&diagnose(Text::from_utf16(&[0xD83C]), Plain)));
    seen.extend(codes(&diagnose_in("😀", Plain, charset("sjis"))));
    seen.extend(codes(&diagnose_in("表", Plain, charset("sjis"))));
    for code in FindingCode::ALL {
        assert!(seen.contains(code), "{code:?}");
    }
    assert!(seen.iter().all(|code| FindingCode::ALL.contains(code)));
}

#[test]
#[ignore = "needs ../shared"]
fn real_inputs() {
    let json = common::shared_file("cases/real-inputs.json");
    // serde_json refuses a lone surrogate, so a private-use character carries it.
    let cases: Vec<Value> =
        serde_json::from_str(&json.replace(r#"\ud83c""#, r#"\ue000""#)).unwrap();
    let cases: Vec<_> = cases.iter().filter(|case| case["call"] == "diagnose").collect();
    assert!(cases.len() > 30);
    for case in cases {
        let input = case["input"].as_str().unwrap();
        let units: Vec<_> =
            input.encode_utf16().map(|it| if it == 0xE000 { 0xD83C } else { it }).collect();
        let findings =
            diagnose(Text::from_utf16(&units), if case["as"] == "plain" { Plain } else { Encoded });
        let Some(code) = case["code"].as_str() else {
            assert_eq!(alarms(&findings), [], "{input}");
            continue;
        };
        let finding = findings.first().expect(input);
        assert_eq!(format!("{:?}", finding.code).to_lowercase(), code.replace('-', ""), "{input}");
        for (field, actual) in [("fix", &finding.fix), ("reading", &finding.reading)] {
            if let Some(expected) = case[field].as_str() {
                assert_eq!(actual.as_deref(), Some(expected), "{field} of {input}");
            }
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn three_fixes_mend_each_reported_mishap() {
    let cases: Vec<Value> =
        serde_json::from_str(&common::shared_file("cases/mishaps.json")).unwrap();
    let cases: Vec<_> = cases
        .iter()
        .filter_map(|case| case["input"].as_str().zip(case["right"].as_str()))
        .collect();
    assert!(cases.len() > 20);
    for (input, right) in cases {
        let next = |text: &String| diagnose(text, Encoded).into_iter().next()?.fix;
        let mut texts = std::iter::successors(Some(input.to_owned()), next).take(4);
        assert!(texts.any(|text| text == right), "{input}");
    }
}

#[test]
fn a_doubtful_place_has_both_readings() {
    let fixes = |input| -> Vec<String> {
        let finding = first(input);
        finding.fix.into_iter().chain(finding.alternatives.into_iter().map(|it| it.fix)).collect()
    };
    assert_eq!(fixes("caf%C3%A9%"), ["caf%C3%A9", "caf%C3%A9%25"]);
    assert_eq!(fixes("save%2050%"), ["save%2050%25", "save%2050"]);
    assert_eq!(fixes("100% wool"), ["100%25 wool"]);
    assert_eq!(fixes("mysql://u:a%2B#@db"), ["mysql://u:a%252B%23@db", "mysql://u:a%2B%23@db"]);
    assert_eq!(fixes("a%252520b"), ["a%20b", "a%2520b"]);
    assert_eq!(fixes("voilÃ le"), ["voilàle", "voilà le"]);
    assert_eq!(fixes("caf%E9")[..2], ["caf%C3%A9", "caf"]);
}

#[test]
fn a_form_that_was_encoded_twice_is_read_as_a_form() {
    let finding = first("caf%25C3%25A9%2Bau%2Blait");
    assert_eq!(finding.reading.unwrap(), "café au lait");
    let Evidence::Layers { layers, .. } = finding.evidence else { panic!() };
    assert_eq!(layers, ["caf%C3%A9+au+lait", "café au lait"]);
}

#[test]
fn a_fix_of_a_signed_url_says_so() {
    assert!(first("https://example.com/a%2520b?X-Amz-Signature=0f").breaks_signature);
    assert!(first("/a?v=1&amp;sig=0f").breaks_signature);
    assert!(!first("https://example.com/a%2520b?design=1").breaks_signature);
}

/// The same names in UTF-8 are correct input, and cut short they are not another charset.
#[test]
#[ignore = "needs ../shared"]
fn words_of_six_languages_are_told_apart_from_damaged_utf8() {
    let json = common::shared_file("cases/charset-words.json");
    let cases: Vec<Value> = serde_json::from_str(&json).unwrap();
    let (mut legacy, mut cut) = (0, 0);
    for case in &cases {
        let leads = |input: &str, code| codes(&diagnose(input, Encoded)).first() == Some(&code);
        legacy += usize::from(leads(case["input"].as_str().unwrap(), FindingCode::LegacyCharset));
        let text = case["reading"].as_str().unwrap();
        let utf8 = percentlens::encode(text, percentlens::Mode::Component);
        assert_eq!(alarms(&diagnose(text, Plain)), [], "{text}");
        assert_eq!(alarms(&diagnose(&utf8, Encoded)), [], "{text}");
        let last_continuation =
            ["%8", "%9", "%A", "%B"].iter().filter_map(|it| utf8.rfind(it)).max();
        cut += usize::from(leads(&utf8[..last_continuation.unwrap()], FindingCode::Truncated));
    }
    println!("of {}: {legacy} legacy-charset, {cut} truncated", cases.len());
    assert!(legacy * 100 >= cases.len() * 98 && cut * 100 >= cases.len() * 98, "{legacy}, {cut}");
}

#[test]
fn a_cause_leads_and_the_problems_it_explains_follow() {
    use FindingCode::*;
    let explained = |input| -> Vec<_> {
        diagnose(input, Encoded).iter().map(|it| (it.code, it.explained_by)).collect()
    };
    assert_eq!(explained("%E6%9D%B1%E9%A"), [(Truncated, None), (BadEscape, Some(Truncated))]);
    assert_eq!(explained("%ED%A0%BC%ED%BE%89"), [(Cesu8, None), (Surrogate, Some(Cesu8))]);
    assert_eq!(
        explained("%u20AC%E9"),
        [(PercentU, None), (Truncated, Some(PercentU)), (BadEscape, Some(PercentU))]
    );
    assert_eq!(explained("%u20AC 5%"), [(PercentU, None), (BadEscape, None)]);
    assert_eq!(explained("voil%C3%83%C2%A0"), [(Mojibake, None)]);
}

#[test]
fn a_percent_sign_before_a_word_is_no_legacy_charset() {
    for input in ["100%effective", "%DATE%", "LIKE '%face%'", "hash=%12%9A%E9%01%FC"] {
        assert!(!codes(&diagnose(input, Encoded)).contains(&FindingCode::LegacyCharset), "{input}");
    }
}

#[test]
fn a_broken_escape_amid_utf8_is_no_legacy_charset() {
    let is_legacy =
        |input: &str| codes(&diagnose(input, Encoded)).contains(&FindingCode::LegacyCharset);
    for text in
        ["週末は東京駅から2枚で27,940円です。", "привет большой мир", "🎉 at the café ☕ 友達"]
    {
        let utf8 = percentlens::encode(text, percentlens::Mode::Component);
        for (percent, _) in utf8.match_indices('%') {
            for (before, after) in [utf8.split_at(percent + 1), utf8.split_at(percent + 2)] {
                for typed in ["x", "one more word"] {
                    let input = format!("{before}{typed}{after}");
                    assert!(!is_legacy(&input), "{input}");
                }
            }
        }
    }
    for input in [
        "50%r%E9duction",
        "/%E6%A4%9C%E7%B4%A2?q=%83J%83%81%83%89%8",
        "5% of %A310",
        "/caf%C3%A9s?q=%A9+2026",
    ] {
        assert!(is_legacy(input), "{input}");
    }
}

#[test]
fn the_findings_and_compare_agree_on_what_is_invisible() {
    use percentlens::url::{NearMatchCause, compare};
    let is_spelling = |character: &char| "\t\n\r".contains(*character);
    let candidates =
        ('\0'..='\u{3200}').chain('\u{FE00}'..='\u{FFFC}').chain('\u{E0000}'..='\u{E0200}');
    for character in candidates.filter(|character| !is_spelling(character)) {
        let text = percentlens::encode(&format!("a{character}b"), percentlens::Mode::Component);
        let is_blamed = |plain| compare(&text, plain).causes == [NearMatchCause::Invisible];
        let expected = percentlens::is_invisible(character);
        assert_eq!(
            codes(&diagnose(&text, Encoded)).contains(&FindingCode::Invisible),
            expected,
            "{text}"
        );
        assert_eq!(is_blamed("ab") || is_blamed("a%20b"), expected, "{text}");
    }
}

#[test]
fn repeats_are_grouped() {
    let finding = first(&"% ".repeat(150));
    assert_eq!((finding.count, finding.places.len(), finding.span.range()), (150, 100, 0..1));
    assert_eq!(finding.fix.unwrap(), "%25 ".repeat(150));
}

#[test]
fn every_layer_is_listed_up_to_a_limit() {
    let Evidence::Layers { depth, layers, .. } = first("a%252520b").evidence else { panic!() };
    assert_eq!((depth, layers), (3, ["a%2520b", "a%20b", "a b"].map(String::from).to_vec()));
    let deep = first(&format!("%{}20", "25".repeat(40)));
    let Evidence::Layers { depth, layers, .. } = deep.evidence else { panic!() };
    assert_eq!((depth, layers.len(), &*layers[6], &*layers[7]), (41, 8, "%20", " "));
}

#[test]
fn evidence_names_the_details() {
    assert!(matches!(first("a%E2%80%8Bb%C2%ADc%E2%80%8B").evidence,
        Evidence::Characters { code_points, .. } if code_points == [0x200B, 0xAD]));
    assert!(matches!(first("%F0%9F%98").evidence,
        Evidence::Bytes { bytes, announced: Some(4), .. } if bytes == [0xF0, 0x9F, 0x98]));
    assert!(matches!(first("cr%C3%83%C2%A8me").evidence,
        Evidence::Sample { found, meant, .. } if found == "Ã¨" && meant == "è"));
    assert!(matches!(first("?ie=euc-kr&q=%C7%D1").evidence,
        Evidence::Charset { charset, declared: true, .. } if charset.name() == "EUC-KR"));
    assert!(matches!(
        first("?tz=+09:00").evidence,
        Evidence::Plus { looks_like: PlusValue::TimeZone, .. }
    ));
    assert!(matches!(first("?a=1&next=/x?b=2&c=3&d").evidence,
        Evidence::Parameters { name, leaked, .. } if name == "next" && leaked == ["c", "d"]));
    assert_eq!(first("mysql://root:a#b@db/x").span.range(), 13..16);
    assert!(matches!(first("mysql://root:a@b/c@db/x").evidence,
        Evidence::Characters { hosts, .. } if hosts == ["b", "db"]));
}

#[test]
fn only_the_lone_surrogate_has_a_fix_while_there_is_one() {
    let units: Vec<u16> = "5% a%2520b".encode_utf16().chain([0xD83C]).collect();
    let findings = diagnose(Text::from_utf16(&units), Encoded);
    let fixes: Vec<_> = findings.iter().map(|it| (it.code, it.fix.as_deref())).collect();
    use FindingCode::*;
    assert_eq!(
        fixes,
        [(LoneSurrogate, Some("5% a%2520b")), (BadEscape, None), (DoubleEncoded, None)]
    );
}

#[test]
fn a_chosen_charset_is_read_and_written() {
    let fix = |input, subject, label| diagnose_in(input, subject, charset(label)).remove(0).fix;
    assert_eq!(
        codes(&diagnose_in("%83J%83%81%95\\/%C3%A9", Encoded, charset("sjis"))),
        [FindingCode::BackslashByte]
    );
    assert_eq!(fix("1〜2‖¢£¬", Plain, "sjis").unwrap(), "1～2∥￠￡￢");
    assert_eq!(fix("￡5", Plain, "latin1").unwrap(), "£5");
    assert_eq!(diagnose_in("%C3%A9", Encoded, charset("latin1")), []);
    assert_eq!(fix("%83J%83", Encoded, "sjis").unwrap(), "%83J");
    assert_eq!(fix("%u30A2", Encoded, "sjis").unwrap(), "%83A");
    assert_eq!(fix("%u30A2", Encoded, "latin1"), None);
    assert_eq!(fix("a%A0b", Encoded, "latin1").unwrap(), "a%20b");
    assert_eq!(fix("%83J%83%81", Plain, "sjis").unwrap(), "カメ");
}

/// Faults, halves of faults and delimiters, in any order.
fn mixed_faults() -> impl Strategy<Value = String> {
    let faults: Vec<&str> = tables().flat_map(|it| it.faults).map(|(input, _)| *input).collect();
    let fault = prop::sample::select(faults);
    let part = (fault.clone(), any::<prop::sample::Index>()).prop_map(|(fault, index)| {
        fault.chars().skip(index.index(fault.chars().count())).collect::<String>()
    });
    let fragment = prop_oneof![
        fault.prop_map(String::from),
        part,
        common::matching("[&?#/=+@:%\\\\\n é]|%25|25"),
        common::encoded_text()
    ];
    prop::collection::vec(fragment, 1..5).prop_map(|fragments| fragments.concat())
}

fn errors(findings: &[Finding]) -> Vec<FindingCode> {
    findings.iter().filter(|it| it.severity == Severity::Error).map(|it| it.code).collect()
}

#[test]
fn a_percent_sign_among_shifted_bytes_is_repaired_once() {
    check_findings("%1B%24B%BA%%77", Encoded, charset("iso-2022-jp"));
}

fn check_findings(input: &str, subject: Subject, charset: Charset) {
    let findings = diagnose_in(input, subject, charset);
    assert!(findings.is_sorted_by_key(|finding| finding.severity));
    for (index, finding) in findings.iter().enumerate() {
        let earlier = codes(&findings[..index]);
        assert!(!earlier.contains(&finding.code));
        assert!(finding.explained_by.is_none_or(|cause| earlier.contains(&cause)));
        assert_eq!(
            (finding.places[0], finding.places.len()),
            (finding.span, finding.count.min(100))
        );
        assert!(finding.places.is_sorted_by(|one, next| one.end <= next.start), "{finding:?}");
        assert!(finding.places.iter().all(|place| input.get(place.range()).is_some()));
        for (index, fix) in
            finding.fix.iter().chain(finding.alternatives.iter().map(|it| &it.fix)).enumerate()
        {
            let after = diagnose_in(fix, subject, charset);
            assert!(index > 0 || !codes(&after).contains(&finding.code), "{finding:?}");
            assert!(
                errors(&after).iter().all(|code| errors(&findings).contains(code)),
                "{finding:?}"
            );
        }
    }
}

proptest! {
    #![proptest_config(common::seeded(1500))]

    #[test]
    fn places_are_in_the_input_and_a_fix_removes_its_finding_and_adds_no_error(
        input in mixed_faults(),
        label in prop::sample::select(&["sjis", "latin1", "iso-2022-jp", "gb18030", "big5", "utf-16le", "iso-2022-kr"][..]),
    ) {
        for subject in [Plain, Encoded] {
            check_findings(&input, subject, Charset::UTF_8);
            check_findings(&input, subject, charset(label));
        }
    }

    #[test]
    fn a_fix_leaves_the_other_parts_as_they_are_read(value in mixed_faults()) {
        let value = value.replace(['&', '#', '\n', '\r', '\t'], "");
        let url = format!("https://example.com/a%20b?first=1%262&value={value}&last=3+4#end");
        for finding in diagnose(&url, Encoded) {
            // Some faults are of the whole URL, or say that the next parameter is not one.
            let is_local = finding.places.iter().all(|place| place.start >= 44 && place.end <= 44 + value.len());
            if let Some(fix) = finding.fix.filter(|_| is_local) {
                let parsed = url::Url::parse(&fix).unwrap();
                let pairs: Vec<_> = parsed.query_pairs().map(|(name, value)| format!("{name}={value}")).collect();
                prop_assert_eq!((parsed.path(), parsed.fragment()), ("/a%20b", Some("end")), "{}", fix);
                prop_assert_eq!((&*pairs[0], &*pairs[pairs.len() - 1]), ("first=1&2", "last=3 4"), "{}", fix);
            }
        }
    }

    #[test]
    fn every_problem_of_the_decoder_is_a_finding(input in common::encoded_text()) {
        let is_excused = |it: &Finding| matches!(it.code, FindingCode::Binary | FindingCode::LegacyCharset) && it.severity == Severity::Note;
        prop_assume!(!diagnose(&input, Encoded).iter().any(is_excused));
        let findings = diagnose(&input, Encoded);
        for problem in percentlens::decode(&input, percentlens::Mode::Component).problems {
            let finding = findings.iter().find(|it| it.code == problem.code.into()).unwrap();
            prop_assert!(finding.places.contains(&problem.span) );
        }
    }

    #[test]
    fn no_fix_deletes_bytes_from_the_middle_of_a_value(bytes in prop::collection::vec(any::<u8>(), 20)) {
        let escapes: Vec<_> = bytes.iter().map(|byte| format!("%{byte:02X}")).collect();
        let url = format!("/announce?hash={}&port=1", escapes.concat());
        for finding in diagnose(&url, Encoded) {
            if matches!(finding.evidence, Evidence::Bytes { .. }) {
                let is_sound = str::from_utf8(&bytes[..17]).is_ok();
                prop_assert!(finding.fix.is_none_or(|fix| fix.len() > url.len() || is_sound));
            }
        }
    }
}

#[test]
fn each_sign_of_a_run_counts_and_is_fixed() {
    for length in [2, 3, 4, 102, 103, 500] {
        let finding = first(&format!("a{}z", "%".repeat(length)));
        assert_eq!((finding.code, finding.count), (FindingCode::BadEscape, length));
        let starts: Vec<usize> = finding.places.iter().map(|place| place.start).collect();
        assert_eq!(starts, Vec::from_iter(1..=length.min(100)));
        assert_eq!(finding.fix, Some(format!("a{}z", "%25".repeat(length))));
    }
}
