//! Bytes to `%XX`, a block at a time.

use super::escaper::{BLOCK, BUFFER, Buffer, Escaper};
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
use super::simd::block_escaper;

impl Escaper {
    pub fn escape(&self, bytes: &[u8]) -> String {
        let mut output = String::new();
        if bytes.len() < BLOCK {
            self.push(bytes, &mut output);
            return output;
        }
        self.escape_blocks(bytes)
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
