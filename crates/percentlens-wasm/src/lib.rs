//! WebAssembly bindings of `percentlens`: conversion and UTF-16 offsets, and no rule of encoding.

mod arguments;
pub mod codec;
#[cfg(feature = "full")]
pub mod diagnose;
#[cfg(feature = "full")]
pub mod explain;
#[cfg(feature = "full")]
pub mod lines;
mod offsets;
mod options;
#[cfg(feature = "full")]
pub mod outline;
#[cfg(feature = "full")]
mod read_options;
mod results;
mod runs;
#[cfg(feature = "full")]
pub mod runtimes;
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
