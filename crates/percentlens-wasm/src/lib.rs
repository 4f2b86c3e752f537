//! WebAssembly bindings of `percentlens`: conversion and UTF-16 offsets, and no rule of encoding.

mod arguments;
pub mod codec;
#[cfg(feature = "full")]
pub mod diagnose;
#[cfg(feature = "full")]
pub mod dialects;
mod offsets;
mod options;
mod results;
mod runs;
mod spans;
mod strings;
pub mod trace;
#[cfg(feature = "full")]
pub mod url;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn report_panics() {
    console_error_panic_hook::set_once();
}
