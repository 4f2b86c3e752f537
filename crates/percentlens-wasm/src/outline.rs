//! The outline, and editing its entries.

use js_sys::JsString;
use percentlens::outline::{self, Locator};
use percentlens::url::UrlEdit;
use serde::Deserialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::arguments::from_js;
use crate::offsets::Offsets;
use crate::read_options::outline_options;
use crate::results::{list_to_js, spanned_to_js, to_js};
use crate::strings::{ANALYSIS_LIMIT, read};

#[wasm_bindgen(unchecked_return_type = "Outline")]
pub fn outline(
    text: &JsString,
    #[wasm_bindgen(unchecked_param_type = "ReadOptions")] options: &JsValue,
) -> Result<JsValue, JsValue> {
    let (options, text) = (outline_options(options)?, read(text, ANALYSIS_LIMIT)?);
    Ok(spanned_to_js(outline::outline_with(text.as_str(), &options), &Offsets::new(text.as_str())))
}

#[wasm_bindgen(unchecked_return_type = "QueryPair[]")]
pub fn parameters(
    text: &JsString,
    #[wasm_bindgen(unchecked_param_type = "ReadOptions")] options: &JsValue,
) -> Result<JsValue, JsValue> {
    let pairs =
        outline::parameters(read(text, ANALYSIS_LIMIT)?.as_str(), &outline_options(options)?);
    Ok(list_to_js(pairs.into_iter(), |batch| to_js(&batch)))
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
enum EditAction {
    Set,
    Remove,
    AddName,
    AddValue,
    AddSegment,
}

#[derive(Deserialize, Tsify)]
struct EditRequest {
    locator: Locator,
    action: EditAction,
    value: String,
}

/// Gives a splice and not the new text, so that lone surrogates outside it survive.
#[wasm_bindgen(js_name = editEntry, unchecked_return_type = "Splice | EditError")]
pub fn edit_entry(
    text: &JsString,
    #[wasm_bindgen(unchecked_param_type = "EditRequest")] request: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "ReadOptions")] options: &JsValue,
) -> Result<JsValue, JsValue> {
    let EditRequest { locator, action, value } = from_js("edit", request)?;
    let edit = match action {
        EditAction::Set => UrlEdit::Set(&value),
        EditAction::Remove => UrlEdit::Remove,
        EditAction::AddName => UrlEdit::AppendPair { key: &value, value: Some("") },
        EditAction::AddValue => UrlEdit::AppendPair { key: "", value: Some(&value) },
        EditAction::AddSegment => UrlEdit::AppendSegment(&value),
    };
    let text = read(text, ANALYSIS_LIMIT)?;
    Ok(
        match percentlens::page::edit_entry(
            text.as_str(),
            &outline_options(options)?,
            &locator,
            edit,
        ) {
            Ok(splice) => spanned_to_js(splice, &Offsets::new(text.as_str())),
            Err(error) => to_js(&error),
        },
    )
}
