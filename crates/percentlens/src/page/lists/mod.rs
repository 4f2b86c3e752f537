//! What the page does with all the lines of a list.

mod problems;
mod row_charset;
mod table;
mod working;

pub use problems::{Survey, fix_all, survey};
use row_charset::row_choices;
pub use row_charset::row_key;
pub use working::{WorkingRow, working_row};

use super::{AnswerOptions, ReadOptions};
use crate::document::list::ListFormat;
use crate::lines::row::{Glance, Line};
use crate::text::{Span, Text, apply_all};

pub fn format_of(text: &str, options: &ReadOptions) -> ListFormat {
    let chosen = options.format.and_then(|format| ListFormat::chosen(text, format));
    chosen.unwrap_or_else(|| ListFormat::of(text))
}

pub fn rows_of(text: &str, format: &ListFormat) -> impl Iterator<Item = Span> {
    format.rows(text)
}

pub fn glance(line: &Text, format: &ListFormat, options: &ReadOptions) -> Glance {
    Line::read(line, format, &row_choices(line, options)).glance()
}

/// What can be made of a whole list.
#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(rename_all = "lowercase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum ListOutput {
    Decoded,
    /// A row with no URL, such as a header, stays as it is.
    Working,
    Table,
}

/// Unless it is a table, it has one row for each row, with the same line ends.
pub fn write_list(text: &Text, output: ListOutput, options: &AnswerOptions) -> String {
    let format = format_of(text.as_str(), &options.read);
    if output == ListOutput::Table {
        return table::table(text, &format, &options.read);
    }
    let write = |row: Text| match output {
        ListOutput::Working => working_row(row.as_str(), &format, &options.url)
            .map_or_else(|| row.as_str().to_owned(), |row| row.text),
        _ => Line::read(&row, &format, &row_choices(&row, &options.read)).decoded(),
    };
    let rows = format.rows(text.as_str()).map(|span| (span, write(text.slice(span))));
    apply_all(text.as_str(), rows).trim_start_matches('\u{FEFF}').to_owned()
}
