//! How single bytes are written.

use super::mode::Mode;
use super::sets::ByteSet;

/// Input bytes per pass through the stack buffer, which then stays in the first-level cache.
pub(crate) const BLOCK: usize = 256;
/// A power of two above `3 * BLOCK`, so that a mask proves each write to be in bounds.
pub(crate) const BUFFER: usize = 1024;
/// With room for the widest write at its last offset.
pub(crate) type Buffer = [u8; BUFFER + 16];

/// One way of writing bytes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Escaper {
    pub set: ByteSet,
    pub space_as_plus: bool,
    pub lower_hex: bool,
}

impl Escaper {
    pub const fn new(set: ByteSet) -> Self {
        Self { set, space_as_plus: false, lower_hex: false }
    }

    pub const fn for_mode(mode: Mode) -> Self {
        Self { space_as_plus: matches!(mode, Mode::Form), ..Self::new(mode.escaped_set()) }
    }

    /// The same, but the ASCII bytes of `kept` stay as they are. A space that stays is not written as `+`.
    pub fn keeping(self, kept: ByteSet) -> Self {
        let space_as_plus = self.space_as_plus && !kept.contains(b' ');
        Self { set: self.set.minus(kept), space_as_plus, ..self }
    }

    /// Appends a few bytes. For a long text, [`Self::escape`] is faster.
    pub fn push(&self, bytes: &[u8], output: &mut String) {
        for &byte in bytes {
            let [first, high, low, length] = self.spelling(byte);
            output.push(first.into());
            if length == 3 {
                output.push(high.into());
                output.push(low.into());
            }
        }
    }

    pub fn digits(&self) -> &'static [u8; 16] {
        if self.lower_hex { b"0123456789abcdef" } else { b"0123456789ABCDEF" }
    }

    /// Up to three ASCII characters, then their number.
    pub fn spelling(&self, byte: u8) -> [u8; 4] {
        let digits = self.digits();
        if byte == b' ' && self.space_as_plus {
            [b'+', 0, 0, 1]
        } else if self.set.contains(byte) {
            [b'%', digits[usize::from(byte >> 4)], digits[usize::from(byte & 15)], 3]
        } else {
            [byte, 0, 0, 1]
        }
    }
}
