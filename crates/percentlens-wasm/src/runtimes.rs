//! Other languages' encoders and decoders.

use js_sys::JsString;
use percentlens::page as runtimes;
use wasm_bindgen::prelude::*;

use crate::arguments::from_js;
use crate::codec::read_well_formed;
use crate::results::to_js;
use crate::strings::{ANALYSIS_LIMIT, read};

#[wasm_bindgen(unchecked_return_type = "Encoding[]")]
pub fn encodings(text: &JsString) -> Result<JsValue, JsValue> {
    Ok(to_js(&runtimes::encodings(read_well_formed(text)?.as_str())))
}

#[wasm_bindgen(js_name = encodeAs)]
pub fn encode_as(text: &JsString, family: usize) -> Result<Option<String>, JsValue> {
    Ok(runtimes::encode_as(family, read_well_formed(text)?.as_str()))
}

#[wasm_bindgen(unchecked_return_type = "Decoding[]")]
pub fn decodings(text: &JsString) -> Result<JsValue, JsValue> {
    Ok(to_js(&runtimes::decodings(read(text, ANALYSIS_LIMIT)?.as_str())))
}

#[wasm_bindgen(unchecked_return_type = "Fit | null")]
pub fn fit(text: &JsString) -> Result<JsValue, JsValue> {
    Ok(to_js(&runtimes::fit(read(text, ANALYSIS_LIMIT)?.as_str())))
}

#[wasm_bindgen(js_name = familyOf)]
pub fn family_of(
    #[wasm_bindgen(unchecked_param_type = "Mode")] mode: &JsValue,
) -> Result<usize, JsValue> {
    Ok(runtimes::family_of(from_js("mode", mode)?))
}

#[wasm_bindgen(unchecked_return_type = "Recipe[]")]
pub fn recipes(family: usize) -> JsValue {
    to_js(&runtimes::recipes(family))
}
