//! Encoding and decoding.

use js_sys::{Array, JsString, UriError};
use percentlens::{DIALECTS, Decoded, Problem, Text};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::boundary::{
    ANALYSIS_LIMIT, CODEC_LIMIT, is_well_formed, list_to_js, read, string_from_units, to_js,
    with_details, write,
};
use crate::offsets::Offsets;
use crate::options::Options;

#[wasm_bindgen]
pub fn encode(text: &JsString, options: &Options) -> Result<JsString, JsValue> {
    let options = options.parse()?;
    let input = read(text, CODEC_LIMIT)?;
    match percentlens::encode_with(&input, &options) {
        Ok(encoded) => Ok(reuse_or_copy(text, &input, &encoded)),
        Err(problem) => Err(lone_surrogate_error(&input, problem)),
    }
}

#[wasm_bindgen(unchecked_return_type = "[text: string, problems: Problem[]]")]
pub fn decode(text: &JsString, options: &Options) -> Result<Array, JsValue> {
    let (input, decoded, output) = run_decoder(text, options)?;
    if decoded.problems.is_empty() {
        return Ok(Array::of2(&output, &Array::new()));
    }
    let offsets = Offsets::new(input.as_str());
    let problems = decoded.problems.into_iter().map(|mut problem| {
        offsets.convert(&mut problem.span);
        problem
    });
    Ok(Array::of2(&output, &list_to_js(problems)))
}

/// Decodes without listing the problems, of which there can be millions.
#[wasm_bindgen(js_name = decodeOnly)]
pub fn decode_only(text: &JsString, options: &Options) -> Result<JsString, JsValue> {
    run_decoder(text, options).map(|(_, _, output)| output)
}

#[wasm_bindgen(js_name = containsEscape)]
pub fn contains_escape(text: &str) -> bool {
    percentlens::contains_escape(text)
}

/// A text as a family of other languages' encoders writes it.
#[derive(Serialize, Tsify)]
struct DialectResult {
    encoders: Vec<&'static str>,
    text: String,
}

#[wasm_bindgen(js_name = encodeInDialects, unchecked_return_type = "DialectResult[]")]
pub fn encode_in_dialects(text: &JsString) -> Result<JsValue, JsValue> {
    let input = read_well_formed(text)?;
    let results = DIALECTS.iter().map(|dialect| DialectResult {
        encoders: dialect.encoders().to_vec(),
        text: dialect.encode(input.as_str()),
    });
    Ok(to_js(&results.collect::<Vec<_>>()))
}

/// For work whose result has no way to hold a lone surrogate.
pub(crate) fn read_well_formed(text: &JsString) -> Result<Text<'static>, JsValue> {
    let input = read(text, ANALYSIS_LIMIT)?;
    let first_lone = input.lone_surrogates().next();
    match first_lone {
        Some(problem) => Err(lone_surrogate_error(&input, problem)),
        None => Ok(input),
    }
}

fn run_decoder(
    text: &JsString,
    options: &Options,
) -> Result<(Text<'static>, Decoded, JsString), JsValue> {
    let options = options.parse()?;
    let input = read(text, CODEC_LIMIT)?;
    let decoded = percentlens::decode_with(&input, options.mode, options.charset);
    let output = match decoded.problems.is_empty() || is_well_formed(text) {
        true => reuse_or_copy(text, &input, &decoded.text),
        false => string_from_units(&decoded.to_utf16()),
    };
    Ok((input, decoded, output))
}

/// Comparing is cheaper than making a new JavaScript string.
fn reuse_or_copy(original: &JsString, input: &Text, output: &str) -> JsString {
    if is_same(output, input.as_str()) { original.clone() } else { write(output) }
}

/// `==` compares one byte at a time in wasm.
fn is_same(first: &str, second: &str) -> bool {
    let (words, rest) = first.as_bytes().as_chunks::<8>();
    let (other_words, other_rest) = second.as_bytes().as_chunks::<8>();
    first.len() == second.len() && words.iter().eq(other_words) && rest == other_rest
}

fn lone_surrogate_error(input: &Text, mut problem: Problem) -> JsValue {
    Offsets::new(input.as_str()).convert(&mut problem.span);
    let index = problem.span.start;
    let message = format!("lone-surrogate: the half character at index {index} has no UTF-8 form");
    with_details(&UriError::new(&message), &problem)
}
