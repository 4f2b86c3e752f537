//! Findings, and the legacy charsets.

use js_sys::JsString;
use percentlens::Charset;
use percentlens::diagnose::{Subject, diagnose_in};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::boundary::{ANALYSIS_LIMIT, read, to_js};
use crate::offsets::Offsets;
use crate::options::{Options, choose};

#[wasm_bindgen(unchecked_return_type = "Finding[]")]
pub fn diagnose(
    text: &JsString,
    #[wasm_bindgen(unchecked_param_type = "\"plain\" | \"encoded\"")] subject: &str,
    options: &Options,
) -> Result<JsValue, JsValue> {
    let subject =
        choose("as", subject, &[("plain", Subject::Plain), ("encoded", Subject::Encoded)])?;
    let text = read(text, ANALYSIS_LIMIT)?;
    let mut findings = diagnose_in(&text, subject, options.parse()?.charset);
    let offsets = Offsets::new(text.as_str());
    for finding in &mut findings {
        offsets.convert(&mut finding.span);
        finding.places.iter_mut().for_each(|place| offsets.convert(place));
    }
    // One at a time, since each may hold the whole input twice.
    Ok(findings.iter().map(to_js).collect::<js_sys::Array>().into())
}

#[wasm_bindgen(js_name = guessCharsets, unchecked_return_type = "Guess[]")]
pub fn guess_charsets(text: &JsString) -> Result<JsValue, JsValue> {
    Ok(to_js(&percentlens::guess_charsets(read(text, ANALYSIS_LIMIT)?.as_str())))
}

/// The name of the charset that a label means, if any.
#[wasm_bindgen(js_name = charsetName)]
pub fn charset_name(label: &str) -> Option<String> {
    Charset::for_label(label).ok().map(|charset| charset.name().to_owned())
}

/// The name of the charset that is written when `options` asks for one.
#[wasm_bindgen(js_name = outputCharset)]
pub fn output_charset(options: &Options) -> Result<String, JsValue> {
    Ok(options.parse()?.charset.for_encoding().name().to_owned())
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
