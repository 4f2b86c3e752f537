//! What happened between two texts.

use js_sys::JsString;
use percentlens::page::verdict;
use percentlens::page::{Differences, differences};
use percentlens::page::{Effort, search};
use percentlens::url::Verdict;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::results::to_js;
use crate::strings::{ANALYSIS_LIMIT, read};

#[wasm_bindgen(js_name = searchStory, unchecked_return_type = "Story")]
pub fn search_story(
    expected: &JsString,
    got: &JsString,
    is_quick: bool,
) -> Result<JsValue, JsValue> {
    let (expected, got) = (read(expected, ANALYSIS_LIMIT)?, read(got, ANALYSIS_LIMIT)?);
    let mut story = search(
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

#[derive(Serialize, Tsify)]
struct PartByPart {
    verdict: Verdict,
    differences: Differences,
}

#[wasm_bindgen(js_name = partByPart, unchecked_return_type = "PartByPart")]
pub fn part_by_part(first: &JsString, second: &JsString) -> Result<JsValue, JsValue> {
    let (first, second) = (read(first, ANALYSIS_LIMIT)?, read(second, ANALYSIS_LIMIT)?);
    let differences = differences(first.as_str(), second.as_str());
    Ok(to_js(&PartByPart { verdict: verdict(&first, &second), differences }))
}
