//! The first answer.

use percentlens::page::{AnswerOptions, Approach, FirstAnswer, Format, LinkPart, Secret};
use percentlens::trace::Direction;

use super::prelude::*;
use crate::marks::url_options;

/// The marks in `url` are spans of `text`.
fn answer_options(object: Ts<AnswerOptions>, text: &str) -> Result<AnswerOptions, JsValue> {
    let url = js_sys::Reflect::get(&object.js_value(), &"url".into())?;
    let mut options = from_js("options", object)?;
    if !url.is_undefined() {
        options.url = url_options(url, text)?;
    }
    Ok(options)
}

#[wasm_bindgen]
pub fn approach(
    text: &str,
    is_cut: bool,
    direction: Ts<Direction>,
    options: Ts<AnswerOptions>,
) -> Returned<Approach> {
    let options = answer_options(options, text)?;
    Ok(to_js(&page::approach(text, is_cut, from_js("direction", direction)?, &options)))
}

#[wasm_bindgen(js_name = canReadAs)]
pub fn can_read_as(text: &str, format: Ts<Format>) -> Result<bool, JsValue> {
    Ok(page::can_read_as(text, from_js("format", format)?))
}

#[wasm_bindgen(js_name = linkParts)]
pub fn link_parts(link: &str, options: Ts<ReadOptions>) -> Result<Vec<Ts<LinkPart>>, JsValue> {
    Ok(page::link_parts(link, &from_js("options", options)?).iter().map(to_js).collect())
}

#[wasm_bindgen(js_name = firstAnswer)]
pub fn first_answer(
    text: &JsString,
    direction: Ts<Direction>,
    options: Ts<AnswerOptions>,
) -> Result<Option<Ts<FirstAnswer>>, JsValue> {
    let text = read(text)?;
    let options = answer_options(options, text.as_str())?;
    let answer = page::first_answer(&text, from_js("direction", direction)?, &options);
    Ok(answer.map(|answer| spanned_to_js(answer, text.as_str())))
}

#[wasm_bindgen(js_name = decodeParts)]
pub fn decode_parts(text: &JsString, options: Ts<ReadOptions>) -> Result<String, JsValue> {
    Ok(page::decoded(read(text)?.as_str(), &from_js("options", options)?))
}

#[wasm_bindgen(js_name = withoutCarets)]
pub fn without_carets(text: &str, options: Ts<ReadOptions>) -> Result<Option<String>, JsValue> {
    Ok(page::without_carets(text, &from_js("options", options)?))
}

#[wasm_bindgen]
pub fn secrets(text: &str) -> Vec<Ts<Secret>> {
    page::secrets(text).iter().map(to_js).collect()
}
