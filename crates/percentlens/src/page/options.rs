use crate::charset::Charset;
use crate::diagnose::options::DiagnoseOptions;
use crate::guess::hints::Hints;
use crate::outline::entry::{Locator, OutlineOptions};

/// How the page wants a text read.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(default))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ReadOptions {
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
    #[cfg_attr(feature = "typescript", tsify(type = "string"))]
    pub charset: Charset,
}

impl ReadOptions {
    pub fn for_outline(&self) -> OutlineOptions {
        let default = OutlineOptions::default();
        OutlineOptions {
            charset: self.charset,
            first: self.first,
            count: self.count.unwrap_or(default.count),
            hints: Hints { chosen: None, ..self.hints() },
            choices: self
                .choices
                .iter()
                .map(|choice| (choice.locator.clone(), choice.charset))
                .collect(),
        }
    }

    pub fn for_findings(&self) -> DiagnoseOptions {
        let charset = self.charset.unwrap_or_default();
        DiagnoseOptions { charset, hints: self.hints(), shows_changes: true, skips_fixes: false }
    }

    /// A finding knows no entries, so the latest choice stands for all.
    pub fn hints(&self) -> Hints {
        let chosen = self.choices.last().map(|choice| choice.charset);
        Hints { reads_japanese: self.language == "ja", chosen, neighbours: None }
    }
}
