use percentlens::{EncodeOptions, Mode, ProblemCode, Text, decode, encode, encode_with};
use proptest::prelude::*;

use crate::common;

const MODES: [Mode; 4] = [Mode::Component, Mode::Uri, Mode::Form, Mode::Rfc3986];

fn kept_punctuation(encode: impl Fn(&str) -> String) -> String {
    (b'!'..=b'~')
        .map(char::from)
        .filter(|c| !c.is_ascii_alphanumeric() && encode(&c.to_string()) == c.to_string())
        .collect()
}

fn with(change: impl Fn(&mut EncodeOptions), text: &str) -> String {
    let mut options = EncodeOptions::default();
    change(&mut options);
    encode_with(text, &options).unwrap()
}

#[test]
fn the_specifications_examples() {
    // RFC 3986, section 2.5.
    assert_eq!(encode("AÀア", Mode::Rfc3986), "A%C3%80%E3%82%A2");
    // The URL Standard, section 1.3.
    assert_eq!(encode("≡‽", Mode::Component), "%E2%89%A1%E2%80%BD");
    assert_eq!(encode("café 😀", Mode::Component), "caf%C3%A9%20%F0%9F%98%80");
    assert_eq!(encode("café 😀", Mode::Form), "caf%C3%A9+%F0%9F%98%80");
    assert_eq!(encode("\u{FEFF}%20", Mode::Uri), "%EF%BB%BF%2520");
}

#[test]
fn each_mode_keeps_its_own_punctuation() {
    let kept = MODES.map(|mode| kept_punctuation(|text| encode(text, mode)));
    assert_eq!(kept, ["!'()*-._~", "!#$&'()*+,-./:;=?@_~", "*-._", "-._~"]);
}

#[test]
#[cfg(all(feature = "page", feature = "diagnose"))]
fn other_languages_encoders() {
    use percentlens::page::{encode_as, encodings};
    let expected = [
        ("PHP rawurlencode", "-._~", "%20%C3%A9"),
        ("Python quote", "-./_~", "%20%C3%A9"),
        ("Go QueryEscape", "-._~", "+%C3%A9"),
        ("Java URLEncoder", "*-._", "+%C3%A9"),
        ("PHP urlencode", "-._", "+%C3%A9"),
        ("Go PathEscape", "$&+-.:=@_~", "%20%C3%A9"),
        (".NET WebUtility.UrlEncode", "!()*-._", "+%C3%A9"),
        (".NET HttpUtility.UrlEncode", "!()*-._", "+%c3%a9"),
    ];
    for (family, (encoder, kept, sample)) in expected.into_iter().enumerate() {
        assert!(encodings("")[family].encoders.contains(&encoder));
        assert_eq!(kept_punctuation(|text| encode_as(family, text).unwrap()), kept, "{encoder}");
        assert_eq!(encode_as(family, " é").unwrap(), sample, "{encoder}");
    }
}

#[test]
fn options() {
    assert_eq!(with(|options| options.lower_hex = true, "Zé"), "Z%c3%a9");
    assert_eq!(
        with(|options| (options.escape_all, options.mode) = (true, Mode::Form), "a é"),
        "%61%20%C3%A9"
    );
    assert_eq!(with(|options| options.per_line = true, "a b\n\né"), "a%20b\n\n%C3%A9");
    assert_eq!(with(|options| options.crlf = true, "a\nb\r\nc\r"), "a%0D%0Ab%0D%0Ac%0D%0A");
    assert_eq!(
        with(|options| (options.crlf, options.per_line) = (true, true), "/\n/"),
        "%2F\r\n%2F"
    );
}

#[test]
fn a_lone_surrogate_fails_except_in_a_form() {
    let text = Text::from_utf16(&[0xE9, 0xD83D]);
    let mut options = EncodeOptions::default();
    let problem = encode_with(&text, &options).unwrap_err();
    assert_eq!((problem.code, problem.span.range()), (ProblemCode::LoneSurrogate, 2..5));
    options.mode = Mode::Form;
    assert_eq!(encode_with(&text, &options).unwrap(), "%C3%A9%EF%BF%BD");
}

proptest! {
    #![proptest_config(common::seeded(300))]

    #[test]
    fn decoding_undoes_encoding(text in common::plain_text()) {
        for mode in MODES {
            let decoded = decode(&encode(&text, mode), mode);
            prop_assert_eq!(decoded.problems, []);
            prop_assert_eq!(&decoded.text, &text);
        }
    }

    #[test]
    fn long_text_is_encoded_like_short(kept in "[a-z ]{0,1}[a-z]{0,600}", text in common::plain_text(), times in 1..30_usize) {
        let long = kept + &text.repeat(times);
        for mode in MODES {
            let one_by_one: String = long.chars().map(|c| encode(&c.to_string(), mode)).collect();
            prop_assert_eq!(encode(&long, mode), one_by_one);
        }
    }
}
