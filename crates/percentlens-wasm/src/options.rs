//! The library's options, and the core's that they stand for.

use percentlens::{Charset, Mode};
use serde::Deserialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::arguments::from_js;
use crate::results::range_error;

#[derive(Default, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
struct EncodeOptions {
    /// Default: `component`.
    mode: Mode,
    /// Any label of the Encoding Standard. Default: `utf-8`.
    #[tsify(type = "string")]
    charset: Option<String>,
    /// Write `%c3`, not `%C3`.
    lower_hex: bool,
    /// Escape letters and digits too.
    escape_all: bool,
    /// Encode each line on its own, and keep the line breaks.
    per_line: bool,
    /// Make every line break CR LF first, as a submitted form does.
    crlf: bool,
}

pub fn codec_options(value: &JsValue) -> Result<percentlens::EncodeOptions, JsValue> {
    let given: EncodeOptions = from_js("options", value)?;
    let mut options = percentlens::EncodeOptions::default();
    options.mode = given.mode;
    options.charset = charset_of(given.charset.as_deref())?.unwrap_or_default();
    options.lower_hex = given.lower_hex;
    options.escape_all = given.escape_all;
    options.per_line = given.per_line;
    options.crlf = given.crlf;
    Ok(options)
}

pub fn charset_of(label: Option<&str>) -> Result<Option<Charset>, JsValue> {
    let charset = label.map(Charset::for_label).transpose();
    charset.map_err(|error| range_error("unknown-charset", &error.to_string()))
}
