/// What the text is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(rename_all = "lowercase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Subject {
    /// Text that is about to be encoded.
    Plain,
    /// Text that is about to be decoded, or a URL.
    Encoded,
}
