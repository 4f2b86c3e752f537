//! Lists and logs.

use js_sys::{Array, Function, JsString};
use percentlens::lines::{self, LineOptions};
use percentlens::page as whole;
use percentlens::trace::Direction;
use serde::Deserialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::arguments::from_js;
use crate::offsets::Offsets;
use crate::read_options::diagnose_options;
use crate::results::{list_to_js, spanned_to_js, to_js};
use crate::strings::{ANALYSIS_LIMIT, read, write};

#[derive(Default, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
struct ReadLinesOptions {
    /// The index of the first row to give, from 0.
    first: usize,
    /// How many rows to give at most. Default: all.
    count: Option<usize>,
    /// Whether only the lines with an error or a warning count.
    only_problems: bool,
}

#[wasm_bindgen(js_name = readLines, unchecked_return_type = "[total: number, rows: Row[]]")]
pub fn read_lines(
    text: &JsString,
    #[wasm_bindgen(unchecked_param_type = "ReadLinesOptions")] options: &JsValue,
) -> Result<Array, JsValue> {
    let given: ReadLinesOptions = from_js("options", options)?;
    let mut options = LineOptions::default();
    options.first = given.first;
    options.count = given.count.unwrap_or(options.count);
    options.only_problems = given.only_problems;
    let lines = lines::read_lines(read(text, ANALYSIS_LIMIT)?, &options);
    let rows = list_to_js(lines.rows.into_iter(), |batch| spanned_to_js(batch, &Offsets::new("")));
    Ok(Array::of2(&lines.total.into(), &rows))
}

#[wasm_bindgen(unchecked_return_type = "Layout")]
pub fn layout(
    text: &str,
    #[wasm_bindgen(unchecked_param_type = "Direction")] direction: &JsValue,
) -> Result<JsValue, JsValue> {
    Ok(to_js(&match from_js("direction", direction)? {
        Direction::Encode => whole::layout_for_encoding(text),
        Direction::Decode => whole::layout_for_decoding(text),
    }))
}

#[wasm_bindgen(js_name = isRequest)]
pub fn is_request(text: &str) -> bool {
    whole::is_request(text)
}

#[wasm_bindgen(unchecked_return_type = "Glance")]
pub fn glance(
    line: &JsString,
    #[wasm_bindgen(unchecked_param_type = "ReadOptions")] options: &JsValue,
) -> Result<JsValue, JsValue> {
    let line = read(line, ANALYSIS_LIMIT)?;
    Ok(spanned_to_js(
        whole::glance(&line, &lines::ListFormat::default(), &diagnose_options(options)?),
        &Offsets::new(line.as_str()),
    ))
}

#[wasm_bindgen(js_name = surveyLines, unchecked_return_type = "Survey")]
pub fn survey_lines(
    text: &JsString,
    #[wasm_bindgen(unchecked_param_type = "ReadOptions")] options: &JsValue,
    progress: &Function,
) -> Result<JsValue, JsValue> {
    let report = |share: f64| drop(progress.call1(&JsValue::NULL, &share.into()));
    Ok(to_js(&whole::survey(&read(text, ANALYSIS_LIMIT)?, &diagnose_options(options)?, &report)))
}

#[wasm_bindgen(js_name = fixLines, unchecked_return_type = "Splice[]")]
pub fn fix_lines(
    text: &JsString,
    #[wasm_bindgen(unchecked_param_type = "FindingCode")] code: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "ReadOptions")] options: &JsValue,
) -> Result<JsValue, JsValue> {
    let text = read(text, ANALYSIS_LIMIT)?;
    let splices = whole::fix_all(&text, from_js("code", code)?, &diagnose_options(options)?);
    Ok(spanned_to_js(splices, &Offsets::new(text.as_str())))
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
enum LinesFormat {
    Decoded,
    Working,
    Table,
}

#[wasm_bindgen(js_name = writeLines)]
pub fn write_lines(
    text: &JsString,
    #[wasm_bindgen(unchecked_param_type = "LinesFormat")] format: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "ReadOptions")] options: &JsValue,
) -> Result<JsString, JsValue> {
    let (text, options) = (read(text, ANALYSIS_LIMIT)?, diagnose_options(options)?);
    Ok(write(&match from_js("format", format)? {
        LinesFormat::Decoded => whole::decoded(&text, &options),
        LinesFormat::Working => whole::working(text.as_str()),
        LinesFormat::Table => whole::table(&text, &options),
    }))
}
