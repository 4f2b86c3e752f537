//! The bindings against the browser's own functions.
#![cfg(target_arch = "wasm32")]

use js_sys::{Array, JSON, JsString, Reflect};
use percentlens::{EncodeOptions, Mode};
use percentlens_wasm::codec::{decode, encode};
use tsify::Ts;
use wasm_bindgen::prelude::*;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};
use web_sys::UrlSearchParams;

wasm_bindgen_test_configure!(run_in_browser);

fn options(mode: &str) -> Ts<EncodeOptions> {
    Ts::new_unchecked(JSON::parse(&format!(r#"{{"mode": "{mode}"}}"#)).unwrap())
}

fn our_decoding(text: &str, mode: &str) -> (String, Array) {
    let pair = decode(&text.into(), options(mode), usize::MAX).unwrap();
    (pair.get(0).as_string().unwrap(), pair.get(1).into())
}

fn browsers_encoding(text: &str, mode: &str) -> String {
    match mode {
        "component" => js_sys::encode_uri_component(text).into(),
        "uri" => js_sys::encode_uri(text).into(),
        _ => {
            let form = UrlSearchParams::new().unwrap();
            form.append("", text);
            String::from(form.to_string()).split_off(1)
        }
    }
}

fn field(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap()
}

fn random_escapes(random: &mut fastrand::Rng, kinds: u8) -> String {
    let piece = |_| match random.u8(..kinds) {
        0 => browsers_encoding(&random.char(..).to_string(), "component"),
        1 => format!("%{:02x}", random.u8(..0x80)),
        2 => random.alphanumeric().to_string().repeat(random.usize(..20)),
        3 => ["+", "/", "é", "😀", "%e3%81%82"][random.usize(..5)].to_owned(),
        4 => format!("%{:02X}", random.u8(0x80..)),
        5 => format!("%{:02X}%{:02X}", random.u8(0xC0..0xF8), random.u8(0x80..0xC0)),
        _ => format!("%{}", random.char('('..='h')),
    };
    (0..12).map(piece).collect()
}

#[wasm_bindgen_test]
fn every_scalar_value_in_the_three_modes() {
    let characters: Vec<char> = ('\0'..=char::MAX).collect();
    assert_eq!(characters.len(), 1_112_064);
    for batch in characters.chunks(4096) {
        let text = String::from_iter(batch);
        for mode in ["component", "uri", "form"] {
            let expected = browsers_encoding(&text, mode);
            assert!(
                encode(&text.as_str().into(), options(mode)).unwrap() == *expected,
                "{mode} {:?}",
                batch[0]
            );
            let (decoded, problems) = our_decoding(&expected, mode);
            assert!(decoded == text && problems.length() == 0, "{mode} {:?}", batch[0]);
        }
    }
}

#[wasm_bindgen_test]
fn random_good_and_bad_escapes() {
    let mut random = fastrand::Rng::with_seed(3986);
    let mut refused = 0;
    for round in 0..12_000_u32 {
        let text = random_escapes(&mut random, 4 + (round % 4) as u8);
        for (mode, theirs) in
            [("component", js_sys::decode_uri_component(&text)), ("uri", js_sys::decode_uri(&text))]
        {
            let (ours, problems) = our_decoding(&text, mode);
            assert_eq!(problems.length() == 0, theirs.is_ok(), "{mode} {text}");
            match theirs {
                Ok(theirs) => assert_eq!(ours, String::from(theirs), "{mode} {text}"),
                Err(_) => refused += 1,
            }
        }
        let form = UrlSearchParams::new_with_str(&format!("k={text}")).unwrap();
        assert_eq!(our_decoding(&text, "form").0, form.get("k").unwrap(), "{text}");
    }
    assert!((6_000..18_000).contains(&refused), "{refused} refusals is no fair mix");
}

/// Fifteen bytes are too few for the SIMD loop, so the short text takes the scalar one.
#[wasm_bindgen_test]
fn simd_agrees_with_the_scalar_loop_on_every_digit_in_every_lane() {
    let padding = "x".repeat(40);
    for byte in 0..0x80_u8 {
        for short in [
            format!("%{}1", char::from(byte)),
            format!("%4{}", char::from(byte)),
            format!("%{byte:02X}%{byte:02x}"),
        ] {
            let scalar = percentlens::decode(&format!("{short}x"), Mode::Component);
            for lane in 0..18 {
                let long = format!("{}{short}x{padding}", &padding[..lane]);
                let simd = percentlens::decode(&long, Mode::Component);
                assert_eq!(simd.text, format!("{}{}{padding}", &padding[..lane], scalar.text));
                assert_eq!(simd.problems.len(), scalar.problems.len(), "{long}");
            }
        }
    }
}

/// A few characters are too few for the SIMD loop too.
#[wasm_bindgen_test]
fn simd_escapes_as_the_scalar_loop_does_under_every_option() {
    let mut random = fastrand::Rng::with_seed(128);
    let character = |_| match random.u8(..8) {
        0 => random.char(..),
        1..4 => random.char('\0'..='\x7F'),
        _ => random.alphanumeric(),
    };
    let text = String::from_iter((0..3000).map(character)) + &"only spaces change ".repeat(30);
    for mode in [Mode::Component, Mode::Uri, Mode::Form, Mode::Rfc3986] {
        for flags in 0..8 {
            let mut options = EncodeOptions::default();
            options.mode = mode;
            [options.lower_hex, options.escape_all, options.per_line] =
                [1, 2, 4].map(|flag| flags & flag != 0);
            let encode = |text: &str| percentlens::encode_with(text, &options).unwrap();
            let scalar: String = text.split_inclusive(|_| true).map(encode).collect();
            assert!(encode(&text) == scalar, "{options:?}");
        }
    }
}

#[wasm_bindgen_test]
fn a_long_result_is_whole_wherever_its_pieces_are_cut() {
    for character in ["\u{FEFF}", "😀", "é"] {
        for shift in 0..4 {
            let text = " ".repeat(shift) + &character.repeat(40_000);
            assert!(our_decoding(&browsers_encoding(&text, "uri"), "uri").0 == text, "{shift}");
        }
    }
}

#[wasm_bindgen_test]
fn offsets_count_utf16_units() {
    let (_, problems) = our_decoding(&format!("{}%E3%81", "é😀".repeat(50)), "component");
    assert_eq!(
        JSON::stringify(&problems).unwrap(),
        r#"[{"code":"truncated","start":150,"end":156}]"#
    );
}

#[wasm_bindgen_test]
fn a_lone_surrogate_is_never_replaced_silently() {
    let text = JsString::from_char_code(&[0x61, 0xD83D]);
    let error = encode(&text, options("component")).unwrap_err();
    assert!(error.is_instance_of::<js_sys::UriError>());
    assert_eq!(
        (field(&error, "code"), field(&error, "start")),
        ("lone-surrogate".into(), 1.into())
    );
    assert_eq!(encode(&text, options("form")).unwrap(), "a%EF%BF%BD");

    let decoded = decode(&text, options("component"), usize::MAX).unwrap();
    assert_eq!(decoded.get(0), JsValue::from(text));
    assert_eq!(field(&Array::from(&decoded.get(1)).get(0), "code"), "lone-surrogate");
}
