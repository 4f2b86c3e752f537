use percentlens::trace::{
    CharacterRole, Direction, Explanation, GraphemePlace, Step, Trace, summarize,
};
use percentlens::{
    Charset, EncodeOptions, Mode, ProblemCode, Span, Text, decode_with, encode_with,
};
use proptest::prelude::*;
use unicode_segmentation::UnicodeSegmentation;

use crate::common;

fn in_charset(label: &str) -> EncodeOptions {
    let mut options = EncodeOptions::default();
    options.charset = Charset::for_label(label).unwrap();
    options
}

fn explain(text: &str, direction: Direction) -> Explanation {
    Trace::new(text, direction, &EncodeOptions::default()).explain(0).unwrap()
}

#[test]
fn the_bits_of_a_character() {
    let explanation = explain("é", Direction::Encode);
    let bits: Vec<_> = explanation.bits.iter().map(|it| (&*it.marker, &*it.payload)).collect();
    assert_eq!(bits, [("110", "00011"), ("10", "101001")]);
    assert_eq!(explanation.flips[5], Some('É'));
    // U+D7FF is one bit away from a surrogate, which is no character.
    assert_eq!(explain("\u{D7FF}", Direction::Encode).flips[4], None);
}

#[test]
fn what_a_faulty_sequence_spells() {
    for (input, missing, spelled) in [
        ("%F0%9F%98", 1, Some((0x1F600, 0x1F63F))),
        ("%E0", 2, Some((0x800, 0xFFF))),
        ("%F4", 3, Some((0x10_0000, 0x10_FFFF))),
        ("%C0%AF", 0, Some((0x2F, 0x2F))),
        ("%ED%A0%BD", 0, Some((0xD83D, 0xD83D))),
        ("%FF", 0, None),
    ] {
        let explanation = explain(input, Direction::Decode);
        assert_eq!((explanation.missing_bytes, explanation.spelled), (missing, spelled), "{input}");
    }
}

#[test]
fn roles() {
    use CharacterRole::*;
    let roles: Vec<_> = "a~(&] %\t|é"
        .chars()
        .map(|c| explain(&c.to_string(), Direction::Encode).role.unwrap())
        .collect();
    assert_eq!(
        roles,
        [Unreserved, Tilde, Mark, Delimiter, Bracket, Space, Percent, Control, Excluded, NonAscii]
    );
}

#[test]
fn shift_bytes_are_steps_of_their_own() {
    let trace = Trace::new("日a😀", Direction::Encode, &in_charset("iso-2022-jp"));
    let steps: Vec<_> = trace.steps().map(|step| (step.text, step.outputs.form)).collect();
    let expected =
        [("", "%1B%24B"), ("日", "F%7C"), ("", "%1B%28B"), ("a", "a"), ("😀", "%26%23128512%3B")];
    assert_eq!(steps, expected.map(|(text, output)| (text.to_owned(), output.to_owned())));
    assert_eq!(trace.step(4).unwrap().problem, Some(ProblemCode::Unmappable));
}

#[test]
fn counts_and_unchanged_steps() {
    let options = EncodeOptions::default();
    let summary = summarize("e\u{301}👨‍👩‍👧", Direction::Encode, &options);
    assert_eq!((summary.characters, summary.code_points, summary.bytes), (2, 7, 21));
    let groups = summarize("%FF%%FE", Direction::Decode, &options).problems;
    let groups: Vec<_> = groups.iter().map(|group| (group.code, group.count)).collect();
    assert_eq!(groups, [(ProblemCode::InvalidByte, 2), (ProblemCode::BadEscape, 1)]);
    let changed =
        |text, direction| Trace::new(text, direction, &options).changed().collect::<Vec<_>>();
    assert_eq!(changed("a~ *é", Direction::Encode), [1, 2, 4]);
    assert_eq!(changed("a+%41é%", Direction::Decode), [1, 2, 4]);
}

#[test]
#[ignore = "needs ../shared"]
fn graphemes_are_unicodes() {
    let file = common::shared_file("conformance/GraphemeBreakTest-18.0.0.txt");
    let cases: Vec<&str> = file
        .lines()
        .filter_map(|line| line.split('#').next())
        .filter(|case| !case.is_empty())
        .collect();
    assert_eq!(cases.len(), 853);
    for case in cases {
        let words: Vec<&str> = case.split_whitespace().collect();
        let character =
            |pair: &[&str]| char::from_u32(u32::from_str_radix(pair[1], 16).unwrap()).unwrap();
        let text: String = words.chunks_exact(2).map(character).collect();
        let expected: Vec<bool> = words.chunks_exact(2).map(|pair| pair[0] == "÷").collect();
        let trace = Trace::new(&text, Direction::Encode, &EncodeOptions::default());
        let starts = trace
            .steps()
            .map(|step| matches!(step.grapheme, GraphemePlace::Whole | GraphemePlace::First));
        assert_eq!(starts.collect::<Vec<_>>(), expected, "{case}");
    }
}

fn any_options() -> impl Strategy<Value = EncodeOptions> {
    let charsets =
        prop_oneof![Just(Charset::UTF_8), prop::sample::select(Charset::all().collect::<Vec<_>>())];
    (charsets, any::<[bool; 4]>()).prop_map(|(charset, flags)| {
        let mut options = EncodeOptions::default();
        options.charset = charset;
        [options.lower_hex, options.escape_all, options.per_line, options.crlf] = flags;
        options
    })
}

proptest! {
    #![proptest_config(common::seeded(1000))]

    #[test]
    fn the_steps_join_to_the_input_and_to_the_result(text in common::encoded_text(), mut options in any_options()) {
        for direction in [Direction::Encode, Direction::Decode] {
            let trace = Trace::new(&text, direction, &options);
            prop_assert_eq!(&trace.steps().map(|step| &text[step.span.range()]).collect::<String>(), &text);
            prop_assert!((0..trace.len()).all(|index| trace.explain(index).is_some()));
            for (at, mode) in [Mode::Component, Mode::Uri, Mode::Form].into_iter().enumerate() {
                options.mode = mode;
                let result = match direction {
                    Direction::Encode => encode_with(&text, &options).unwrap(),
                    Direction::Decode => decode_with(&text, mode, options.charset).text,
                };
                let outputs = trace.steps().map(|step| [step.outputs.component, step.outputs.uri, step.outputs.form]);
                prop_assert_eq!(outputs.map(|outputs| outputs[at].clone()).collect::<String>(), result);
            }
        }
    }

    #[test]
    fn the_changed_steps_are_those_that_a_mode_rewrites(text in common::encoded_text(), options in any_options()) {
        let text = text + "\r \n";
        for direction in [Direction::Encode, Direction::Decode] {
            let trace = Trace::new(&text, direction, &options);
            let rewritten = trace.steps().enumerate().filter(|(_, Step { outputs, span, problem, .. })| {
                problem.is_some() || [&outputs.component, &outputs.uri, &outputs.form] != [&text[span.range()]; 3]
            });
            prop_assert_eq!(trace.changed().collect::<Vec<_>>(), rewritten.map(|(index, _)| index).collect::<Vec<_>>());
        }
    }

    #[test]
    fn graphemes_in_mixed_text_are_those_of_the_whole(text in "[ab1 \r\n\u{301}\u{600}\u{200D}\u{FE0F}👩🇯क्]{0,24}") {
        let expected: Vec<usize> = text.grapheme_indices(true).map(|(start, _)| start).collect();
        let options = EncodeOptions::default();
        let trace = Trace::new(&text, Direction::Encode, &options);
        let firsts = trace.steps().filter(|step| matches!(step.grapheme, GraphemePlace::Whole | GraphemePlace::First));
        prop_assert_eq!(summarize(&text, Direction::Encode, &options).characters, expected.len());
        prop_assert_eq!(firsts.map(|step| step.span.start).collect::<Vec<_>>(), expected);
    }

    #[test]
    fn parts_join_to_the_whole(text in common::encoded_text(), options in any_options(), cut in any::<prop::sample::Index>()) {
        prop_assume!(!text.is_empty());
        let cut = cut.index(text.len());
        for direction in [Direction::Encode, Direction::Decode] {
            let output = |start, end| Trace::within(&text, direction, &options, Span::new(start, end)).output(0..usize::MAX, Mode::Form);
            prop_assert_eq!(output(0, cut) + &output(cut, text.len()), output(0, text.len()));
        }
    }
}

#[test]
fn an_explanation_spells_each_byte_as_the_options_do() {
    use percentlens::trace::DecidingOption::*;
    let explain = |text, direction, options: &EncodeOptions| {
        Trace::new(text, direction, options).explain(0).unwrap()
    };
    let mut options = EncodeOptions::default();
    let kept = explain("j", Direction::Encode, &options);
    assert_eq!((kept.spellings, kept.escapes), (vec!["j".into()], vec!["%6A".into()]));
    assert_eq!((kept.decided_by, kept.range), (None, Some((0, 0x7F))));
    assert_eq!(explain("%c3%A9", Direction::Decode, &options).spellings, ["%c3", "%A9"]);

    (options.escape_all, options.lower_hex, options.crlf) = (true, true, true);
    let escaped = explain("j", Direction::Encode, &options);
    assert_eq!((escaped.spellings, escaped.decided_by), (vec!["%6a".into()], Some(EscapeAll)));
    assert_eq!(explain("é", Direction::Encode, &options).decided_by, None);
    assert_eq!(explain("\n", Direction::Encode, &options).decided_by, Some(Crlf));
    options.per_line = true;
    assert_eq!(explain("\n", Direction::Encode, &options).decided_by, Some(PerLine));
}

#[test]
fn a_summary_says_where_javascript_throws() {
    let throws = |text: Text, direction| summarize(text, direction, &Default::default()).throws_in;
    let lone = || Text::from_utf16(&[0xD83D]);
    assert_eq!(throws("%".into(), Direction::Decode), [Mode::Component, Mode::Uri]);
    assert_eq!(throws(lone(), Direction::Encode), [Mode::Component, Mode::Uri]);
    assert_eq!(throws(lone(), Direction::Decode), []);
    assert_eq!(throws("%".into(), Direction::Encode), []);
}
