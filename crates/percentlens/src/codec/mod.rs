//! Encoding and decoding.

pub mod bytes;
pub mod decode;
pub mod dialects;
pub mod encode;
mod escape;
pub mod escaper;
pub mod keep;
pub mod mode;
pub mod sets;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd;
pub mod unescape;

// Other layers import from here, so that they need not know which file holds what.
pub(crate) use decode::{decode, decode_with, push_decoded};
pub(crate) use encode::{EncodeOptions, encode, encode_by, encode_exactly};
pub(crate) use {escaper::*, mode::*, sets::*, unescape::*};
