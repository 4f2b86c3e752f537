//! Legacy decoding, one byte at a time, so that each character keeps its place in the input.

use encoding_rs::{Decoder, DecoderResult, ISO_2022_JP, REPLACEMENT, UTF_16BE, UTF_16LE};

use super::Charset;
use crate::text::{Bytes, Kind, Piece, ProblemCode, Span, Text, escape_at};

impl Charset {
    pub(crate) fn for_each_decoded_piece(self, text: &Text, visit: &mut dyn FnMut(Piece)) {
        let input = text.as_str();
        let decoder = self.encoding.new_decoder_without_bom_handling();
        let mut decoder = PieceDecoder { decoder, pending: Vec::new(), offset: 0, visit };
        let mut offset = 0;
        while let Some(character) = input[offset..].chars().next() {
            if let Some(byte) = escape_at(input.as_bytes(), offset) {
                offset += 3;
                decoder.push(byte, offset);
            } else if character.is_ascii() {
                offset += 1;
                decoder.push(character as u8, offset);
            } else {
                decoder.finish();
                (decoder.visit)(text.literal_piece(offset, character));
                offset += character.len_utf8();
                decoder.offset = offset;
            }
        }
        decoder.finish();
    }
}

struct PieceDecoder<'a> {
    decoder: Decoder,
    /// Bytes that are in no piece yet, each with the end of its spelling in the input.
    pending: Vec<(u8, usize)>,
    /// The end of the last piece.
    offset: usize,
    visit: &'a mut dyn FnMut(Piece),
}

impl PieceDecoder<'_> {
    fn push(&mut self, byte: u8, end: usize) {
        loop {
            let (result, read, character) = self.run(&[byte], false);
            if read == 1 {
                self.pending.push((byte, end));
            }
            if let DecoderResult::Malformed(_, read_ahead) = result {
                self.emit_malformed(ProblemCode::InvalidByte, read_ahead);
            } else if character[0].is_some() {
                // Four Big5 sequences decode to two code points; the second gets no bytes.
                for character in character.into_iter().flatten() {
                    self.emit(self.pending.len(), Kind::Character(character));
                }
            } else if self.has_read_shift() {
                self.emit(self.pending.len(), Kind::Shift);
            }
            if read == 1 {
                return;
            }
        }
    }

    fn finish(&mut self) {
        while let (DecoderResult::Malformed(_, read_ahead), ..) = self.run(&[], true) {
            self.emit_malformed(ProblemCode::Truncated, read_ahead);
        }
        self.decoder = self.decoder.encoding().new_decoder_without_bom_handling();
    }

    fn has_read_shift(&self) -> bool {
        let encoding = self.decoder.encoding();
        encoding == REPLACEMENT || encoding == ISO_2022_JP && self.pending.len() == 3
    }

    fn run(&mut self, bytes: &[u8], last: bool) -> (DecoderResult, usize, [Option<char>; 2]) {
        let mut units = [0; 4];
        let (result, read, written) =
            self.decoder.decode_to_utf16_without_replacement(bytes, &mut units, last);
        let mut characters = char::decode_utf16(units[..written].iter().copied()).flatten();
        (result, read, [characters.next(), characters.next()])
    }

    /// The decoder may have read past the fault. It gives the character it found there on its next call.
    fn emit_malformed(&mut self, code: ProblemCode, read_ahead: u8) {
        let faulty = match self.pending.len().saturating_sub(read_ahead.into()) {
            // Two ISO-2022-JP shifts in a row: the first is at fault, but is already a piece.
            0 => self.pending.len(),
            faulty => faulty,
        };
        self.emit(faulty, Kind::IllFormed(code, 1));
        if self.pending.is_empty() {
            return;
        }
        let is_utf16 = [UTF_16LE, UTF_16BE].contains(&self.decoder.encoding());
        match self.run(&[], false) {
            (DecoderResult::Malformed(..), ..) => self.emit(1, Kind::IllFormed(code, 1)),
            (_, _, [Some(character), _]) => {
                self.emit(1 + usize::from(is_utf16), Kind::Character(character));
            }
            _ => {}
        }
    }

    fn emit(&mut self, count: usize, kind: Kind) {
        let taken = &self.pending[..count.min(self.pending.len())];
        let span = Span::new(self.offset, taken.last().map_or(self.offset, |&(_, end)| end));
        let bytes = Bytes::new(taken.iter().map(|(byte, _)| byte));
        let is_bare_percent = kind == Kind::Character('%') && span.range().len() == 1;
        self.pending.drain(..taken.len());
        self.offset = span.end;
        let kind = if is_bare_percent { Kind::BadEscape } else { kind };
        (self.visit)(Piece { span, bytes, kind });
    }
}
