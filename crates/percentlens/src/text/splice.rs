//! Replacements in a text.

use super::change::{changed, replaced};
use super::scan::span_in;
use super::span::Span;

/// One replacement in a text.
#[apply(record)]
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
        Self { span: self.span.shifted(by), ..self }
    }
}

/// `text` with each span replaced. The spans are in order, and do not overlap.
pub(crate) fn apply_all(
    text: &str,
    replacements: impl IntoIterator<Item = (Span, impl AsRef<str>)>,
) -> String {
    let (mut output, mut copied) = (String::with_capacity(text.len()), 0);
    for (span, replacement) in replacements {
        output.push_str(&text[copied..span.start]);
        output.push_str(replacement.as_ref());
        copied = span.end;
    }
    output + &text[copied..]
}

pub(crate) fn spliced(text: &str, splices: &[Splice]) -> String {
    apply_all(text, splices.iter().map(|splice| (splice.span, &splice.replacement)))
}

/// A slice of a text, and what takes its place.
pub(crate) type Edit<'a> = (&'a str, String);

/// `text` with `edits` made, which are slices of it in order.
pub(crate) fn edited(text: &str, edits: &[Edit]) -> String {
    apply_all(text, edits.iter().map(|(old, new)| (span_in(text, old), new)))
}
