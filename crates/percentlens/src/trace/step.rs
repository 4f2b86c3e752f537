use crate::text::{ProblemCode, Span};

/// One code point, one faulty sequence, or one shift sequence of ISO-2022-JP.
#[apply(record)]
pub struct Step {
    /// Its place in the input. Empty for bytes that encoding adds: a shift, or the CR of CR LF.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub span: Span,
    /// The plain text it stands for: U+FFFD for a fault, nothing for a shift.
    pub text: String,
    /// Absent where the bytes spell none.
    pub code_point: Option<u32>,
    /// Its bytes in the charset.
    pub bytes: Vec<u8>,
    /// What it adds to the result.
    pub outputs: Outputs,
    /// What is wrong with it.
    pub problem: Option<ProblemCode>,
    /// Its place in what a reader sees as one character.
    pub grapheme: GraphemePlace,
}

/// A step's share of the result in each of the browser's modes.
#[apply(record)]
pub struct Outputs {
    /// For one value or path segment.
    pub component: String,
    /// For a whole URL.
    pub uri: String,
    /// For a form.
    pub form: String,
}

/// Where a code point stands in its extended grapheme cluster.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum GraphemePlace {
    /// It is the only one.
    Whole,
    /// The first of several.
    First,
    /// Between the first and the last.
    Middle,
    /// The last of several.
    Last,
}
