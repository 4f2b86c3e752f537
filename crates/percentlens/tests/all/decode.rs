use percentlens::ProblemCode::*;
use percentlens::{Charset, Mode, Text, contains_escape, decode, decode_with};
use proptest::prelude::*;

use crate::common;

#[test]
fn the_modes_differ_on_plus_and_on_delimiters() {
    let text = "%2f%2F%41+%2B%25%5B%252F";
    assert_eq!(decode(text, Mode::Component).text, "//A++%[%2F");
    assert_eq!(decode(text, Mode::Uri).text, "%2f%2FA+%2B%[%2F");
    assert_eq!(decode(text, Mode::Form).text, "//A +%[%2F");
}

#[test]
fn what_looks_odd_but_is_valid() {
    let decoded = decode("%EF%BB%BF%00%ef%bf%bf%EF%BF%BDé", Mode::Component);
    assert_eq!(decoded.text, "\u{FEFF}\0\u{FFFF}\u{FFFD}é");
    assert_eq!(decoded.problems, []);
}

#[test]
fn every_problem_has_its_code_its_span_and_its_replacements() {
    let cases = [
        ("100%", "100%", BadEscape, 3..4),
        ("%C", "%C", BadEscape, 0..1),
        ("%%41", "%A", BadEscape, 0..1),
        ("%+1", "%+1", BadEscape, 0..1),
        ("%u20AC", "%u20AC", BadEscape, 0..1),
        ("%E9", "�", Truncated, 0..3),
        ("é%F0%9F%98", "é�", Truncated, 2..11),
        ("%E2%82A", "�A", Truncated, 0..6),
        ("%C3é", "�é", Truncated, 0..3),
        ("%C3%C3%A9", "�é", Truncated, 0..3),
        ("%C3%A9%80", "é�", StrayContinuation, 6..9),
        ("%C0%80", "��", Overlong, 0..6),
        ("%E0%80%80", "���", Overlong, 0..9),
        ("%F0%80%80%80", "����", Overlong, 0..12),
        ("%ED%A0%80", "���", Surrogate, 0..9),
        ("%F4%90%80%80", "����", OutOfRange, 0..12),
        ("a%FFb", "a�b", InvalidByte, 1..4),
        ("%C1", "�", InvalidByte, 0..3),
    ];
    for (input, text, code, span) in cases {
        let decoded = decode(input, Mode::Component);
        assert_eq!(decoded.text, text, "{input}");
        let problems: Vec<_> =
            decoded.problems.iter().map(|it| (it.code, it.span.range())).collect();
        assert_eq!(problems, [(code, span)], "{input}");
    }
}

#[test]
fn a_lone_surrogate_is_reported_and_survives_outside_a_form() {
    let text = Text::from_utf16(&[0x25, 0x34, 0x31, 0xDC00, 0xFFFD]);
    let decoded = decode_with(&text, Mode::Component, Charset::UTF_8);
    assert_eq!(decoded.problems.iter().map(|it| it.code).collect::<Vec<_>>(), [LoneSurrogate]);
    assert_eq!(decoded.to_utf16(), [0x41, 0xDC00, 0xFFFD]);
    assert_eq!(decode_with(&text, Mode::Form, Charset::UTF_8).to_utf16(), [0x41, 0xFFFD, 0xFFFD]);
}

#[test]
fn only_a_whole_escape_counts_as_one() {
    assert!(contains_escape("50% a%2fb"));
    assert!(!contains_escape("50% off, 5%a, %"));
}

proptest! {
    #![proptest_config(common::seeded(2000))]

    #[test]
    fn the_text_is_the_encoding_standards(input in common::encoded_text()) {
        let bytes: Vec<u8> = percent_encoding::percent_decode_str(&input).collect();
        let (expected, _) = encoding_rs::UTF_8.decode_without_bom_handling(&bytes);
        prop_assert_eq!(decode(&input, Mode::Component).text, expected);
    }

    #[test]
    fn spans_lie_in_order_inside_the_input(input in common::encoded_text()) {
        for mode in [Mode::Component, Mode::Uri, Mode::Form] {
            let mut end = 0;
            for problem in decode(&input, mode).problems {
                prop_assert!(end <= problem.span.start);
                prop_assert!(input[problem.span.range()].starts_with('%'));
                end = problem.span.end;
            }
        }
    }

    #[test]
    fn any_utf16_decodes(units in prop::collection::vec(prop_oneof![any::<u16>(), 0xD7FF..0xE001_u16], 0..12)) {
        prop_assume!(!units.contains(&0x25));
        let decoded = decode_with(Text::from_utf16(&units), Mode::Uri, Charset::UTF_8);
        prop_assert_eq!(decoded.to_utf16(), units);
    }
}
