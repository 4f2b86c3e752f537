use super::mode::Mode;
use super::unescape::decode_faultless;
use crate::charset::Charset;
use crate::text::{
    Bytes, Kind, LoneSurrogate, Piece, Problem, ProblemCode, Span, Text, escape_at, utf8,
};

/// What decoding gives, however broken the input.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Decoded {
    /// A bad `%` stays as text, and bad bytes are U+FFFD, counted as the Encoding Standard does.
    pub text: String,
    /// In the order of the input. U+FFFD in `text` is no proof of one: `%EF%BF%BD` is valid.
    pub problems: Vec<Problem>,
    kept_surrogates: Vec<LoneSurrogate>,
}

impl Decoded {
    /// The text as JavaScript returns it: outside form mode, lone surrogates are still there.
    pub fn to_utf16(&self) -> Vec<u16> {
        let mut kept = self.kept_surrogates.iter().peekable();
        let mut units = Vec::with_capacity(self.text.len());
        for (offset, character) in self.text.char_indices() {
            match kept.next_if(|lone| lone.offset == offset) {
                Some(lone) => units.push(lone.unit),
                None => units.extend_from_slice(character.encode_utf16(&mut [0; 2])),
            }
        }
        units
    }
}

/// Collects the bytes that `text` spells, then reads them as UTF-8.
///
/// ```
/// use percentlens::{Mode, decode};
///
/// assert_eq!(decode("a+b%2f", Mode::Component).text, "a+b/");
/// assert_eq!(decode("a+b%2f", Mode::Uri).text, "a+b%2f");
/// assert_eq!(decode("a+b%2f", Mode::Form).text, "a b/");
/// ```
pub fn decode(text: &str, mode: Mode) -> Decoded {
    decode_with(text, mode, Charset::UTF_8)
}

/// Like [`decode`], in any charset. Unescaped ASCII counts as bytes, so it can be the second half
/// of a character; other unescaped characters stay as they are.
pub fn decode_with<'a>(text: impl Into<Text<'a>>, mode: Mode, charset: Charset) -> Decoded {
    decode_bounded(&text.into(), mode, charset, usize::MAX)
}

/// Like [`decode_with`], but lists only the first problems, of which there can be one for each byte.
pub fn decode_bounded(text: &Text, mode: Mode, charset: Charset, most_problems: usize) -> Decoded {
    let mut decoded = Decoded::default();
    if charset == Charset::UTF_8
        && text.lone_surrogates().next().is_none()
        && let Some(faultless) = decode_faultless(text.as_str(), mode)
    {
        decoded.text = faultless;
        return decoded;
    }
    for_each_piece(text, charset, &mut |piece| {
        if let Kind::LoneSurrogate(unit) = piece.kind
            && mode != Mode::Form
        {
            decoded.kept_surrogates.push(LoneSurrogate { offset: decoded.text.len(), unit });
        }
        if decoded.problems.len() < most_problems {
            decoded.problems.extend(piece.problem());
        }
        push_decoded(&piece, text.as_str(), mode, &mut decoded.text);
    });
    decoded
}

/// Decodes the characters that are `wanted`. The others stay as they are written, and so do bytes
/// that are not UTF-8.
pub(crate) fn decode_characters(text: &str, wanted: fn(char) -> bool) -> String {
    let mut output = String::with_capacity(text.len());
    for_each_piece(&text.into(), Charset::UTF_8, &mut |piece| match piece.kind {
        Kind::Character(character) if wanted(character) => output.push(character),
        _ => output.push_str(&text[piece.span.range()]),
    });
    output
}

/// Appends what `mode` makes of a piece of `input`.
pub(crate) fn push_decoded(piece: &Piece, input: &str, mode: Mode, output: &mut String) {
    let written = || &input[piece.span.range()];
    match (piece.kind, &*piece.bytes) {
        (Kind::Character('+'), _) if mode == Mode::Form && written() == "+" => output.push(' '),
        (Kind::Character(character), &[byte])
            if character == char::from(byte) && mode.keeps_escape_of(byte) =>
        {
            output.push_str(written());
        }
        _ => piece.push_characters(output),
    }
}

/// Cuts encoded text into pieces, which cover it without a gap. The cuts are the same in every mode.
pub(crate) fn for_each_piece(text: &Text, charset: Charset, visit: &mut dyn FnMut(Piece)) {
    #[cfg(feature = "charsets")]
    if charset != Charset::UTF_8 {
        return charset.for_each_decoded_piece(text, visit);
    }
    let _ = charset;
    for_each_utf8_piece(text, Span::new(0, text.as_str().len()), visit);
}

/// The pieces in `stretch`, whose ends must be cuts. UTF-8 needs nothing of what comes before one.
pub(crate) fn for_each_utf8_piece(text: &Text, stretch: Span, visit: &mut dyn FnMut(Piece)) {
    let input = text.as_str();
    let mut offset = stretch.start;
    while let Some(character) = input[offset..stretch.end].chars().next() {
        let piece = match character {
            '%' => escaped_piece(input.as_bytes(), offset),
            _ => text.literal_piece(offset, character),
        };
        offset = piece.span.end;
        visit(piece);
    }
}

fn escaped_piece(input: &[u8], start: usize) -> Piece {
    let Some(lead) = escape_at(input, start) else {
        return Piece { kind: Kind::BadEscape, ..Piece::literal(start, '%') };
    };
    if lead.is_ascii() {
        return Piece { span: Span::new(start, start + 3), ..Piece::literal(start, lead.into()) };
    }
    let (mut bytes, mut count) = ([lead, 0, 0, 0], 1);
    while count < utf8::announced_length(lead)
        && let Some(byte) = escape_at(input, start + 3 * count)
    {
        bytes[count] = byte;
        count += 1;
    }
    let (length, character) = utf8::read_sequence(&bytes[..count]);
    let kind = match character {
        Ok(character) => Kind::Character(character),
        // Only a truncated sequence could still have become valid, so only it counts as one.
        Err(ProblemCode::Truncated) => Kind::IllFormed(ProblemCode::Truncated, 1),
        Err(code) => Kind::IllFormed(code, length as u8),
    };
    Piece { span: Span::new(start, start + 3 * length), bytes: Bytes::first(length, bytes), kind }
}
