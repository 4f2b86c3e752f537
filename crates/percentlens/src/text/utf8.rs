//! Reads one UTF-8 sequence and, unlike the standard library, says why a bad one is bad.

use super::problem::ProblemCode;

/// The first and the last code point that take one, two, three and four bytes.
#[cfg(feature = "trace")]
pub(crate) const RANGES: [(u32, u32); 4] =
    [(0, 0x7F), (0x80, 0x7FF), (0x800, 0xFFFF), (0x1_0000, 0x10_FFFF)];

pub(crate) const fn is_continuation(byte: u8) -> bool {
    byte & 0xC0 == 0x80
}

/// How many bytes the marker bits of `lead` announce. One for a byte that leads nothing.
pub(crate) const fn announced_length(lead: u8) -> usize {
    match lead {
        0xC0..=0xDF => 2,
        0xE0..=0xEF => 3,
        0xF0..=0xF4 => 4,
        _ => 1,
    }
}

/// The number that the payload bits of a sequence spell.
pub(crate) fn payload(sequence: &[u8]) -> u32 {
    sequence.iter().fold(0, |value, &byte| {
        let width = 7_u32.saturating_sub(byte.leading_ones());
        value << width | u32::from(byte) & ((1 << width) - 1)
    })
}

/// Reads the sequence that `bytes` (not empty) starts with: its length, and its character.
///
/// The narrow ranges of second bytes are those of table 3-7 in the Unicode Standard.
#[inline]
pub(crate) fn read_sequence(bytes: &[u8]) -> (usize, Result<char, ProblemCode>) {
    let announced = announced_length(bytes[0]);
    let following = bytes[1..].iter().take(announced - 1);
    let length = 1 + following.take_while(|&&byte| is_continuation(byte)).count();
    let character = match bytes[..length] {
        [0x80..=0xBF] => Err(ProblemCode::StrayContinuation),
        [0xC0 | 0xC1 | 0xF5..=0xFF] => Err(ProblemCode::InvalidByte),
        [0xC0 | 0xC1, _] | [0xE0, 0x80..=0x9F, ..] | [0xF0, 0x80..=0x8F, ..] => {
            Err(ProblemCode::Overlong)
        }
        [0xED, 0xA0..=0xBF, ..] => Err(ProblemCode::Surrogate),
        [0xF4, 0x90..=0xBF, ..] => Err(ProblemCode::OutOfRange),
        _ if length < announced => Err(ProblemCode::Truncated),
        _ => char::from_u32(payload(&bytes[..length])).ok_or(ProblemCode::OutOfRange),
    };
    (length, character)
}
