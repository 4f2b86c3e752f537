//! Tells bytes that are no text, such as a hash, from text in a legacy charset and from damaged UTF-8.

use super::cost::{BIT, Cost};
use super::ranking::costs_more_than;
use super::specimen::{Specimen, unescape};
use crate::codec::bytes::has_bad_escape;
use crate::codec::{ByteSet, Escaper};
use crate::text::holds;

/// Fewer bytes look like nothing in particular.
const SHORTEST: usize = 6;
/// Without a control among them, only their cost tells, and that needs more.
const SHORTEST_BY_COST: usize = 16;
/// No model of a language predicts random bytes, so they cost more bits than they have.
const RANDOM_BYTE: Cost = 8 * BIT;

/// The bytes that an encoded part spells, if they are no text.
pub(crate) fn binary_bytes(raw: &str) -> Option<Vec<u8>> {
    let is_graphic = || raw.bytes().all(|byte| byte.is_ascii_graphic());
    if !raw.contains('%') || !is_graphic() || has_bad_escape(raw.as_bytes()) {
        return None;
    }
    let bytes = unescape(raw);
    let bad: usize = bytes.utf8_chunks().map(|chunk| chunk.invalid().len()).sum();
    if bytes.len() < SHORTEST || 8 * bad < bytes.len() || holds(raw, "%FFFFFF") {
        return None;
    }
    // ISO-2022-JP and terminals put a bracket or a `$` after their escape.
    let is_control = |(at, &byte): (usize, &u8)| match byte {
        0x1B => !matches!(bytes.get(at + 1), Some(b'$' | b'(' | b'[')),
        _ => byte.is_ascii_control() && !b"\t\r\n".contains(&byte),
    };
    let may_be_random = bytes.len() >= SHORTEST_BY_COST && 3 * bad < 2 * bytes.len();
    let is_random = || may_be_random && costs_more_than(&Specimen::new(raw), RANDOM_BYTE);
    (bytes.iter().enumerate().any(is_control) || is_random()).then_some(bytes)
}

pub(crate) fn in_hex(bytes: &[u8]) -> String {
    Escaper { lower_hex: true, ..Escaper::new(ByteSet::EVERY_BYTE) }.escape(bytes).replace('%', "")
}
