//! Escapes and the bytes that they spell, whatever the charset.

use super::{ByteSet, Escaper};
use crate::text::escape_at;

/// Decodes each escape whose byte `wanted` accepts. A `%` that starts no escape stays.
pub(crate) fn decode(text: &[u8], wanted: impl Fn(u8) -> bool) -> Vec<u8> {
    let (mut bytes, mut at) = (Vec::with_capacity(text.len()), 0);
    while let Some(&byte) = text.get(at) {
        let escaped = escape_at(text, at).filter(|&byte| wanted(byte));
        bytes.push(escaped.unwrap_or(byte));
        at += if escaped.is_some() { 3 } else { 1 };
    }
    bytes
}

pub(crate) fn unescape(text: &[u8]) -> Vec<u8> {
    decode(text, |_| true)
}

pub(crate) fn escape(bytes: &[u8], set: ByteSet) -> String {
    Escaper::new(set).escape(bytes)
}

/// For each `%`, the byte that it spells, or `None` if two hex digits do not follow it.
pub(crate) fn escapes(text: &[u8]) -> impl Iterator<Item = Option<u8>> {
    memchr::memchr_iter(b'%', text).map(|at| escape_at(text, at))
}

/// Whether some `%` starts no escape, as in `100%`.
pub(crate) fn has_bad_escape(text: &[u8]) -> bool {
    escapes(text).any(|byte| byte.is_none())
}
