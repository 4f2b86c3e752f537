//! A list or a log. Its format is decided once, from its start, and its rows are read on demand.

pub mod find;
pub(super) mod logs;
mod table;

use std::cmp::Reverse;

use super::{Field, Format, Quote, Word, trim};
use crate::document::list::find::{Extent, is_one_url};
use crate::text::{Span, find_any, span_in, strip_prefix};

/// How many lines at the start of a list decide its format.
pub(crate) const SAMPLE: usize = 200;

/// What a list is.
#[apply(code)]
#[derive(Default)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize))]
pub enum ListKind {
    /// URLs, encoded values, or any text that holds some.
    #[default]
    Lines,
    /// A table, with commas, semicolons or tabs.
    Csv,
    /// JSON on each line.
    JsonLines,
    /// The common or the combined log format, as nginx and Apache write it.
    AccessLog,
    /// A log with a `#Fields` line, as IIS and CloudFront write it.
    W3cLog,
}

/// How the rows of a list are read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct ListFormat {
    /// What it is.
    pub kind: ListKind,
    /// That of a table.
    pub separator: Option<char>,
    /// The names in a W3C log's `#Fields`, or the header of a list that has one column.
    pub columns: Vec<String>,
}

/// The user's name for each kind of list.
const FORMATS: [(Format, ListKind, Option<char>); 7] = [
    (Format::Lines, ListKind::Lines, None),
    (Format::Commas, ListKind::Csv, Some(',')),
    (Format::Semicolons, ListKind::Csv, Some(';')),
    (Format::Tabs, ListKind::Csv, Some('\t')),
    (Format::JsonLines, ListKind::JsonLines, None),
    (Format::AccessLog, ListKind::AccessLog, None),
    (Format::W3cLog, ListKind::W3cLog, None),
];

impl ListFormat {
    /// The one place where a list's format is guessed.
    pub(crate) fn of(text: &str) -> Self {
        let of_kind = |kind| Self { kind, ..Self::default() };
        let lines = Self::default().rows(text).map(|span| text[span.range()].trim());
        let sample: Vec<&str> = lines.filter(|line| !line.is_empty()).take(SAMPLE).collect();
        let are_most = |test: fn(&str) -> bool| {
            2 * sample.iter().filter(|line| test(line) && !is_one_url(line)).count()
                >= sample.len().max(1)
        };
        if let Some(names) = sample.iter().find_map(|line| strip_prefix(line, "#Fields:")) {
            let columns = names.split_whitespace().map(String::from).collect();
            return Self { columns, ..of_kind(ListKind::W3cLog) };
        }
        if are_most(logs::is_json) {
            return of_kind(ListKind::JsonLines);
        }
        if are_most(|line| logs::from_request(line).is_some()) {
            return of_kind(ListKind::AccessLog);
        }
        let table = |separator| {
            let format = Self { separator: Some(separator), ..of_kind(ListKind::Csv) };
            let rows = format.rows(text).map(|span| &text[span.range()]);
            let rows = rows.filter(|row| !row.trim().is_empty()).take(SAMPLE);
            Some((Reverse(table::fit(rows, separator)?), format))
        };
        // A column of quoted cells is a table too, though it has no comma.
        let has_quoted_row = sample.iter().any(|line| line.starts_with('"'));
        let is_used =
            |&it: &char| sample.iter().any(|line| line.contains(it)) || it == ',' && has_quoted_row;
        let tables = table::SEPARATORS.into_iter().filter(is_used).filter_map(table);
        if let Some((_, best)) = tables.min_by_key(|(fit, _)| *fit) {
            return best;
        }
        let header = sample.first().filter(|line| Self::default().fields(text, line).is_empty());
        Self { columns: Vec::from_iter(header.map(|name| name.to_string())), ..Self::default() }
    }

    /// The list that the user says `text` is. `None` if `format` is no list.
    pub(crate) fn chosen(text: &str, format: Format) -> Option<Self> {
        let (_, kind, separator) = FORMATS.into_iter().find(|(name, ..)| *name == format)?;
        let guess = Some(Self::of(text)).filter(|it| (it.kind, it.separator) == (kind, separator));
        Some(guess.unwrap_or(Self { kind, separator, columns: Vec::new() }))
    }

    /// The choice that gives this format.
    pub(crate) fn name(&self) -> Option<Format> {
        Some(FORMATS.iter().find(|it| (it.1, it.2) == (self.kind, self.separator))?.0)
    }

    /// Whether its rows are likely to be pasted into a spreadsheet.
    pub(crate) fn is_table(&self) -> bool {
        self.separator.is_some() || self.kind == ListKind::Lines && !self.columns.is_empty()
    }

    /// Where each row stands. LF, CR LF and CR end one, unless a table has them in quotes. A BOM
    /// belongs to none.
    pub(crate) fn rows<'a>(&self, text: &'a str) -> impl Iterator<Item = Span> + use<'a> {
        let mut start = text.len() - text.trim_start_matches('\u{FEFF}').len();
        let separator = self.separator;
        std::iter::from_fn(move || {
            let rest = text.get(start..).filter(|rest| !rest.is_empty())?;
            let length = match (find_any(rest, b"\r\n"), separator) {
                (line, Some(separator)) if rest[..line].contains('"') => {
                    span_in(rest, table::cells(rest, separator).last()?).end
                }
                (line, _) => line,
            };
            let row = Span::new(start, start + length);
            start = row.end + if rest[length..].starts_with("\r\n") { 2 } else { 1 };
            Some(row)
        })
    }

    /// The fields of `row`, a slice of `input`, in order.
    pub(crate) fn fields<'a>(&self, input: &str, row: &'a str) -> Vec<Field<'a>> {
        let line = &row[trim(row).range()];
        match (self.kind, self.separator) {
            (_, Some(separator)) => table::fields(input, row, separator),
            (ListKind::W3cLog, _) => logs::w3c_fields(input, line, self),
            (ListKind::JsonLines, _) if !is_one_url(line) => {
                logs::in_strings(input, line, Quote::Json)
            }
            (ListKind::AccessLog, _) if !is_one_url(line) => {
                logs::in_strings(input, logs::from_request(line).unwrap_or(line), Quote::AccessLog)
            }
            _ => logs::urls_in(input, logs::line_word(input, line), Extent::Line),
        }
    }

    /// What may be a URL or a file's path as it was typed: each cell of a table, a whole line, or a log's fields.
    pub(crate) fn cells<'a>(&self, row: &'a str) -> Vec<Field<'a>> {
        match (self.kind, self.separator) {
            (_, Some(separator)) => table::typed_urls(row, separator),
            (ListKind::Lines, _) => vec![Field::url(Word::verbatim(row, row, Quote::None))],
            _ => self.fields(row, row),
        }
    }

    /// CloudFront escapes its columns once more. Decoded text is written without that.
    pub(crate) fn escapes_again(&self) -> bool {
        self.columns.iter().any(|name| name.starts_with("x-edge-"))
    }
}
