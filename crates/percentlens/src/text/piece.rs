use std::ops::Deref;

use super::problem::{Problem, ProblemCode};
use super::span::Span;

/// The unit that encoding, decoding, the trace and the diagnoses all work in: one code point, one
/// faulty sequence or one shift sequence, with its bytes and its place in the input.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Piece {
    pub span: Span,
    pub bytes: Bytes,
    pub kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Character(char),
    /// Bytes that stand for no character, such as ISO-2022-JP's changes of state.
    Shift,
    Unmappable(char),
    LoneSurrogate(u16),
    BadEscape,
    /// Bytes that decode to this many U+FFFD.
    IllFormed(ProblemCode, u8),
}

impl Piece {
    /// A character that stands in the input as itself, with its UTF-8 bytes.
    #[inline]
    pub fn literal(start: usize, character: char) -> Self {
        let mut bytes = [0; 4];
        let length = character.encode_utf8(&mut bytes).len();
        Self {
            span: Span::new(start, start + length),
            bytes: Bytes::first(length, bytes),
            kind: Kind::Character(character),
        }
    }

    pub fn problem(&self) -> Option<Problem> {
        let code = match self.kind {
            Kind::Character(_) | Kind::Shift => return None,
            Kind::Unmappable(_) => ProblemCode::Unmappable,
            Kind::LoneSurrogate(_) => ProblemCode::LoneSurrogate,
            Kind::BadEscape => ProblemCode::BadEscape,
            Kind::IllFormed(code, _) => code,
        };
        Some(Problem { code, span: self.span })
    }

    /// The plain text that the piece stands for.
    pub fn characters(&self) -> impl Iterator<Item = char> + use<> {
        let (character, count) = match self.kind {
            Kind::Character(character) | Kind::Unmappable(character) => (character, 1),
            Kind::Shift => ('\0', 0),
            Kind::BadEscape => ('%', 1),
            Kind::LoneSurrogate(_) => (char::REPLACEMENT_CHARACTER, 1),
            Kind::IllFormed(_, count) => (char::REPLACEMENT_CHARACTER, count),
        };
        std::iter::repeat_n(character, count.into())
    }

    /// Appends [`Self::characters`], which `String::extend` takes twice as long over.
    #[inline]
    pub fn push_characters(&self, text: &mut String) {
        match self.kind {
            Kind::Character(character) => text.push(character),
            _ => text.extend(self.characters()),
        }
    }
}

/// Up to four bytes, which is the longest sequence of any charset, without an allocation.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Bytes {
    bytes: [u8; 4],
    length: u8,
}

impl Bytes {
    #[cfg(feature = "charsets")]
    pub fn new<'a>(bytes: impl IntoIterator<Item = &'a u8>) -> Self {
        let mut collected = Self::default();
        for (slot, &byte) in collected.bytes.iter_mut().zip(bytes) {
            *slot = byte;
            collected.length += 1;
        }
        collected
    }

    pub const fn first(length: usize, bytes: [u8; 4]) -> Self {
        Self { bytes, length: length as u8 }
    }
}

impl Deref for Bytes {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.bytes[..self.length.into()]
    }
}
