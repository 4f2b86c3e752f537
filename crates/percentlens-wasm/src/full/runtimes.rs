//! Other languages' encoders and decoders.

use percentlens::Mode;
use percentlens::page::{Decoding, Encoding, Fit, Recipe};

use super::prelude::*;
use crate::codec::read_well_formed;

/// Up to `length` bytes of an encoded text, which end with a whole character.
#[wasm_bindgen(js_name = startOf)]
pub fn start_of(text: &str, length: usize) -> String {
    page::start_of(text, length).to_owned()
}

#[wasm_bindgen]
pub fn encodings(text: &JsString) -> Result<Vec<Ts<Encoding>>, JsValue> {
    Ok(page::encodings(read_well_formed(text)?.as_str()).iter().map(to_js).collect())
}

#[wasm_bindgen(js_name = encodeAs)]
pub fn encode_as(text: &JsString, family: usize) -> Result<String, JsValue> {
    Ok(page::encode_as(family, read_well_formed(text)?.as_str()).unwrap_or_default())
}

#[wasm_bindgen]
pub fn decodings(text: &JsString) -> Result<Vec<Ts<Decoding>>, JsValue> {
    Ok(page::decodings(read(text)?.as_str()).iter().map(to_js).collect())
}

#[wasm_bindgen]
pub fn fit(text: &JsString) -> Result<Option<Ts<Fit>>, JsValue> {
    Ok(page::fit(read(text)?.as_str()).as_ref().map(to_js))
}

#[wasm_bindgen(js_name = familyOf)]
pub fn family_of(mode: Ts<Mode>) -> Result<usize, JsValue> {
    Ok(page::family_of(from_js("mode", mode)?))
}

#[wasm_bindgen]
pub fn recipes(family: usize) -> Vec<Ts<Recipe>> {
    page::recipes(family).iter().map(to_js).collect()
}
