//! A table with commas, semicolons or tabs, as [RFC 4180](https://www.rfc-editor.org/rfc/rfc4180) has it.

use std::cell::RefCell;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::find::{Extent, find, is_encoded, is_one_url, may_hold_field, starts_url};
use crate::document::field::Field;
use crate::document::quote::Quote;
use crate::document::word::Word;
use crate::text::scan::{is_number, leading};

/// The least likely to stand in a URL or a sentence comes first.
pub(super) const SEPARATORS: [char; 3] = ['\t', ';', ','];

thread_local! {
    /// Building a reader takes longer than reading a row.
    static READERS: RefCell<[Reader; 3]> =
        RefCell::new(SEPARATORS.map(|separator| ReaderBuilder::new().delimiter(separator as u8).build()));
}

/// The cells, as written, of the row that `text` starts with.
pub(super) fn cells(text: &str, separator: char) -> Vec<&str> {
    READERS.with_borrow_mut(|readers| {
        let reader = &mut readers[SEPARATORS.iter().position(|&it| it == separator).unwrap_or(0)];
        reader.reset();
        let (mut cells, mut start, mut reached) = (Vec::new(), 0, 0);
        loop {
            let (result, read, _) = reader.read_field(&text.as_bytes()[reached..], &mut [0; 256]);
            reached += read;
            if let ReadFieldResult::Field { .. } = result {
                cells.push(&text[start..reached - read.min(1)]);
                start = reached;
            }
            if let ReadFieldResult::Field { record_end: true } | ReadFieldResult::End = result {
                return cells;
            }
        }
    })
}

fn inside_quotes(cell: &str) -> Option<&str> {
    cell.strip_prefix('"')?.strip_suffix('"')
}

/// The text of each cell of `row`, a slice of `input`.
pub(super) fn words<'a>(
    input: &str,
    row: &'a str,
    separator: char,
) -> impl Iterator<Item = Word<'a>> {
    cells(row, separator).into_iter().map(move |cell| match inside_quotes(cell) {
        Some(content) => Word::unescaped(input, content, Quote::QuotedCell, b"\"", |text| {
            ("\"".into(), if text.starts_with("\"\"") { 2 } else { 1 })
        }),
        None => Word::verbatim(input, cell, Quote::BareCell(separator)),
    })
}

/// A change may put quotes around a whole cell, so each holds one field at most.
pub(super) fn fields<'a>(input: &str, row: &'a str, separator: char) -> Vec<Field<'a>> {
    let words = words(input, row, separator).filter(|word| may_hold_field(&word.text));
    words.filter_map(|word| find(word, Extent::Cell).into_iter().next()).collect()
}

/// Whether the rows are a table with a column of URLs, and not URLs or sentences that hold the separator.
pub(super) fn is_table<'a>(rows: impl Iterator<Item = &'a str>, separator: char) -> bool {
    let rows: Vec<Vec<&str>> = rows.map(|row| cells(row, separator)).collect();
    let url_column = |row: &[&str]| row.iter().position(|cell| is_url_cell(cell));
    let Some(first) = rows.iter().position(|row| url_column(row).is_some()) else { return false };
    let (above, width) = (&rows[..first], rows[first].len());
    let body: Vec<&Vec<&str>> =
        rows[first..].iter().filter(|row| url_column(row).is_some()).collect();
    let is_quoted = |row: &&Vec<&str>| row.iter().any(|cell| inside_quotes(cell).is_some());
    if width == 1 || 5 * body.iter().filter(|row| row.len() == width).count() < 4 * body.len() {
        return width == 1
            && separator == ','
            && body.iter().any(is_quoted)
            && body.iter().all(|row| row.len() == 1);
    }
    // A URL in the first cell may simply go on, unless a later column is plainly something else.
    let stands_apart = |column: usize| {
        body.iter().filter(|row| row.len() == width).all(|row| {
            let last_value = row[0].rsplit(['=', '/', '@']).next().unwrap_or_default();
            kind_of(row[column]).is_some_and(|kind| Some(kind) != kind_of(last_value))
        })
    };
    separator == '\t'
        || above.iter().any(|row| row.len() == width)
        || body.iter().any(|row| {
            is_quoted(row)
                || row.iter().skip(1).any(|cell| cell.contains("://") && starts_url(cell.trim()))
        })
        || url_column(&rows[first]) > Some(0) && !rows[first][0].contains('=')
        || (1..width).any(stands_apart)
}

pub(super) fn is_url_cell(cell: &str) -> bool {
    let cell = inside_quotes(cell).unwrap_or(cell).trim();
    let is_file_path = matches!(cell.as_bytes(), [_, b':', b'\\', ..] | [b'\\', b'\\', ..]);
    is_one_url(cell) || is_file_path || !cell.contains(' ') && is_encoded(cell, Extent::Token)
}

#[derive(PartialEq)]
enum CellKind {
    Empty,
    Number,
    Date,
    Email,
}

fn kind_of(cell: &str) -> Option<CellKind> {
    let (cell, digits) = (cell.trim(), leading(cell.trim(), u8::is_ascii_digit));
    match () {
        () if cell.is_empty() => Some(CellKind::Empty),
        () if cell.contains(['&', '=', '?', '%']) => None,
        () if digits.len() == 4 && cell[4..].starts_with(['-', '/']) => Some(CellKind::Date),
        () if cell.trim_start_matches('-').split('.').all(is_number) => Some(CellKind::Number),
        () if cell.contains('@') => Some(CellKind::Email),
        () => None,
    }
}
