//! Encoding and decoding.

use js_sys::{Array, JsString, UriError};
use percentlens::trace::Direction;
use percentlens::{EncodeOptions, Problem, Text};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::arguments::from_js;
use crate::results::{MANY, list_to_js, range_error, spanned_to_js, to_js, with_details};
use crate::strings::{CODEC_LIMIT, read_up_to, string_from_units, write};

/// V8's limit, which is the lowest. Encoded text is ASCII, so its bytes are its units.
const LONGEST_STRING: usize = (1 << 29) - 24;

#[wasm_bindgen]
pub fn encode(text: &JsString, options: Ts<EncodeOptions>) -> Result<JsString, JsValue> {
    let options = from_js("options", options)?;
    let input = read_up_to(text, CODEC_LIMIT)?;
    match percentlens::encode_with(&input, &options) {
        Ok(encoded) if encoded.len() > LONGEST_STRING => {
            Err(range_error("too-long", "the result is longer than a JavaScript string can be"))
        }
        Ok(encoded) => Ok(reuse_or_copy(text, &input, &encoded)),
        Err(problem) => Err(lone_surrogate_error(&input, problem)),
    }
}

#[wasm_bindgen(unchecked_return_type = "[text: string, problems: Problem[]]")]
pub fn decode(
    text: &JsString,
    options: Ts<EncodeOptions>,
    most_problems: usize,
) -> Result<Array, JsValue> {
    let (options, input) = (from_js("options", options)?, read_up_to(text, CODEC_LIMIT)?);
    let decoded = percentlens::decode_bounded(&input, options.mode, options.charset, most_problems);
    let output = match input.lone_surrogates().next().is_none() {
        true => reuse_or_copy(text, &input, &decoded.text),
        false => string_from_units(&decoded.to_utf16()),
    };
    let problems = if decoded.problems.is_empty() {
        Array::new()
    } else {
        list_to_js(decoded.problems, MANY, input.as_str())
    };
    Ok(Array::of2(&output, &problems))
}

#[wasm_bindgen(js_name = directionFor)]
pub fn direction_for(text: &str) -> Ts<Direction> {
    to_js(&percentlens::page::direction_for(text))
}

/// For work whose result has no way to hold a lone surrogate.
#[cfg(feature = "full")]
pub(crate) fn read_well_formed(text: &JsString) -> Result<Text<'static>, JsValue> {
    let input = crate::strings::read(text)?;
    let first_lone = input.lone_surrogates().next();
    match first_lone {
        Some(problem) => Err(lone_surrogate_error(&input, problem)),
        None => Ok(input),
    }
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

fn lone_surrogate_error(input: &Text, problem: Problem) -> JsValue {
    let index = input.as_str()[..problem.span.start].encode_utf16().count();
    let message = format!("lone-surrogate: the half character at index {index} has no UTF-8 form");
    with_details(&UriError::new(&message), &spanned_to_js(problem, input.as_str()).js_value())
}
