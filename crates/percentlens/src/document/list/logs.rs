//! The lines of logs: JSON, the combined format, and the W3C's.

use super::ListFormat;
use super::find::{Extent, find, is_one_url, may_hold_field, method_before};
use crate::document::json::string_length;
use crate::document::{Field, Quote, Syntax, Word, inside_quotes, json};
use crate::text::{contains_escape, find_any, hex_pair, holds};

/// JSON may follow a time or a level, and may be spread over several lines.
pub(super) fn is_json(line: &str) -> bool {
    let is_member =
        string_length(line).is_some_and(|length| line[length..].trim_start().starts_with(':'));
    let opens = |start: &str| line.starts_with(start);
    // A table doubles the quotes of the JSON in its cells.
    let has_object = || line.contains("{\"") && !opens("\"") && !line.contains("{\"\"");
    is_member
        || ["{ \"", "[\""].into_iter().any(opens)
        || has_object() && from_request(line).is_none()
        || line.trim_matches(['{', '}', '[', ']', ',', ' ']).is_empty()
}

/// `host ident user [time] "request" …` from its request on.
pub(super) fn from_request(line: &str) -> Option<&str> {
    let (before, rest) = line.split_at(find_any(line, b"\""));
    (!rest.is_empty() && before.ends_with("] ") && before.contains(" [")).then_some(rest)
}

/// The fields in the strings of `line`, whose own escapes are no part of a URL, and between them.
pub(super) fn in_strings<'a>(input: &str, line: &'a str, quote: Quote) -> Vec<Field<'a>> {
    let (mut fields, mut rest) = (Vec::new(), line);
    while !rest.is_empty() {
        let quote_at = find_any(rest, b"\"");
        let string = string_length(&rest[quote_at..]).map(|length| &rest[quote_at..][..length]);
        let before = if string.is_some() { &rest[..quote_at] } else { rest };
        if may_hold_field(before) {
            fields.extend(find(Word::verbatim(input, before, Quote::None), Extent::Token));
        }
        if let Some(content) = string.and_then(inside_quotes).filter(|it| may_hold_field(it)) {
            fields.extend(urls_in(input, logged(input, content, quote), Extent::String));
        }
        rest = &rest[before.len() + string.map_or(0, str::len)..];
    }
    fields
}

/// Like [`find`], but `\xE6` outside a URL makes no encoded value. A user agent may have it, and so
/// has the TLS handshake that a log shows in place of a request.
pub(super) fn urls_in<'a>(input: &str, word: Word<'a>, extent: Extent) -> Vec<Field<'a>> {
    let signs = |text: &str| text.matches('%').count();
    let mut fields = find(word, extent);
    fields.retain(|field| {
        let written = &input[field.in_input().range()];
        let (before, after) =
            (&field.word.text[..field.span.start], &field.word.text[field.span.end..]);
        written == field.text()
            || signs(field.text()) <= signs(written)
            || field.text().contains("://")
            || method_before(before).is_some()
            || after.starts_with(" HTTP/")
            || before.is_empty() && is_one_url(field.text())
    });
    fields
}

/// A line as it is, unless it has a request that was cut out of a log, as `GET /k\xf6ln HTTP/1.1` is.
pub(crate) fn line_word<'a>(input: &str, line: &'a str) -> Word<'a> {
    let has_byte = line.match_indices('\\').any(|(at, _)| logged_byte(&line[at..]) >= Some(0x80));
    match has_byte && line.contains(" HTTP/") {
        true => logged(input, line, Quote::AccessLog),
        false => Word::verbatim(input, line, Quote::None),
    }
}

/// nginx and Apache write `\xE6` for a raw byte, and nginx does so in JSON too. Beyond ASCII it is
/// read as `%E6`, which leaves its charset open.
fn logged<'a>(input: &str, content: &'a str, quote: Quote) -> Word<'a> {
    Word::unescaped(input, content, quote, b"\\", |text| match logged_byte(text) {
        Some(byte @ b' '..=b'~') => (char::from(byte).into(), 4),
        Some(_) => (["%", &text[2..4]].concat(), 4),
        None => json::unescape(text),
    })
}

/// The byte of the `\xE6` that `text` starts with.
fn logged_byte(text: &str) -> Option<u8> {
    let &[high, low] = text.strip_prefix("\\x")?.as_bytes().first_chunk()?;
    hex_pair(high, low)
}

/// [The extended log format](https://www.w3.org/TR/WD-logfile.html).
pub(super) fn w3c_fields<'a>(input: &str, line: &'a str, format: &ListFormat) -> Vec<Field<'a>> {
    let (separator, quote) =
        if line.contains('\t') { ('\t', Quote::None) } else { (' ', Quote::W3cLog) };
    let word = |cell| match format.escapes_again() {
        true => Word::unescaped(input, cell, Quote::CloudFront, b"%", |text| {
            ("%".into(), if text.starts_with("%25") { 3 } else { 1 })
        }),
        false => Word::verbatim(input, cell, quote),
    };
    if line.starts_with('#') {
        return Vec::new();
    }
    // A later `#Fields` line may name other columns.
    if line.split(separator).count() != format.columns.len() {
        return find(Word::verbatim(input, line, quote), Extent::Token);
    }
    let field = |(cell, name): (&'a str, &String)| {
        // IIS logs the path decoded, so a `%` there may be a percent sign.
        let is_decoded = || cell.contains('%') && !contains_escape(cell);
        let syntax = match () {
            () if cell == "-" => return None,
            () if holds(name, "uri-query") => Syntax::Form,
            () if holds(name, "uri-stem") && is_decoded() => return None,
            () if holds(name, "-uri") || holds(name, "referer") => Syntax::Url,
            () => return None,
        };
        Some(Field { syntax, ..Field::url(word(cell)) })
    };
    line.split(separator).zip(&format.columns).filter_map(field).collect()
}
