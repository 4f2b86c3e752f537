//! The lines of logs: JSON, the combined format, and the W3C's.

use super::find::{Extent, find, is_one_url, may_hold_field, method_before};
use crate::document::json::string_length;
use crate::document::{Field, Quote, Syntax, Word, json};
use crate::text::{contains_escape, find_any, hex_pair, holds};

/// JSON may follow a time or a level, and may be spread over several lines.
pub(super) fn is_json(line: &str) -> bool {
    let is_member =
        string_length(line).is_some_and(|length| line[length..].trim_start().starts_with(':'));
    let opens = |start: &str| line.starts_with(start);
    is_member
        || ["{ \"", "[\""].into_iter().any(opens)
        || line.contains("{\"") && !opens("\"") && !line.contains("{\"\"") && !is_access_log(line)
        || line.trim_matches(['{', '}', '[', ']', ',', ' ']).is_empty()
}

pub(super) fn is_access_log(line: &str) -> bool {
    from_request(line).is_some()
}

/// `host ident user [time] "request" …` from its request on.
pub(super) fn from_request(line: &str) -> Option<&str> {
    let (before, rest) = line.split_at(find_any(line, b"\""));
    (!rest.is_empty() && before.ends_with("] ") && before.contains(" [")).then_some(rest)
}

/// The fields in the strings of `line`, whose own escapes are no part of a URL, and between them.
pub(super) fn in_strings<'a>(input: &str, line: &'a str, quote: Quote) -> Vec<Field<'a>> {
    let (mut fields, mut rest) = (Vec::new(), line);
    let mut search = |text: &'a str, is_string| {
        if may_hold_field(text) {
            fields.extend(match is_string {
                true => {
                    urls_in(input, logged(input, &text[1..text.len() - 1], quote), Extent::String)
                }
                false => find(Word::verbatim(input, text, Quote::None), Extent::Token),
            });
        }
    };
    while let Some((start, length)) =
        rest.find('"').and_then(|at| Some((at, string_length(&rest[at..])?)))
    {
        search(&rest[..start], false);
        search(&rest[start..start + length], true);
        rest = &rest[start + length..];
    }
    search(rest, false);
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
    let is_byte = |rest: &str| matches!(*rest.as_bytes(), [high, low, ..] if hex_pair(high, low) >= Some(0x80));
    match line.contains('\\') && line.contains(" HTTP/") && line.split("\\x").skip(1).any(is_byte) {
        true => logged(input, line, Quote::AccessLog),
        false => Word::verbatim(input, line, Quote::None),
    }
}

/// nginx and Apache write `\xE6` for a raw byte, and nginx does so in JSON too. Beyond ASCII it is
/// read as `%E6`, which leaves its charset open.
fn logged<'a>(input: &str, content: &'a str, quote: Quote) -> Word<'a> {
    Word::unescaped(input, content, quote, b"\\", |text| {
        let byte = match text.as_bytes() {
            &[_, b'x', high, low, ..] => hex_pair(high, low),
            _ => None,
        };
        match byte {
            Some(byte @ b' '..=b'~') => (char::from(byte).into(), 4),
            Some(_) => (["%", &text[2..4]].concat(), 4),
            None => json::unescape(text),
        }
    })
}

pub(super) fn is_cloudfront(columns: &[String]) -> bool {
    columns.iter().any(|name| name.starts_with("x-edge-"))
}

/// [The extended log format](https://www.w3.org/TR/WD-logfile.html).
pub(super) fn w3c_fields<'a>(input: &str, line: &'a str, columns: &[String]) -> Vec<Field<'a>> {
    let (separator, quote) =
        if line.contains('\t') { ('\t', Quote::None) } else { (' ', Quote::W3cLog) };
    let word = |cell| match is_cloudfront(columns) {
        true => Word::unescaped(input, cell, Quote::CloudFront, b"%", |text| {
            ("%".into(), if text.starts_with("%25") { 3 } else { 1 })
        }),
        false => Word::verbatim(input, cell, quote),
    };
    if line.starts_with('#') {
        return Vec::new();
    }
    // A later `#Fields` line may name other columns.
    if line.split(separator).count() != columns.len() {
        return find(Word::verbatim(input, line, quote), Extent::Token);
    }
    let field = |(cell, name): (&'a str, &String)| {
        let syntax = match () {
            () if cell == "-" => return None,
            () if holds(name, "uri-query") => Syntax::Form,
            // IIS logs the path decoded, so a `%` there may be a percent sign.
            () if holds(name, "uri-stem") && cell.contains('%') && !contains_escape(cell) => {
                return None;
            }
            () if holds(name, "-uri") || holds(name, "referer") => Syntax::Url,
            () => return None,
        };
        Some(Field { syntax, ..Field::url(word(cell)) })
    };
    line.split(separator).zip(columns).filter_map(field).collect()
}
