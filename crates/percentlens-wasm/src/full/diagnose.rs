//! Findings, and the legacy charsets.

use percentlens::diagnose::{Subject, diagnose_in};
use percentlens::{Charset, EncodeOptions, Guess};

use super::prelude::*;

/// Each finding may hold the whole input twice, so they cross one at a time.
#[wasm_bindgen(unchecked_return_type = "Finding[]")]
pub fn diagnose(
    text: &JsString,
    subject: Ts<Subject>,
    options: Ts<EncodeOptions>,
) -> Result<Array, JsValue> {
    let (subject, text) = (from_js("as", subject)?, read(text)?);
    let findings = diagnose_in(&text, subject, from_js("options", options)?.charset);
    Ok(list_to_js(findings, 1, text.as_str()))
}

#[wasm_bindgen(js_name = pageFindings, unchecked_return_type = "Finding[]")]
pub fn page_findings(
    text: &JsString,
    subject: Ts<Subject>,
    options: Ts<ReadOptions>,
) -> Result<Array, JsValue> {
    let (text, options) = (read(text)?, from_js("options", options)?);
    Ok(list_to_js(page::findings(&text, from_js("as", subject)?, &options), 1, text.as_str()))
}

#[wasm_bindgen(js_name = guessCharsets)]
pub fn guess_charsets(text: &JsString) -> Result<Vec<Ts<Guess>>, JsValue> {
    Ok(percentlens::guess_charsets(read(text)?.as_str()).iter().map(to_js).collect())
}

#[wasm_bindgen]
pub fn readings(text: &JsString, options: Ts<ReadOptions>) -> Result<Vec<Ts<Guess>>, JsValue> {
    Ok(page::readings(read(text)?.as_str(), &from_js("options", options)?)
        .iter()
        .map(to_js)
        .collect())
}

/// The name of the charset that a label means, if any.
#[wasm_bindgen(js_name = charsetName)]
pub fn charset_name(label: &str) -> Option<String> {
    Charset::for_label(label).ok().map(|charset| charset.name().to_owned())
}

/// Browsers never write UTF-16, so this can differ from the charset that is asked for.
#[wasm_bindgen(js_name = outputCharset)]
pub fn output_charset(options: Ts<EncodeOptions>) -> Result<String, JsValue> {
    Ok(from_js("options", options)?.charset.for_encoding().name().to_owned())
}

#[derive(serde::Serialize, tsify::Tsify)]
pub struct CharsetNames {
    common: Vec<&'static str>,
    others: Vec<&'static str>,
}

#[wasm_bindgen(js_name = charsetNames)]
pub fn charset_names() -> Ts<CharsetNames> {
    let mut common: Vec<&str> = Charset::all().map(Charset::name).collect();
    let others = common.split_off(Charset::common().count());
    to_js(&CharsetNames { common, others })
}
