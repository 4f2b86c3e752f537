//! Encodes and decodes a short text in one buffer, with integers for arguments. It has no glue and
//! no serde, so it is small enough to come inside the page's script, and a call costs little.
//! `www/src/engine/quick.ts` is its other half.

use std::cell::RefCell;

use percentlens::page::decode_faultless;
use percentlens::{Mode, encode};

/// In the order of `MODES` in `quick.ts`.
const MODES: [Mode; 4] = [Mode::Component, Mode::Uri, Mode::Form, Mode::Rfc3986];

/// The buffer's size in bytes, which is `ROOM` in `quick.ts`.
const ROOM: usize = 9 * 1024;

thread_local! {
    static BUFFER: RefCell<[u8; ROOM]> = const { RefCell::new([0; ROOM]) };
}

/// Where the text goes in, and the result comes out.
#[unsafe(no_mangle)]
pub extern "C" fn buffer() -> *mut u8 {
    BUFFER.with(|buffer| buffer.as_ptr().cast())
}

/// Puts the result in the place of the buffer's first `length` bytes, and gives its length. It gives
/// -1 if the text has a fault or the result has no room: the larger modules say more.
#[unsafe(no_mangle)]
pub extern "C" fn convert(length: usize, decodes: bool, mode: usize) -> isize {
    let converted = BUFFER.with_borrow_mut(|buffer| {
        let (text, mode) = (str::from_utf8(buffer.get(..length)?).ok()?, *MODES.get(mode)?);
        let result = match decodes {
            true => decode_faultless(text, mode)?,
            false => encode(text, mode),
        };
        buffer.get_mut(..result.len())?.copy_from_slice(result.as_bytes());
        Some(result.len())
    });
    converted.map_or(-1, usize::cast_signed)
}
