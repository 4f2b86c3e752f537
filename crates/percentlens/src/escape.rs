//! Bytes to `%XX`.

use crate::{ByteSet, Mode};

/// Input bytes per pass through the stack buffer, which then stays in the first-level cache.
const BLOCK: usize = 256;
/// A power of two above `3 * BLOCK`, so that a mask proves each write to be in bounds.
const BUFFER: usize = 1024;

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
        self.escape_by_table(bytes)
    }

    /// Appends a few bytes. For a long text, [`Self::escape`] is faster.
    pub fn push(&self, bytes: &[u8], output: &mut String) {
        for &byte in bytes {
            let spelling = self.spelling(byte);
            output.extend(spelling[..spelling[3].into()].iter().map(|&ascii| char::from(ascii)));
        }
    }

    /// Up to three ASCII characters, then their number.
    fn spelling(&self, byte: u8) -> [u8; 4] {
        let digits = if self.lower_hex { b"0123456789abcdef" } else { b"0123456789ABCDEF" };
        if byte == b' ' && self.space_as_plus {
            [b'+', 0, 0, 1]
        } else if self.set.contains(byte) {
            [b'%', digits[usize::from(byte >> 4)], digits[usize::from(byte & 15)], 3]
        } else {
            [byte, 0, 0, 1]
        }
    }

    /// Writes four bytes for every input byte and advances by one or three, so the loop has no
    /// branch to mispredict.
    fn escape_by_table(&self, bytes: &[u8]) -> String {
        let table: [u32; 256] =
            std::array::from_fn(|byte| u32::from_le_bytes(self.spelling(byte as u8)));
        let changes: [bool; 256] = std::array::from_fn(|byte| table[byte] != byte as u32 | 1 << 24);
        let mut output = String::with_capacity(bytes.len() * 3);
        let mut buffer = [0; BUFFER + 4];
        let (blocks, rest) = bytes.as_chunks::<BLOCK>();
        for block in blocks {
            if keeps_all(&changes, block) {
                output.push_str(as_ascii(block));
                continue;
            }
            let mut length = 0;
            for &byte in block {
                let spelling = table[usize::from(byte)];
                buffer[length % BUFFER..][..4].copy_from_slice(&spelling.to_le_bytes());
                length += (spelling >> 24) as usize;
            }
            output.push_str(as_ascii(&buffer[..length]));
        }

        self.push(rest, &mut output);
        output
    }
}

fn as_ascii(spellings: &[u8]) -> &str {
    simdutf8::basic::from_utf8(spellings).expect("every spelling is ASCII")
}

/// Tests eight bytes to a branch, so that text with escapes fails early and text without runs fast.
fn keeps_all(changes: &[bool; 256], block: &[u8; BLOCK]) -> bool {
    let any_changes = |any: bool, &byte: &u8| any | changes[usize::from(byte)];
    block.as_chunks::<8>().0.iter().all(|group| !group.iter().fold(false, any_changes))
}
