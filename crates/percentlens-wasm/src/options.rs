//! JavaScript's options, checked and turned into the core's.

use percentlens::trace::Direction;
use percentlens::{Charset, EncodeOptions, Mode};
use wasm_bindgen::prelude::*;

use crate::boundary::range_error;

#[wasm_bindgen(typescript_custom_section)]
const DECLARATIONS: &str = r#"
export interface DecodeOptions {
    /** Default: `component`. */
    mode?: Mode;
    /** Any label of the Encoding Standard. Default: `utf-8`. */
    charset?: string;
}

export interface EncodeOptions extends DecodeOptions {
    /** Write `%c3`, not `%C3`. */
    lowerHex?: boolean;
    /** Escape letters and digits too. */
    escapeAll?: boolean;
    /** Encode each line on its own, and keep the line breaks. */
    perLine?: boolean;
    /** Make every line break CR LF first, as a submitted form does. */
    crlf?: boolean;
}
"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "EncodeOptions")]
    pub type Options;

    #[wasm_bindgen(method, getter)]
    fn mode(this: &Options) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn charset(this: &Options) -> JsValue;
    #[wasm_bindgen(method, getter, js_name = lowerHex)]
    fn lower_hex(this: &Options) -> JsValue;
    #[wasm_bindgen(method, getter, js_name = escapeAll)]
    fn escape_all(this: &Options) -> JsValue;
    #[wasm_bindgen(method, getter, js_name = perLine)]
    fn per_line(this: &Options) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn crlf(this: &Options) -> JsValue;
}

impl Options {
    pub(crate) fn parse(&self) -> Result<EncodeOptions, JsValue> {
        if !self.is_object() {
            return Err(js_sys::TypeError::new("the options must be an object").into());
        }
        let mut options = EncodeOptions::default();
        if let Some(mode) = given(&self.mode()) {
            let modes = [
                ("component", Mode::Component),
                ("uri", Mode::Uri),
                ("form", Mode::Form),
                ("rfc3986", Mode::Rfc3986),
            ];
            options.mode = choose("mode", &mode, &modes)?;
        }
        if let Some(label) = given(&self.charset()) {
            options.charset = Charset::for_label(&label)
                .map_err(|error| range_error("unknown-charset", &error.to_string()))?;
        }
        options.lower_hex = self.lower_hex().is_truthy();
        options.escape_all = self.escape_all().is_truthy();
        options.per_line = self.per_line().is_truthy();
        options.crlf = self.crlf().is_truthy();
        Ok(options)
    }
}

/// A value of the wrong type counts as an empty name, which is then refused.
fn given(value: &JsValue) -> Option<String> {
    (!value.is_null_or_undefined()).then(|| value.as_string().unwrap_or_default())
}

pub(crate) fn parse_direction(name: &str) -> Result<Direction, JsValue> {
    choose("direction", name, &[("encode", Direction::Encode), ("decode", Direction::Decode)])
}

pub(crate) fn choose<T: Copy>(
    option: &str,
    name: &str,
    choices: &[(&str, T)],
) -> Result<T, JsValue> {
    let chosen = choices.iter().find(|(known, _)| *known == name);
    chosen.map(|&(_, value)| value).ok_or_else(|| {
        let known: Vec<&str> = choices.iter().map(|&(known, _)| known).collect();
        let message = format!("unknown {option} \"{name}\": expected one of {}", known.join(", "));
        range_error("unknown-option", &message)
    })
}
