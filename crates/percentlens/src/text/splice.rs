//! Replacements in a text.

use super::change::{changed, replaced};
use super::span::Span;

/// One replacement in a text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Splice {
    /// What goes, in the text that was edited.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub span: Span,
    /// What takes its place.
    pub replacement: String,
}

impl Splice {
    /// The edited text.
    ///
    /// # Panics
    ///
    /// If the span does not fit `text`, which then is not the text that was edited.
    pub fn apply(&self, text: &str) -> String {
        replaced(text, self.span, &self.replacement)
    }

    pub(crate) fn new(span: Span, replacement: String) -> Self {
        Self { span, replacement }
    }

    /// The smallest splice that turns `old` into `new`.
    pub(crate) fn between(old: &str, new: &str) -> Self {
        let [removed, added] = changed(old, new);
        Self::new(removed, new[added.range()].to_owned())
    }

    pub(crate) fn shifted(self, by: usize) -> Self {
        Self { span: Span::new(self.span.start + by, self.span.end + by), ..self }
    }
}

/// The splices are in order, and do not overlap.
pub(crate) fn apply_all(input: &str, splices: &[Splice]) -> String {
    let (mut output, mut copied) = (String::with_capacity(input.len()), 0);
    for Splice { span, replacement } in splices {
        output.extend([&input[copied..span.start], replacement]);
        copied = span.end;
    }
    output + &input[copied..]
}
