#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]
#![warn(missing_docs)]

#[cfg(feature = "url")]
mod change;
mod charset;
mod decode;
mod dialects;
mod encode;
mod escape;
mod invisible;
#[cfg(feature = "url")]
#[cfg_attr(not(feature = "diagnose"), allow(dead_code))]
mod likelihood;
mod mode;
#[cfg(feature = "diagnose")]
mod order;
mod piece;
mod problem;
#[cfg(feature = "url")]
#[cfg_attr(not(feature = "diagnose"), allow(dead_code))]
mod scan;
mod sets;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd;
mod span;
mod text;
mod unescape;
#[cfg(feature = "diagnose")]
mod units;
mod utf8;

#[cfg(feature = "diagnose")]
pub mod diagnose;
#[cfg(feature = "diagnose")]
#[doc(hidden)]
pub mod differences;
#[cfg(feature = "diagnose")]
pub mod explain;
#[cfg(feature = "charsets")]
mod guess;
#[cfg(feature = "diagnose")]
pub mod lines;
#[cfg(feature = "diagnose")]
mod mishap;
#[cfg(feature = "diagnose")]
pub mod outline;
#[cfg(feature = "url")]
mod quoting;
#[cfg(feature = "diagnose")]
mod request;
#[cfg(feature = "diagnose")]
#[doc(hidden)]
pub mod runtimes;
#[cfg(feature = "trace")]
pub mod trace;
#[cfg(feature = "url")]
pub mod url;

pub use charset::{Charset, UnknownCharset};
pub use decode::{Decoded, decode, decode_bounded, decode_with};
pub use dialects::{DIALECTS, Dialect};
pub use encode::{EncodeOptions, encode, encode_with, encode_with_set};
#[cfg(feature = "charsets")]
pub use guess::{Guess, Hints, guess_charsets, guess_charsets_with};
pub use invisible::is_invisible;
pub use mode::Mode;
pub use problem::{Problem, ProblemCode};
pub use sets::ByteSet;
pub use span::Span;
pub use text::Text;
pub use unescape::contains_escape;

/// The Unicode name of a character. Controls, private use and unassigned code points have none.
///
/// ```
/// assert_eq!(percentlens::character_name('é').unwrap(), "LATIN SMALL LETTER E WITH ACUTE");
/// ```
#[cfg(feature = "names")]
pub fn character_name(character: char) -> Option<String> {
    unicode_names2::name(character).map(Iterator::collect)
}
