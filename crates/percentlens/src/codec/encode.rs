use super::escaper::Escaper;
use super::keep::Keep;
use super::mode::Mode;
use super::sets::ByteSet;
use crate::charset::Charset;
use crate::text::{Kind, Piece, Problem, Span, Text};

/// How to encode. Start from `EncodeOptions::default()` and set what differs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(default, rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct EncodeOptions {
    /// Which characters stay as they are.
    pub mode: Mode,
    /// Which bytes a character becomes. One that it lacks is written as a form writes it:
    /// `&#128512;`, escaped.
    pub charset: Charset,
    /// Write `%c3`, not `%C3`.
    pub lower_hex: bool,
    /// Escape letters and digits too, and write a form's space as `%20`.
    pub escape_all: bool,
    /// Encode each line on its own, and keep the line breaks between them.
    pub per_line: bool,
    /// Make every line break CR LF first, as a submitted form does and `URLSearchParams` does not.
    pub crlf: bool,
    /// These ASCII characters stay too, as with Python's `safe=`.
    #[cfg_attr(feature = "typescript", tsify(type = "string"))]
    pub keep: Keep,
}

impl EncodeOptions {
    pub(crate) fn escaper(&self) -> Escaper {
        let mut escaper = match self.escape_all {
            true => Escaper::new(ByteSet::EVERY_BYTE),
            false => Escaper::for_mode(self.mode),
        };
        escaper.lower_hex = self.lower_hex;
        if self.per_line {
            escaper.set = escaper.set.without(b"\r\n");
        }
        escaper.keeping(self.keep.0)
    }
}

/// Percent-encodes the UTF-8 bytes of `text`.
///
/// ```
/// use percentlens::{Mode, encode};
///
/// assert_eq!(encode("a b/~*", Mode::Component), "a%20b%2F~*");
/// assert_eq!(encode("a b/~*", Mode::Uri), "a%20b/~*");
/// assert_eq!(encode("a b/~*", Mode::Form), "a+b%2F%7E*");
/// assert_eq!(encode("a b/~*", Mode::Rfc3986), "a%20b%2F~%2A");
/// ```
pub fn encode(text: &str, mode: Mode) -> String {
    Escaper::for_mode(mode).escape(text.as_bytes())
}

/// Like [`encode`], with options.
///
/// # Errors
///
/// The first lone surrogate, where `encodeURIComponent` throws. Form mode writes U+FFFD for it, as
/// `URLSearchParams` does. A `&str` never fails.
///
/// ```
/// let mut options = percentlens::EncodeOptions::default();
/// options.lower_hex = true;
/// assert_eq!(percentlens::encode_with("é", &options).unwrap(), "%c3%a9");
/// ```
pub fn encode_with<'a>(
    text: impl Into<Text<'a>>,
    options: &EncodeOptions,
) -> Result<String, Problem> {
    let text = text.into();
    let first_lone = text.lone_surrogates().next();
    match first_lone {
        Some(problem) if options.mode != Mode::Form => Err(problem),
        _ => Ok(encode_by(options.escaper(), &text, options)),
    }
}

/// `None` if the charset lacks a character.
pub(crate) fn encode_exactly(text: &str, escaper: Escaper, charset: Charset) -> Option<String> {
    let options = EncodeOptions { charset, ..EncodeOptions::default() };
    let mut spelling = Some(String::new());
    for_each_piece(&text.into(), &options, &mut |piece| match &mut spelling {
        Some(_) if matches!(piece.kind, Kind::Unmappable(_)) => spelling = None,
        Some(spelling) => push_encoded(&piece, escaper, spelling),
        None => {}
    });
    spelling
}

pub(crate) fn encode_by(escaper: Escaper, text: &Text, options: &EncodeOptions) -> String {
    if options.charset.for_encoding() == Charset::UTF_8 && !options.crlf {
        return escaper.escape(text.as_str().as_bytes());
    }
    let mut output = String::new();
    for_each_piece(text, options, &mut |piece| push_encoded(&piece, escaper, &mut output));
    output
}

pub(crate) fn push_encoded(piece: &Piece, escaper: Escaper, output: &mut String) {
    let number = match piece.kind {
        Kind::Unmappable(character) => character,
        Kind::LoneSurrogate(_) if piece.bytes.is_empty() => char::REPLACEMENT_CHARACTER,
        _ => return escaper.push(&piece.bytes, output),
    };
    // The URL Standard escapes the reference's punctuation even where the set would keep it.
    let escaper = Escaper { set: escaper.set.with(b"&#;"), ..escaper };
    escaper.push(format!("&#{};", u32::from(number)).as_bytes(), output);
}

/// Cuts plain text into pieces. Bytes that no character of the input stands for get an empty span.
pub(crate) fn for_each_piece(text: &Text, options: &EncodeOptions, visit: &mut dyn FnMut(Piece)) {
    #[cfg(feature = "charsets")]
    if options.charset.for_encoding() != Charset::UTF_8 {
        let mut encoder =
            crate::charset::encoder::PieceEncoder::new(options.charset, options.per_line);
        for_each_character(text, options, &mut |piece| encoder.push(piece, visit));
        return encoder.finish(text.as_str().len(), visit);
    }
    for_each_character(text, options, visit);
}

fn for_each_character(text: &Text, options: &EncodeOptions, visit: &mut dyn FnMut(Piece)) {
    let input = text.as_str();
    let added = |at: usize, character: char| Piece {
        span: Span::new(at, at),
        ..Piece::literal(at, character)
    };
    for (offset, character) in input.char_indices() {
        if options.crlf && character == '\n' && !input[..offset].ends_with('\r') {
            visit(added(offset, '\r'));
        }
        visit(text.literal_piece(offset, character));
        if options.crlf && character == '\r' && !input[offset + 1..].starts_with('\n') {
            visit(added(offset + 1, '\n'));
        }
    }
}
