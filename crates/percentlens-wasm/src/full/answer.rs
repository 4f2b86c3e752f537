//! The first answer.

use percentlens::page::{AnswerOptions, FirstAnswer, Secret};
use percentlens::trace::Direction;

use super::prelude::*;

#[wasm_bindgen(js_name = firstAnswer)]
pub fn first_answer(
    text: &JsString,
    direction: Ts<Direction>,
    options: Ts<AnswerOptions>,
) -> Result<Option<Ts<FirstAnswer>>, JsValue> {
    let (direction, options) = (from_js("direction", direction)?, from_js("options", options)?);
    Ok(page::first_answer(&read(text)?, direction, &options)
        .map(|answer| spanned_to_js(answer, "")))
}

#[wasm_bindgen(js_name = decodeParts)]
pub fn decode_parts(text: &JsString, options: Ts<ReadOptions>) -> Result<String, JsValue> {
    Ok(page::decoded(read(text)?.as_str(), &from_js("options", options)?))
}

#[wasm_bindgen(js_name = withoutCarets)]
pub fn without_carets(text: &str) -> Option<String> {
    page::without_carets(text)
}

#[wasm_bindgen(js_name = directionFor)]
pub fn direction_for(text: &str) -> Ts<Direction> {
    to_js(&page::direction_for(text))
}

#[wasm_bindgen]
pub fn secrets(text: &str) -> Vec<Ts<Secret>> {
    page::secrets(text).iter().map(to_js).collect()
}
