//! Bytes to `%XX`.

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
use crate::simd::block_escaper;
use crate::{ByteSet, Mode};

/// Input bytes per pass through the stack buffer, which then stays in the first-level cache.
pub(crate) const BLOCK: usize = 256;
/// A power of two above `3 * BLOCK`, so that a mask proves each write to be in bounds.
pub(crate) const BUFFER: usize = 1024;
/// With room for the widest write at its last offset.
pub(crate) type Buffer = [u8; BUFFER + 16];

/// One way of writing bytes.
#[derive(Clone, Copy, Debug)]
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

    pub fn escape(&self, bytes: &[u8]) -> String {
        let mut output = String::new();
        if bytes.len() < BLOCK {
            self.push(bytes, &mut output);
            return output;
        }
        self.escape_blocks(bytes)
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

    fn escape_blocks(&self, bytes: &[u8]) -> String {
        let escape_block = block_escaper(self);
        let mut output = String::with_capacity(bytes.len() * 3);
        let mut buffer: Buffer = [0; BUFFER + 16];
        let (blocks, rest) = bytes.as_chunks();
        for block in blocks {
            let length = escape_block(block, &mut buffer);
            let escaped = simdutf8::basic::from_utf8(&buffer[..length]);
            output.push_str(escaped.expect("every spelling is ASCII"));
        }
        self.push(rest, &mut output);
        output
    }
}

/// Gives a function that escapes a block into a buffer, and says how long the result is.
#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
fn block_escaper(escaper: &Escaper) -> impl Fn(&[u8; BLOCK], &mut Buffer) -> usize {
    let table: [u32; 256] =
        std::array::from_fn(|byte| u32::from_le_bytes(escaper.spelling(byte as u8)));
    let changes: [bool; 256] = std::array::from_fn(|byte| table[byte] != byte as u32 | 1 << 24);
    move |block, buffer| {
        // Eight bytes to a branch, so that text with escapes fails early and text without runs fast.
        let any_changes = |any: bool, &byte: &u8| any | changes[usize::from(byte)];
        if block.as_chunks::<8>().0.iter().all(|group| !group.iter().fold(false, any_changes)) {
            buffer[..BLOCK].copy_from_slice(block);
            return BLOCK;
        }
        // Writing four bytes and advancing by one or three leaves no branch to mispredict.
        let mut length = 0;
        for &byte in block {
            let spelling = table[usize::from(byte)];
            buffer[length % BUFFER..][..4].copy_from_slice(&spelling.to_le_bytes());
            length += (spelling >> 24) as usize;
        }
        length
    }
}
