//! Two texts.

use percentlens::explain::StoryStep;
use percentlens::page::{Change, PartByPart};
use percentlens::url::{self, Comparison, Normalized};

use super::prelude::*;
use crate::codec::read_well_formed;

#[wasm_bindgen]
pub fn normalize(text: &JsString) -> Returned<Normalized> {
    Ok(spanned_to_js(url::normalize(read_well_formed(text)?.as_str()), ""))
}

#[derive(serde::Serialize, tsify::Tsify)]
pub struct NormalForm {
    text: String,
    steps: Vec<(url::NormalizeStepKind, Change)>,
}

#[wasm_bindgen(js_name = normalForm)]
pub fn normal_form(text: &JsString) -> Returned<NormalForm> {
    let (text, steps) = page::normal_form(read_well_formed(text)?.as_str());
    Ok(to_js(&NormalForm { text, steps }))
}

#[wasm_bindgen]
pub fn compare(first: &JsString, second: &JsString) -> Returned<Comparison> {
    Ok(spanned_to_js(url::compare(read(first)?, read(second)?), ""))
}

#[wasm_bindgen(js_name = changeBetween)]
pub fn change_between(old: &JsString, changed: &JsString) -> Returned<Change> {
    Ok(to_js(&Change::between(read(old)?.as_str(), read(changed)?.as_str())))
}

/// The build removes this from the page's module.
#[wasm_bindgen]
pub fn explain(expected: &JsString, got: &JsString) -> Result<Option<Vec<Ts<StoryStep>>>, JsValue> {
    let (expected, got) = (read(expected)?, read(got)?);
    // A lone surrogate is held as U+FFFD, so no story can end in exactly a text that has one.
    let is_exact = |steps: &Vec<StoryStep>| {
        expected == got || !steps.is_empty() && got.lone_surrogates().next().is_none()
    };
    let story = percentlens::explain::explain(expected.as_str(), got.as_str()).filter(is_exact);
    Ok(story.map(|steps| steps.iter().map(to_js).collect()))
}

#[wasm_bindgen(js_name = partByPart)]
pub fn part_by_part(first: &JsString, second: &JsString) -> Returned<PartByPart> {
    Ok(to_js(&page::part_by_part(&read(first)?, &read(second)?)))
}
