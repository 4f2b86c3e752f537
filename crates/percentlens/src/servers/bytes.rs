//! Escapes to bytes, and bytes to text, as servers do it.

use crate::codec::{ByteSet, Escaper};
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

/// What a program makes of bytes that are not UTF-8.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum BadBytes {
    /// U+FFFD, as a browser writes it: three for the surrogate `ED A0 80`.
    Replace,
    /// One U+FFFD for a whole surrogate.
    ReplaceAsJava,
    /// PHP keeps the bytes. A string cannot, so they are shown as its `json_encode` shows them: one
    /// U+FFFD for a lead byte and the bytes that it announces.
    ReplaceAsPhp,
    /// They are escaped again: `E9` becomes the text `%E9`.
    Escape,
    /// The program keeps the bytes, and they are shown as `\xE9`.
    Show,
}

impl BadBytes {
    /// Decodes every escape of `text`.
    pub fn decode(self, text: &str) -> String {
        let (mut text, mut bytes) = (String::new(), &unescape(text.as_bytes())[..]);
        while let Some(chunk) = bytes.utf8_chunks().next() {
            text += chunk.valid();
            let [lead, rest @ ..] = &bytes[chunk.valid().len()..] else { break };
            let following = |most: u32, is_part: fn(&&u8) -> bool| {
                rest.iter().take(most as usize).take_while(is_part).count()
            };
            let skipped = match (self, lead) {
                (Self::ReplaceAsJava, 0xED) => following(2, |byte| matches!(byte, 0x80..=0xBF)),
                (Self::ReplaceAsPhp, 0xC2..=0xF4) => {
                    following(lead.leading_ones() - 1, |byte| matches!(byte, 0x7F..=0xC1 | 0xF5..))
                }
                _ => chunk.invalid().len() - 1,
            };
            match self {
                Self::Escape => text.extend(chunk.invalid().iter().map(|it| format!("%{it:02X}"))),
                Self::Show => text.extend(chunk.invalid().iter().map(|it| format!("\\x{it:02X}"))),
                _ => text.push(char::REPLACEMENT_CHARACTER),
            }
            bytes = &rest[skipped..];
        }
        text
    }
}
