//! Finds the URLs and encoded values in one line. linkify finds no path, which is all that a log has.

use crate::document::field::{Field, Group, Syntax};
use crate::document::json::string_length;
use crate::document::url::reading::{UrlReading, looks_like_host};
use crate::document::url::scheme;
use crate::document::url::split::{split, trim};
use crate::document::word::{Quote, Word};
use crate::text::hex::contains_escape;
use crate::text::scan::{assignment_sign, is_among, leading, span_in};
use crate::text::span::Span;
use crate::text::units;

/// In the order of the line. The spans of their words point into it.
pub(crate) fn find(line: &str) -> Vec<Field<'_>> {
    let text = &line[trim(line).range()];
    if !text.contains(['/', '%', '+', ':']) {
        return Vec::new();
    }
    let mut fields = Vec::new();
    let mut rest = text;
    // In JSON, a string's own escapes are no part of its URL.
    let is_json = text.contains("{\"") || text.starts_with("[\"") || text.starts_with("{ \"");
    while let Some(start) = rest.find('"').filter(|_| is_json) {
        let Some(length) = string_length(&rest[start..]) else { break };
        push_found(Word::verbatim(line, &rest[..start], Quote::None), &mut fields);
        push_found(json_string(line, &rest[start + 1..start + length - 1]), &mut fields);
        rest = &rest[start + length..];
    }
    push_found(Word::verbatim(line, rest, Quote::None), &mut fields);
    fields
}

fn push_found<'a>(word: Word<'a>, fields: &mut Vec<Field<'a>>) {
    let whole = Field::new(Group::Url, Syntax::Url, word);
    for cell in whole.text().split('\t').map(str::trim) {
        let mut found = |part| fields.push(whole.within(part, Group::Url, None, Syntax::Url));
        if is_one_url(cell) {
            found(cell);
            continue;
        }
        for token in cell.split(ends_token) {
            let is_quoted = cell[..span_in(cell, token).start].ends_with('"');
            find_in_token(token, is_quoted, token.len() == cell.len(), &mut found);
        }
    }
}

fn ends_token(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, '"' | '<' | '>' | '、' | '。' | '「' | '」' | '（' | '）')
}

/// Whether a text with spaces is a URL that has them raw, and not a URL with words after it.
fn is_one_url(cell: &str) -> bool {
    let Some((first, rest)) = cell.split_once(' ').filter(|(first, _)| starts_url(first)) else {
        return false;
    };
    let last = rest.rsplit(' ').next().unwrap_or(rest);
    let ends_in_file = last.rsplit_once('.').is_some_and(|(name, ending)| {
        !name.is_empty()
            && (2..=4).contains(&ending.len())
            && ending.starts_with(|c: char| c.is_ascii_alphabetic())
    });
    let goes_on = ends_in_file || last.contains('&') && last.contains('=') || contains_escape(last);
    goes_on
        && !first.ends_with([',', '.'])
        && !cell.contains(['"', ','])
        && !rest.split(' ').any(starts_url)
}

fn starts_url(text: &str) -> bool {
    let has_scheme = scheme::leading(text).is_some_and(|name| {
        text[name.len()..].starts_with("://") || is_among(name, "mailto data sms tel")
    });
    let is_rooted = text
        .strip_prefix('/')
        .is_some_and(|rest| !rest.is_empty() && !rest.starts_with([' ', '*']));
    has_scheme || is_rooted || text.starts_with("www.")
}

fn find_in_token<'a>(
    token: &'a str,
    is_quoted: bool,
    is_alone: bool,
    found: &mut dyn FnMut(&'a str),
) {
    let mut rest = token;
    while !rest.is_empty() {
        let follows_comma = rest.len() < token.len();
        let (cell, after) =
            rest.split_at(if is_quoted { rest.len() } else { cell_end(rest, follows_comma) });
        rest = after.get(1..).unwrap_or("");
        if let Some(url) = url_in(cell) {
            found(if is_quoted || is_alone && url.len() == cell.len() {
                url
            } else {
                without_punctuation(url)
            });
        } else if is_encoded(cell, is_alone && cell.len() == token.len()) {
            found(cell);
        }
    }
}

/// A URL may hold commas, so one in the first cell ends only before what is plainly another cell.
fn cell_end(text: &str, follows_comma: bool) -> usize {
    let first = text.find(',').unwrap_or(text.len());
    if follows_comma
        || first == text.len()
        || url_in(&text[..first]).is_none() && assignment_sign(text).is_none()
    {
        return first;
    }
    let starts_cell = |after: &str| {
        let cell = after.split(',').next().unwrap_or(after);
        let is_date =
            leading(cell, u8::is_ascii_digit).len() == 4 && cell[4..].starts_with(['-', '/']);
        !cell.contains('&')
            && (is_date
                || cell.starts_with('+') && cell[1..].starts_with(|c: char| c.is_ascii_digit())
                || cell.ends_with('%') && cell.len() < 8
                || cell.ends_with("++"))
            || cell.contains("://") && starts_url(cell)
    };
    if text.match_indices(',').any(|(at, _)| starts_cell(&text[at + 1..])) {
        first
    } else {
        text.len()
    }
}

/// The URL that a token holds after a bracket, a label or a sentence, as in `(url=/a?b)`.
fn url_in(token: &str) -> Option<&str> {
    if starts_url(token) {
        return Some(token);
    }
    let head = &token[..token.find(['/', '?', '&', '%'])?];
    let tail = &token[head.len()..];
    if let Some(before) = head.strip_suffix(':').filter(|_| tail.starts_with("//")) {
        let start = before.trim_end_matches(|c: char| c.is_ascii_alphabetic()).len();
        // In a form body, the URL is a value.
        return Some(&token[start..]).filter(|url| {
            starts_url(url)
                && !(head.contains('=')
                    && tail.split('?').next().is_some_and(|path| path.contains('&')))
        });
    }
    if head.ends_with(['=', '(', '[', '\'', ':']) && starts_url(tail) {
        return Some(tail)
            .filter(|tail| !tail.split('?').next().is_some_and(|path| path.contains('&')));
    }
    let has_query = tail.contains('?')
        && split(token).reading == UrlReading::Path
        && split(token).pairs().any(|pair| pair.value.is_some());
    (tail.starts_with(['/', '?'])
        && (has_query
            || head.contains('.')
                && looks_like_host(head)
                && !head.starts_with(|c: char| c.is_ascii_digit())))
    .then_some(token)
}

/// A form body, or a value. `50%` is neither.
fn is_encoded(token: &str, is_alone: bool) -> bool {
    let is_form = assignment_sign(token.trim_start_matches('?')).is_some()
        && (token.contains('&') || is_alone && token.contains('+'));
    let is_percentage = token
        .trim_start_matches(['+', '-'])
        .trim_start_matches(|c: char| c.is_ascii_digit() || c == '.')
        == "%";
    is_form || contains_escape(token) || is_alone && token.contains('%') && !is_percentage
}

/// Without what the sentence around it added.
fn without_punctuation(mut url: &str) -> &str {
    let surplus =
        |open, close| url.matches(close).count().saturating_sub(url.matches(open).count());
    let mut unopened = [surplus('(', ')'), surplus('[', ']')];
    while let Some(last) = url.chars().next_back() {
        match ")]".find(last) {
            Some(bracket) if unopened[bracket] > 0 => unopened[bracket] -= 1,
            None if ".,;:!?'".contains(last) => {}
            _ => break,
        }
        url = &url[..url.len() - 1];
    }
    url
}

/// `content` is a slice of `line`. Only the escapes that a URL can hold are read; the rest end it.
fn json_string<'a>(line: &str, content: &'a str) -> Word<'a> {
    if !content.contains('\\') {
        return Word::verbatim(line, content, Quote::Json);
    }
    let (mut word, mut rest) = (Word::default(), content);
    while let Some((plain, escape)) = rest.split_once('\\') {
        word.push(plain, span_in(line, plain), Quote::Json);
        let (character, after) = units::character(escape, "\\").unwrap_or((
            escape.chars().next().filter(|c| "/\\".contains(*c)),
            escape.get(1..).unwrap_or(""),
        ));
        let span = Span::new(span_in(line, plain).end, span_in(line, after).start);
        word.push(character.unwrap_or('"').encode_utf8(&mut [0; 4]), span, Quote::Json);
        rest = after;
    }
    word.push(rest, span_in(line, rest), Quote::Json);
    word
}
