//! Reads a list or a log: each line alone, with the URLs in it decoded and the rest left as it is.

pub(crate) mod row;

pub use crate::document::list::{ListFormat, ListKind};
pub use row::Row;

use crate::diagnose::Detail;
use crate::document::Choices;
use crate::text::Text;
use row::Line;

/// Which rows to give. Start from `LineOptions::default()` and set what differs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(default, rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct LineOptions {
    /// The index of the first row to give, from 0.
    pub first: usize,
    /// How many to give at most. The default is all.
    pub count: usize,
    /// Whether only the lines with an error or a warning count.
    pub only_problems: bool,
}

impl Default for LineOptions {
    fn default() -> Self {
        Self { first: 0, count: usize::MAX, only_problems: false }
    }
}

/// The result of [`read_lines`].
#[apply(record)]
pub struct Lines {
    /// How the rows were read.
    pub format: ListFormat,
    /// How many rows there are, given or not.
    pub total: usize,
    /// Those that were asked for.
    pub rows: Vec<Row>,
}

/// Reads each line alone, with its own guess of a charset. A line break at the very end starts no line.
///
/// ```
/// use percentlens::lines::read_lines;
///
/// let lines = read_lines("10:00 +0900 GET /c++?q=a+b\n\n/%E6%9D%B1%0A\n", &Default::default());
/// let texts: Vec<_> = lines.rows.iter().map(|row| &row.text).collect();
/// assert_eq!(texts, ["10:00 +0900 GET /c++?q=a b", "", "/東%0A"]);
/// ```
pub fn read_lines<'a>(text: impl Into<Text<'a>>, options: &LineOptions) -> Lines {
    let text = text.into();
    let format = ListFormat::of(text.as_str());
    let window = options.first..options.first.saturating_add(options.count);
    let (mut total, mut rows) = (0, Vec::new());
    for (index, span) in format.rows(text.as_str()).enumerate() {
        let original = text.slice(span);
        let line = || Line::read(&original, &format, Choices::NONE);
        if options.only_problems && line().problems().is_empty() {
            continue;
        }
        if window.contains(&total) {
            let (original, read) = (original.as_str().to_owned(), line());
            let findings = read.findings(Detail::Fixes);
            rows.push(Row { line: index + 1, original, text: read.decoded(), findings });
        }
        total += 1;
    }
    Lines { format, total, rows }
}
