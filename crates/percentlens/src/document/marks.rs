//! Stretches of a text about which the user has said what they are.

use std::borrow::Cow;
use std::fmt;

use crate::text::{Span, apply_all};

/// The stretches of one text that are data, and those that are to stay as typed.
///
/// ```
/// use percentlens::Span;
/// use percentlens::url::{Marks, UrlOptions, to_url_with};
///
/// let text = "https://git.example/projects/acme/web?tag={{tag}}";
/// let mut options = UrlOptions::default();
/// options.marks = Marks::new(text, &[Span::new(29, 37)], &[Span::new(42, 49)]).unwrap();
/// let url = to_url_with(text, &options).unwrap();
/// assert_eq!(url.working, "https://git.example/projects/acme%2Fweb?tag={{tag}}");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    /// In order, and none of them empty.
    marks: Vec<Mark>,
}

/// One of the [`Marks`].
#[apply(record)]
#[derive(Copy)]
pub struct Mark {
    /// Where it stands.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub span: Span,
    /// Otherwise it stays as typed.
    pub is_data: bool,
}

/// Why some spans cannot be [`Marks`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MarkError {
    /// It ends before it starts, reaches past the text, or cuts through a character.
    OutOfRange(Span),
    /// The two share a character.
    Overlap(Span, Span),
}

impl fmt::Display for MarkError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let shown = |span: &Span| format!("[{}, {}]", span.start, span.end);
        formatter.write_str(&match self {
            Self::OutOfRange(span) => format!("the span {} is no stretch of the text", shown(span)),
            Self::Overlap(a, b) => format!("the spans {} and {} overlap", shown(a), shown(b)),
        })
    }
}

impl std::error::Error for MarkError {}

impl Marks {
    /// Each span of `data` is plain text in one part's value: all of it is escaped, `%` too. Each
    /// span of `keep` is left exactly as typed.
    ///
    /// # Errors
    ///
    /// If a span is no stretch of `text`, or two overlap.
    pub fn new(text: &str, data: &[Span], keep: &[Span]) -> Result<Self, MarkError> {
        let data = data.iter().map(|&span| Mark { span, is_data: true });
        let mut marks: Vec<Mark> =
            data.chain(keep.iter().map(|&span| Mark { span, is_data: false })).collect();
        if let Some(mark) = marks.iter().find(|mark| text.get(mark.span.range()).is_none()) {
            return Err(MarkError::OutOfRange(mark.span));
        }
        marks.retain(|mark| !mark.span.is_empty());
        marks.sort_by_cached_key(|mark| mark.span.start);
        match marks.windows(2).find(|pair| pair[0].span.end > pair[1].span.start) {
            Some(pair) => Err(MarkError::Overlap(pair[0].span, pair[1].span)),
            None => Ok(Self { marks }),
        }
    }

    pub(crate) fn all(&self) -> &[Mark] {
        &self.marks
    }

    /// Those that share a character with `span`, or stand on both sides of it if it is empty.
    pub(crate) fn touching(&self, span: Span) -> &[Mark] {
        let first = self.marks.partition_point(|mark| mark.span.end <= span.start);
        let end = self.marks.partition_point(|mark| mark.span.start < span.end);
        &self.marks[first..end.max(first)]
    }

    /// `text` with a letter for each byte of its data. This is what gets read, so no delimiter and
    /// no rule can act inside data, and every offset stays the same.
    pub(crate) fn masked<'a>(&self, text: &'a str) -> Cow<'a, str> {
        let data = self.marks.iter().filter(|mark| mark.is_data);
        let masks = data.map(|mark| (mark.span, "x".repeat(mark.span.range().len())));
        if self.marks.is_empty() { text.into() } else { apply_all(text, masks).into() }
    }
}
