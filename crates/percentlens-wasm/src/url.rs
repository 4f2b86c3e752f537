//! Taking URLs apart, making them work, normalising and comparing them.

use js_sys::JsString;
use percentlens::url::{self, ParseOptions};
use serde::Deserialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::arguments::from_js;
use crate::codec::read_well_formed;
use crate::offsets::Offsets;
use crate::results::{spanned_to_js, to_js};
use crate::strings::{ANALYSIS_LIMIT, read};

#[derive(Deserialize, Tsify)]
struct ParseUrlOptions {
    /// The index of the first path segment and query pair to list. Default: 0.
    #[tsify(optional)]
    first: Option<usize>,
    /// How many of each to list at most. Default: 10,000.
    #[tsify(optional)]
    count: Option<usize>,
}

#[wasm_bindgen(js_name = parseUrl, unchecked_return_type = "ParsedUrl")]
pub fn parse_url(
    text: &JsString,
    #[wasm_bindgen(unchecked_param_type = "ParseUrlOptions")] options: &JsValue,
) -> Result<JsValue, JsValue> {
    let given: ParseUrlOptions = from_js("options", options)?;
    let text = read(text, ANALYSIS_LIMIT)?;
    let mut options = ParseOptions::default();
    options.first = given.first.unwrap_or(options.first);
    options.count = given.count.unwrap_or(options.count);
    Ok(spanned_to_js(url::parse_url_with(text.as_str(), &options), &Offsets::new(text.as_str())))
}

#[wasm_bindgen(js_name = toUrl, unchecked_return_type = "WorkingUrl | null")]
pub fn to_url(text: &JsString) -> Result<JsValue, JsValue> {
    Ok(to_js(&url::to_url(read(text, ANALYSIS_LIMIT)?.as_str())))
}

#[wasm_bindgen(js_name = quoteUrl, unchecked_return_type = "QuotedUrl | null")]
pub fn quote_url(text: &JsString) -> Result<JsValue, JsValue> {
    Ok(to_js(&url::to_url(read(text, ANALYSIS_LIMIT)?.as_str()).map(|url| url.quoted())))
}

#[wasm_bindgen(unchecked_return_type = "Normalized")]
pub fn normalize(text: &JsString) -> Result<JsValue, JsValue> {
    Ok(spanned_to_js(url::normalize(read_well_formed(text)?.as_str()), &Offsets::new("")))
}

#[wasm_bindgen(unchecked_return_type = "Comparison")]
pub fn compare(first: &JsString, second: &JsString) -> Result<JsValue, JsValue> {
    let comparison = url::compare(read(first, ANALYSIS_LIMIT)?, read(second, ANALYSIS_LIMIT)?);
    Ok(spanned_to_js(comparison, &Offsets::new("")))
}
