//! wasm-bindgen-test's runner, for Cargo to call with a compiled test.

use std::env;
use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    wasm_bindgen_cli::wasm_bindgen_test_runner::run_cli_with_args(env::args_os())?;
    Ok(())
}
