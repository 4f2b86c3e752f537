//! The options of everything that reads encoded text part by part.

use percentlens::diagnose::DiagnoseOptions;
use percentlens::outline::{Locator, OutlineOptions};
use percentlens::page::Hints;
use serde::Deserialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::arguments::from_js;
use crate::options::charset_of;

/// Unstable, but for what `OutlineOptions` names.
#[derive(Default, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
struct ReadOptions {
    charset: Option<String>,
    first: Option<usize>,
    count: Option<usize>,
    /// The page's, which breaks near ties between charsets.
    language: Option<String>,
    choices: Vec<CharsetChoice>,
}

#[derive(Deserialize, Tsify)]
struct CharsetChoice {
    locator: Locator,
    charset: String,
}

pub fn outline_options(value: &JsValue) -> Result<OutlineOptions, JsValue> {
    let given: ReadOptions = from_js("options", value)?;
    let mut options = OutlineOptions::default();
    options.charset = charset_of(given.charset.as_deref())?;
    options.first = given.first.unwrap_or(options.first);
    options.count = given.count.unwrap_or(options.count);
    options.hints.reads_japanese = given.language.as_deref() == Some("ja");
    for CharsetChoice { locator, charset } in given.choices {
        options.choices.push((locator, charset_of(Some(&charset))?.unwrap_or_default()));
    }
    Ok(options)
}

/// A finding knows no places, so the latest choice stands for all.
pub fn hints(value: &JsValue) -> Result<Hints, JsValue> {
    let mut options = outline_options(value)?;
    options.hints.chosen = options.choices.last().map(|&(_, charset)| charset);
    Ok(options.hints)
}

pub fn diagnose_options(value: &JsValue) -> Result<DiagnoseOptions, JsValue> {
    let mut options = DiagnoseOptions::default();
    options.charset = outline_options(value)?.charset.unwrap_or_default();
    options.hints = hints(value)?;
    options.shows_changes = true;
    Ok(options)
}
