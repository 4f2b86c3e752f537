//! Finds the URLs and encoded values in running text. linkify finds no path, which is all that a log has.

use std::rc::Rc;

use crate::document::request::http::{is_method, target};
use crate::document::{
    Field, Group, Split, Syntax, UrlReading, Word, has_file_ending, looks_like_host, scheme, split,
    unquoted,
};
use crate::text::{
    assignment_sign, escape_at, is_among, is_number, is_percent_before_word, is_prose_key, span_in,
    strip_prefix,
};

/// The space that a text fills. A text that fills a line or a cell counts as encoded on less evidence
/// than a word among others.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Extent {
    Line,
    /// A table's cell.
    Cell,
    /// A string in a log's line.
    String,
    /// A word among others.
    Token,
}

/// False for most of what a log holds, and quick.
pub(crate) fn may_hold_field(text: &str) -> bool {
    text.bytes().any(|byte| matches!(byte, b'/' | b'%' | b'?' | b'=' | b'@' | b'\\'))
        || text.contains(':') && text.contains("data:")
}

/// In the order of the word.
pub(crate) fn find(word: Word<'_>, extent: Extent) -> Vec<Field<'_>> {
    let (word, mut found) = (Rc::new(word), Vec::new());
    let cells = word.text.split('\n').flat_map(|line| line.split('\t'));
    for cell in cells.map(str::trim).filter(|cell| may_hold_field(cell)) {
        let whole_cell = || (extent != Extent::Token && fills(cell, extent)).then_some(cell);
        if let Some(url) = request_target(cell).or_else(whole_cell).or_else(|| data_in_css(cell)) {
            found.push(url);
            continue;
        }
        for token in cell.split(ends_token).filter(|token| may_hold_field(token)) {
            let before = &cell[..span_in(cell, token).start];
            let is_delimited = before.ends_with(['"', '<']) || method_before(before).is_some();
            let extent = if token.len() == cell.len() { extent } else { Extent::Token };
            found.extend(match url_in(token) {
                Some(url) if is_delimited => Some(url),
                Some(url) => Some(without_punctuation(url)),
                None => is_encoded(token, extent).then_some(token),
            });
        }
    }
    found.into_iter().map(|url| Field::new(Group::Url, Syntax::Url, &word, url)).collect()
}

fn ends_token(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, '"' | '<' | '>' | '、' | '。' | '「' | '」' | '（' | '）')
}

/// The `GET` that `text` ends in.
pub(crate) fn method_before(text: &str) -> Option<&str> {
    text.strip_suffix(' ')?.rsplit([' ', '"', '\t']).next().filter(|word| is_method(word))
}

/// The target of `GET /a HTTP/1.1`.
fn request_target(text: &str) -> Option<&str> {
    let (_, version) = text.rsplit_once(' ')?;
    strip_prefix(version, "HTTP/").and_then(|_| target(text))
}

/// The URL in `url("data:…")`, which may hold spaces and quotes.
fn data_in_css(text: &str) -> Option<&str> {
    let (_, rest) = text.split_once("url(")?;
    let url = unquoted(rest[..rest.rfind(')')?].trim(), "\"'");
    strip_prefix(url, "data:").and(Some(url))
}

/// Whether all of `text` is one URL, perhaps with raw spaces, and not a URL with words after it.
pub(crate) fn is_one_url(text: &str) -> bool {
    fills(text, Extent::Line)
}

/// Like [`is_one_url`]. A table has a column for a status, so in a cell `/room 404` is one URL.
pub(super) fn fills(text: &str, extent: Extent) -> bool {
    let (first, rest) = text.split_once(' ').unwrap_or((text, ""));
    let query = first.strip_prefix('?').or(first.contains('&').then_some(first));
    let is_query = query.and_then(assignment_sign).is_some();
    let is_spaced = first.ends_with('%')
        && !text.replace("% ", "").contains([' ', '"'])
        && text.matches("% ").count() > 1;
    is_spaced
        || (is_query || url_in(first).is_some_and(|url| url.len() == first.len()))
            && !text.contains('\t')
            && (rest.is_empty() || !has_words_after(&split(first), rest.trim_start(), extent))
}

/// `url` is what stands before the first space.
fn has_words_after(url: &Split, rest: &str, extent: Extent) -> bool {
    // In a line, a second URL with a query may be the rest of a typed value. A cell often lists several.
    let is_next_url =
        |word: &str| !word.contains('=') || extent == Extent::Cell && starts_url(word);
    let is_next_thing =
        |word: &str| word.contains("://") && is_next_url(word) || word.starts_with("HTTP/");
    let (next, later) = rest.split_once(' ').unwrap_or((rest, ""));
    let in_sentence = url.pairs().last().is_some_and(|pair| is_prose_key(url.slice(pair.key)));
    let is_code = next.len() == 3 && is_number(next) && ("200".."600").contains(&next);
    let is_status = is_code && extent != Extent::Cell;
    let path = url.path.map_or("", |path| url.slice(path));
    match url.query {
        _ if is_among(url.scheme_name(), "data") => false,
        Some(_) if in_sentence && !later.contains("HTTP/") => {
            is_next_thing(next) || is_status && later.starts_with(|c: char| c.is_ascii_digit())
        }
        _ if rest.split(' ').any(is_next_thing) => true,
        Some(_) => is_status,
        None if has_file_ending(rest) && !path.is_empty() => false,
        None if is_status || path.is_empty() => true,
        None => path.ends_with(['/', ';', ',', '.', ':']) || has_file_ending(path),
    }
}

pub(crate) fn starts_url(text: &str) -> bool {
    let has_scheme = scheme::leading(text).is_some_and(|name| {
        // `https:\/\/` and `https:\\` are damaged URLs.
        text[name.len() + 1..].starts_with("//")
            || scheme::is_special(name) && text.len() > name.len() + 1
            || is_among(name, "mailto data sms tel")
    });
    let is_rooted = matches!(text.as_bytes(), [b'/', next, ..] if !b" *".contains(next));
    has_scheme || is_rooted || text.starts_with("www.")
}

/// The URL that a token holds after a bracket, a label or a sentence, as in `(url=/a?b)`.
fn url_in(token: &str) -> Option<&str> {
    if starts_url(token) {
        return Some(token);
    }
    let head = &token[..token.bytes().position(|byte| b"/?&%".contains(&byte))?];
    let tail = &token[head.len()..];
    // In a form body, the URL is a value.
    let is_in_form = tail.split('?').next().is_some_and(|path| path.contains('&'));
    if let Some(before) = head.strip_suffix(':').filter(|_| tail.starts_with("//")) {
        let start = before.trim_end_matches(|c: char| c.is_ascii_alphabetic()).len();
        return Some(&token[start..])
            .filter(|url| starts_url(url) && !(head.contains('=') && is_in_form));
    }
    if head.ends_with(['=', '(', '[', '\'', ':']) && starts_url(tail) {
        return Some(tail).filter(|_| !is_in_form);
    }
    let has_query = || {
        let url = split(token);
        url.reading == UrlReading::Path && url.pairs().any(|pair| pair.value.is_some())
    };
    let has_host = head.contains('.')
        && !head.starts_with(|c: char| c.is_ascii_digit())
        && looks_like_host(head);
    let may_be_url = tail.starts_with(['/', '?']) && !head.contains([',', '"']);
    (may_be_url && (has_host || tail.contains('?') && has_query())).then_some(token)
}

/// A form body, or a value. `50%` is neither, and nor is `100%effective` beside other text.
pub(crate) fn is_encoded(token: &str, extent: Extent) -> bool {
    let is_form = assignment_sign(token.trim_start_matches('?')).is_some()
        && (token.contains('&') || extent != Extent::Token && token.contains('+'));
    let is_escape = |(at, _): (usize, &str)| {
        escape_at(token.as_bytes(), at).is_some()
            && !is_percent_before_word(&token[..at], &token[at + 1..])
    };
    let unsigned = token.trim_start_matches(['+', '-']);
    let is_percentage =
        unsigned.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.') == "%";
    is_form
        || token.match_indices('%').any(is_escape)
        || extent == Extent::Line && token.contains('%') && !is_percentage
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
