use crate::ProblemCode;

/// The kinds of [`Finding`](super::Finding).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum FindingCode {
    /// Half of a UTF-16 pair in the input itself.
    LoneSurrogate,
    /// Text about to be encoded holds escapes already.
    AlreadyEncoded,
    /// A character that the chosen legacy charset cannot write.
    Unmappable,
    /// A line break inside an escape, or between the bytes of a character.
    LineWrapped,
    /// `%uXXXX`, as JavaScript's `escape()` writes.
    PercentU,
    /// The halves of a UTF-16 pair, each encoded as if it were a character.
    #[cfg_attr(feature = "serde", serde(rename = "cesu-8"))]
    Cesu8,
    /// A byte of a UTF-8 sequence that lost its `%`.
    MissingPercent,
    /// Bytes in a charset other than UTF-8.
    LegacyCharset,
    /// A delimiter such as `#`, `/` or `@` in a user name or password.
    UnescapedUserinfo,
    /// A `%` without two hex digits after it.
    BadEscape,
    /// A lead byte with too few continuation bytes.
    Truncated,
    /// A continuation byte with no lead byte.
    StrayContinuation,
    /// A character written in more bytes than it needs.
    Overlong,
    /// The bytes of a code point from U+D800 to U+DFFF.
    Surrogate,
    /// The bytes of a number above U+10FFFF.
    OutOfRange,
    /// A byte that never occurs in UTF-8, or a sequence that a legacy charset does not have.
    InvalidByte,
    /// `\u0026` or `\/`, left over from JSON.
    JsonEscaped,
    /// `&amp;`, left over from HTML.
    HtmlEscaped,
    /// Escapes that were escaped again.
    DoubleEncoded,
    /// UTF-8 that was read as windows-1252 or Shift_JIS.
    Mojibake,
    /// U+FFFD: the text that stood here is lost.
    ReplacementCharacter,
    /// A `#` that ends a `data:` URL early.
    FragmentCut,
    /// An inner URL whose parameters go to the outer one.
    UnescapedNestedUrl,
    /// A `+` that is meant as a plus and will be read as a space.
    PlusAsSpace,
    /// A `+` that is meant as a space and will be read as a plus.
    PlusNotSpace,
    /// An IPv6 host whose brackets `encodeURI` escapes.
    Ipv6Brackets,
    /// A character that cannot be seen, or looks like a plain space.
    Invisible,
    /// A letter and its accent written as two code points (NFD).
    Decomposed,
    /// A space or line break at either end.
    EdgeWhitespace,
    /// A character that browsers send as it is and strict servers refuse.
    NotRfc3986,
}

impl FindingCode {
    /// Every code. Findings of equal severity come in this order.
    pub const ALL: &[Self] = &[
        Self::LoneSurrogate,
        Self::AlreadyEncoded,
        Self::Unmappable,
        Self::LineWrapped,
        Self::PercentU,
        Self::Cesu8,
        Self::MissingPercent,
        Self::LegacyCharset,
        Self::UnescapedUserinfo,
        Self::BadEscape,
        Self::Truncated,
        Self::StrayContinuation,
        Self::Overlong,
        Self::Surrogate,
        Self::OutOfRange,
        Self::InvalidByte,
        Self::JsonEscaped,
        Self::HtmlEscaped,
        Self::DoubleEncoded,
        Self::Mojibake,
        Self::ReplacementCharacter,
        Self::FragmentCut,
        Self::UnescapedNestedUrl,
        Self::PlusAsSpace,
        Self::PlusNotSpace,
        Self::Ipv6Brackets,
        Self::Invisible,
        Self::Decomposed,
        Self::EdgeWhitespace,
        Self::NotRfc3986,
    ];
}

impl From<ProblemCode> for FindingCode {
    fn from(code: ProblemCode) -> Self {
        match code {
            ProblemCode::BadEscape => Self::BadEscape,
            ProblemCode::Truncated => Self::Truncated,
            ProblemCode::StrayContinuation => Self::StrayContinuation,
            ProblemCode::Overlong => Self::Overlong,
            ProblemCode::Surrogate => Self::Surrogate,
            ProblemCode::OutOfRange => Self::OutOfRange,
            ProblemCode::InvalidByte => Self::InvalidByte,
            ProblemCode::LoneSurrogate => Self::LoneSurrogate,
            ProblemCode::Unmappable => Self::Unmappable,
        }
    }
}
