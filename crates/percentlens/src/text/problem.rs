use super::span::Span;

/// Something in the input that has no faithful encoding or decoding.
#[apply(record)]
#[derive(Copy)]
pub struct Problem {
    /// What is wrong.
    pub code: ProblemCode,
    /// The whole faulty sequence, even where it turns into several U+FFFD.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub span: Span,
}

/// The kinds of [`Problem`].
#[apply(code)]
pub enum ProblemCode {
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
    /// Half of a UTF-16 pair in the input itself.
    LoneSurrogate,
    /// A character that the chosen legacy charset cannot write. Only encoding meets these.
    Unmappable,
}
