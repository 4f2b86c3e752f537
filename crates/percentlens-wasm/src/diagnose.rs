//! Findings, and the legacy charsets.

use crate::read_options::{diagnose_options, hints};
use js_sys::{Array, JsString};
use percentlens::diagnose::{Finding, Subject, diagnose_in, diagnose_with};
use percentlens::{Charset, Text};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::arguments::from_js;
use crate::offsets::Offsets;
use crate::options::codec_options;
use crate::results::{spanned_to_js, to_js};
use crate::strings::{ANALYSIS_LIMIT, read};

#[wasm_bindgen(unchecked_return_type = "Finding[]")]
pub fn diagnose(
    text: &JsString,
    #[wasm_bindgen(unchecked_param_type = "Subject")] subject: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "EncodeOptions")] options: &JsValue,
) -> Result<Array, JsValue> {
    let subject = from_js("as", subject)?;
    let text = read(text, ANALYSIS_LIMIT)?;
    let findings = diagnose_in(&text, subject, codec_options(options)?.charset);
    Ok(findings_to_js(findings, &text))
}

/// For the page, which also shows each change.
#[wasm_bindgen(js_name = pageFindings, unchecked_return_type = "Finding[]")]
pub fn page_findings(
    text: &JsString,
    #[wasm_bindgen(unchecked_param_type = "Subject")] subject: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "ReadOptions")] options: &JsValue,
) -> Result<Array, JsValue> {
    let (text, options) = (read(text, ANALYSIS_LIMIT)?, diagnose_options(options)?);
    let findings = match from_js("as", subject)? {
        Subject::Plain => diagnose_with(&text, Subject::Plain, &options),
        Subject::Encoded => percentlens::outline::findings(&text, &options),
    };
    Ok(findings_to_js(findings, &text))
}

/// One at a time, since each may hold the whole input twice.
fn findings_to_js(findings: Vec<Finding>, text: &Text) -> Array {
    let offsets = Offsets::new(text.as_str());
    findings.into_iter().map(|finding| spanned_to_js(finding, &offsets)).collect()
}

#[wasm_bindgen(js_name = guessCharsets, unchecked_return_type = "Guess[]")]
pub fn guess_charsets(
    text: &JsString,
    #[wasm_bindgen(unchecked_param_type = "ReadOptions")] options: &JsValue,
) -> Result<JsValue, JsValue> {
    Ok(to_js(&percentlens::page::guess_charsets_with(
        read(text, ANALYSIS_LIMIT)?.as_str(),
        &hints(options)?,
    )))
}

/// The name of the charset that a label means, if any.
#[wasm_bindgen(js_name = charsetName)]
pub fn charset_name(label: &str) -> Option<String> {
    Charset::for_label(label).ok().map(|charset| charset.name().to_owned())
}

/// The name of the charset that is written when `options` asks for one.
#[wasm_bindgen(js_name = outputCharset)]
pub fn output_charset(
    #[wasm_bindgen(unchecked_param_type = "EncodeOptions")] options: &JsValue,
) -> Result<String, JsValue> {
    Ok(codec_options(options)?.charset.for_encoding().name().to_owned())
}

#[derive(Serialize, Tsify)]
struct CharsetNames {
    common: Vec<&'static str>,
    others: Vec<&'static str>,
}

#[wasm_bindgen(js_name = charsetNames, unchecked_return_type = "CharsetNames")]
pub fn charset_names() -> JsValue {
    let mut common: Vec<&str> = Charset::all().map(Charset::name).collect();
    let others = common.split_off(Charset::common().count());
    to_js(&CharsetNames { common, others })
}
