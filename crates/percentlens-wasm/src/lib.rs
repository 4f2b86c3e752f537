//! WebAssembly bindings of `percentlens`: conversion and UTF-16 offsets, and no rule of encoding.

#[cfg(feature = "light")]
mod boundary;
#[cfg(feature = "light")]
pub mod codec;
#[cfg(feature = "full")]
pub mod diagnose;
#[cfg(feature = "light")]
mod offsets;
#[cfg(feature = "light")]
pub mod options;
#[cfg(feature = "light")]
mod runs;
#[cfg(feature = "light")]
pub mod trace;
#[cfg(feature = "full")]
pub mod url;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn report_panics() {
    console_error_panic_hook::set_once();
}

/// The Unicode name of a code point, if it has one.
#[cfg(feature = "names")]
#[wasm_bindgen(js_name = characterName)]
pub fn character_name(code_point: u32) -> Option<String> {
    char::from_u32(code_point).and_then(percentlens::character_name)
}
