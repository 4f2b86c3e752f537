use crate::charset::Charset;
use crate::document::{Choices, Format, Locator};

/// How the page wants a text read.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(default))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ReadOptions {
    pub format: Option<Format>,
    #[cfg_attr(feature = "typescript", tsify(type = "string"))]
    pub charset: Option<Charset>,
    pub first: usize,
    pub count: Option<usize>,
    /// The page's, which breaks near ties between charsets.
    pub language: String,
    pub choices: Vec<CharsetChoice>,
}

/// The user's charset for one entry.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct CharsetChoice {
    pub locator: Locator,
    pub charset: Charset,
}

impl ReadOptions {
    pub(super) fn choices(&self) -> Choices {
        Choices {
            format: self.format,
            charset: self.charset,
            part_charsets: self.choices.iter().map(|it| (it.locator.clone(), it.charset)).collect(),
            reads_japanese: self.language == "ja",
        }
    }
}
