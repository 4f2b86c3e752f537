use crate::charset::Charset;
use crate::codec::{ByteSet, EncodeOptions};
use crate::text::{Kind, Piece, ProblemCode, utf8};

/// Why a step comes out as it does.
#[apply(record)]
#[derive(Default)]
pub struct Explanation {
    /// What the character is to a URL, which decides the modes that keep it.
    pub role: Option<CharacterRole>,
    /// Each byte's bits. Empty in a legacy charset, whose bytes come from a table.
    pub bits: Vec<ByteBits>,
    /// For each payload bit, highest first, the character that flipping it gives, if there is one.
    pub flips: Vec<Option<char>>,
    /// How many more bytes the lead byte announces.
    pub missing_bytes: usize,
    /// The lowest and the highest number that a faulty sequence could spell. The same if it is complete.
    pub spelled: Option<(u32, u32)>,
    /// The first and the last code point that take as many bytes in UTF-8 as this one.
    pub range: Option<(u32, u32)>,
    /// How each byte stands on the encoded side, in component mode. When decoding, an unescaped
    /// character is one item, however many bytes it has.
    pub spellings: Vec<String>,
    /// Each byte as an escape, whether or not it needs to be one.
    pub escapes: Vec<String>,
    /// The option that overrules what the role would give.
    pub decided_by: Option<DecidingOption>,
}

/// The options of [`EncodeOptions`] that can change what happens to a character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum DecidingOption {
    /// It is escaped, though some mode would keep it or write `+`.
    EscapeAll,
    /// It is a line break, and is kept.
    PerLine,
    /// It is not in the input, and completes a CR LF.
    Crlf,
}

impl DecidingOption {
    pub(super) fn of(piece: &Piece, options: &EncodeOptions) -> Option<Self> {
        match piece.kind {
            Kind::Character('\r' | '\n') if options.per_line => Some(Self::PerLine),
            Kind::Character(_) if piece.span.is_empty() => Some(Self::Crlf),
            Kind::Character(plain @ ' '..='~') if options.escape_all => (plain == ' '
                || !ByteSet::WHOLE_URL.contains(plain as u8))
            .then_some(Self::EscapeAll),
            _ => None,
        }
    }
}

/// A UTF-8 byte as binary digits.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ByteBits {
    /// The leading bits, which say what kind of byte it is.
    pub marker: String,
    /// The bits that come from the code point.
    pub payload: String,
}

/// The classes of characters that the modes tell apart.
#[apply(code)]
pub enum CharacterRole {
    /// A letter, a digit or one of `-._`, which every mode keeps.
    Unreserved,
    /// Unreserved, yet escaped by forms.
    Tilde,
    /// One of `!'()*`: reserved since RFC 3986, yet kept by JavaScript.
    Mark,
    /// A reserved character that `encodeURI` keeps.
    Delimiter,
    /// `[` or `]`: reserved since RFC 3986, yet escaped by `encodeURI`.
    Bracket,
    /// The space.
    Space,
    /// The sign that starts an escape.
    Percent,
    /// An ASCII control.
    Control,
    /// Other ASCII, which has no place in a URL.
    Excluded,
    /// Anything above U+007F.
    NonAscii,
}

impl CharacterRole {
    fn of(character: char) -> Self {
        let byte = character as u8;
        match character {
            '\u{80}'.. => Self::NonAscii,
            '~' => Self::Tilde,
            ' ' => Self::Space,
            '%' => Self::Percent,
            '[' | ']' => Self::Bracket,
            _ if character.is_ascii_control() => Self::Control,
            _ if !ByteSet::NOT_UNRESERVED.contains(byte) => Self::Unreserved,
            _ if !ByteSet::COMPONENT.contains(byte) => Self::Mark,
            _ if !ByteSet::WHOLE_URL.contains(byte) => Self::Delimiter,
            _ => Self::Excluded,
        }
    }
}

impl ByteBits {
    fn of(byte: u8) -> Self {
        let mut marker: String =
            (0..8).rev().map(|bit| char::from(b'0' + (byte >> bit & 1))).collect();
        let payload = marker.split_off(8.min(byte.leading_ones() as usize + 1));
        Self { marker, payload }
    }
}

impl Explanation {
    pub(super) fn of(piece: &Piece, charset: Charset) -> Self {
        let mut explanation = Self::default();
        if let Kind::Character(character) = piece.kind {
            explanation.role = Some(CharacterRole::of(character));
        }
        if charset != Charset::UTF_8
            || !matches!(piece.kind, Kind::Character(_) | Kind::IllFormed(..))
        {
            return explanation;
        }
        explanation.bits = piece.bytes.iter().map(|&byte| ByteBits::of(byte)).collect();
        match piece.kind {
            Kind::Character(character) => {
                let width: usize = explanation.bits.iter().map(|bits| bits.payload.len()).sum();
                let flip = |bit: usize| char::from_u32(u32::from(character) ^ 1 << bit);
                explanation.flips = (0..width).rev().map(flip).collect();
                explanation.range = Some(utf8::RANGES[character.len_utf8() - 1]);
            }
            Kind::IllFormed(ProblemCode::StrayContinuation | ProblemCode::InvalidByte, _) => {}
            _ => {
                explanation.missing_bytes =
                    utf8::announced_length(piece.bytes[0]) - piece.bytes.len();
                explanation.spelled = Some(spelled_range(piece, explanation.missing_bytes));
            }
        }
        explanation
    }
}

fn spelled_range(piece: &Piece, missing_bytes: usize) -> (u32, u32) {
    let unknown_bits = 6 * missing_bytes;
    let lowest = utf8::payload(&piece.bytes) << unknown_bits;
    let highest = lowest | ((1 << unknown_bits) - 1);
    // These lead bytes allow only part of what their bits could spell.
    match *piece.bytes {
        [0xE0] => (0x800, highest),
        [0xED] => (lowest, 0xD7FF),
        [0xF0] => (0x1_0000, highest),
        [0xF4] => (lowest, char::MAX.into()),
        _ => (lowest, highest),
    }
}
