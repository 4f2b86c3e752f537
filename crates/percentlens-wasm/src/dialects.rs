//! Other languages' encoders.

use js_sys::JsString;
use percentlens::DIALECTS;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::codec::read_well_formed;
use crate::results::to_js;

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
