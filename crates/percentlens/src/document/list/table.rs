//! A table with commas, semicolons or tabs, as [RFC 4180](https://www.rfc-editor.org/rfc/rfc4180) has it.

use std::cell::RefCell;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::find::{Extent, fills, find, is_encoded, may_hold_field, starts_url};
use crate::document::{Field, Quote, Word, inside_quotes};
use crate::text::{is_number, leading};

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

/// The text of each cell of `row`, a slice of `input`.
fn words<'a>(input: &str, row: &'a str, separator: char) -> impl Iterator<Item = Word<'a>> {
    cells(row, separator).into_iter().map(move |cell| match inside_quotes(cell) {
        Some(content) => Word::unescaped(input, content, Quote::QuotedCell, b"\"", |text| {
            ("\"".into(), if text.starts_with("\"\"") { 2 } else { 1 })
        }),
        None => Word::verbatim(input, cell, Quote::BareCell(separator)),
    })
}

pub(super) fn fields<'a>(input: &str, row: &'a str, separator: char) -> Vec<Field<'a>> {
    let words = words(input, row, separator).filter(|word| may_hold_field(&word.text));
    words.flat_map(|word| find(word, Extent::Cell)).collect()
}

/// Each cell that is a URL or a file's path, and the URLs with a scheme among the words of any other.
pub(super) fn typed_urls(row: &str, separator: char) -> Vec<Field<'_>> {
    let in_cell = |word| {
        let whole = Field::url(Word::clone(&word));
        let inside = find(word, Extent::Cell).into_iter().filter(|url| url.text().contains("://"));
        if is_url_cell(whole.text()) { vec![whole] } else { inside.collect() }
    };
    words(row, row, separator).flat_map(in_cell).collect()
}

/// How well `separator` makes a table of the rows: whether a header shows it, and then in how many
/// rows it cuts a URL out cleanly. `None` if they are URLs or sentences that only hold the separator.
pub(super) fn fit<'a>(
    rows: impl Iterator<Item = &'a str>,
    separator: char,
) -> Option<(bool, usize)> {
    let rows: Vec<Vec<&str>> = rows.map(|row| cells(row, separator)).collect();
    // `Hi Jo,` is no header, so under it a URL must be a whole cell.
    let is_prose =
        rows.first()?.iter().skip(1).any(|cell| cell.is_empty() || cell.starts_with(' '));
    let has_url = |row: &Vec<&str>| {
        row.iter().any(|cell| is_url_cell(cell) || !is_prose && cell.contains("://"))
    };
    let (above, body) = rows.split_at(rows.iter().position(has_url)?);
    let body: Vec<&Vec<&str>> = body.iter().filter(|row| has_url(row)).collect();
    // A title may stand above the header, and a row may leave out its last cells.
    let columns = above.iter().map(Vec::len).max().unwrap_or(0);
    let fitting = body.iter().filter(|row| (2..=columns).contains(&row.len())).count();
    let has_header = 2 * fitting >= body.len();
    let clean = body.iter().filter(|row| row.iter().any(|cell| starts_url(content(cell)))).count();
    (has_header || rows_show_table(&body, separator, columns)).then_some((has_header, clean))
}

/// For rows with URLs that no header fits. `columns` is how many cells the lines above them have.
fn rows_show_table(body: &[&Vec<&str>], separator: char, columns: usize) -> bool {
    let width = body[0].len();
    let is_even = 5 * body.iter().filter(|row| row.len() == width).count() >= 4 * body.len();
    let is_quoted = body.iter().copied().flatten().any(|cell| inside_quotes(cell).is_some());
    let url_column = body[0].iter().position(|cell| is_url_cell(cell));
    // A URL in the first cell may simply go on, unless a later column is plainly something else.
    let stands_apart = |column: usize| {
        let rows = || body.iter().filter(|row| row.len() == width);
        rows().any(|row| row[column].contains("://") && starts_url(row[column].trim()))
            || rows().all(|row| {
                let last_value = row[0].rsplit(['=', '/', '@']).next().unwrap_or_default();
                kind_of(row[column]).is_some_and(|kind| Some(kind) != kind_of(last_value))
            })
    };
    match () {
        () if !is_even || url_column.is_none() => false,
        () if width == 1 => separator == ',' && is_quoted && body.iter().all(|row| row.len() == 1),
        () if separator == '\t' || is_quoted => true,
        () if url_column > Some(0) && !body[0][0].contains('=') => true,
        // Under a header of one column, a line that starts with a URL is that URL.
        () => columns != 1 && (1..width).any(stands_apart),
    }
}

fn content(cell: &str) -> &str {
    inside_quotes(cell).unwrap_or(cell).trim()
}

fn is_url_cell(cell: &str) -> bool {
    let cell = content(cell);
    let is_file_path = matches!(cell.as_bytes(), [_, b':', b'\\', ..] | [b'\\', b'\\', ..]);
    fills(cell, Extent::Cell)
        || is_file_path
        || !cell.contains(' ') && is_encoded(cell, Extent::Token)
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
