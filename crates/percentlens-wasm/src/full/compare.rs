//! Two texts.

use percentlens::page::{Change, Differences, Effort, Story};
use percentlens::url::{self, Comparison, Normalized, Verdict};

use super::prelude::*;
use crate::codec::read_well_formed;

#[wasm_bindgen]
pub fn normalize(text: &JsString) -> Returned<Normalized> {
    Ok(spanned_to_js(url::normalize(read_well_formed(text)?.as_str()), ""))
}

#[wasm_bindgen]
pub fn compare(first: &JsString, second: &JsString) -> Returned<Comparison> {
    Ok(spanned_to_js(url::compare(read(first)?, read(second)?), ""))
}

#[wasm_bindgen(js_name = changeBetween)]
pub fn change_between(old: &JsString, changed: &JsString) -> Returned<Change> {
    Ok(to_js(&Change::between(read(old)?.as_str(), read(changed)?.as_str())))
}

#[wasm_bindgen(js_name = searchStory)]
pub fn search_story(expected: &JsString, got: &JsString, is_quick: bool) -> Returned<Story> {
    let (expected, got) = (read(expected)?, read(got)?);
    let mut story = page::search(
        expected.as_str(),
        got.as_str(),
        if is_quick { Effort::QUICK } else { Effort::FULL },
    );
    // A lone surrogate has become U+FFFD, so a story would not end in exactly `got`.
    story.steps.take_if(|steps| {
        expected != got && (steps.is_empty() || got.lone_surrogates().next().is_some())
    });
    Ok(to_js(&story))
}

#[derive(serde::Serialize, tsify::Tsify)]
pub struct PartByPart {
    verdict: Verdict,
    differences: Differences,
}

#[wasm_bindgen(js_name = partByPart)]
pub fn part_by_part(first: &JsString, second: &JsString) -> Returned<PartByPart> {
    let (first, second) = (read(first)?, read(second)?);
    let differences = page::differences(first.as_str(), second.as_str());
    Ok(to_js(&PartByPart { verdict: page::verdict(&first, &second), differences }))
}
