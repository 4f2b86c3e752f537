//! A raw HTTP message, or some of its headers. httparse would refuse much of what people paste:
//! raw spaces in the target, `HTTP/2`, or a head with no blank line after it.

use super::header;
use crate::document::field::{Field, Group, Syntax};
use crate::document::quote::Quote;
use crate::document::word::Word;
use crate::text::scan::{is_among, leading, span_in, strip_prefix};

/// Whether the text has a request or status line, and its fields. `None` if it is no HTTP.
pub(crate) fn fields<'a>(input: &'a str, text: &'a str) -> Option<(bool, Vec<Field<'a>>)> {
    let field =
        |part, group, syntax| Field::new(group, syntax, Word::verbatim(input, part, Quote::None));
    // The value of the header, copied without its name.
    if ["attachment;", "inline;"].into_iter().any(|start| strip_prefix(text, start).is_some()) {
        return Some((false, header::disposition(&field(text, Group::Url, Syntax::Literal), text)));
    }
    let mut lines = text.lines().map(without_curl_marker).peekable();
    let start_line =
        lines.next_if(|line| target(line).is_some() || strip_prefix(line, "HTTP/").is_some());
    let mut fields: Vec<Field> = start_line
        .and_then(target)
        .map(|url| field(url, Group::Url, Syntax::Url))
        .into_iter()
        .collect();
    let (mut headers, mut body) = (Vec::new(), "");
    for line in lines {
        if line.trim().is_empty() && start_line.is_some() {
            body = text[span_in(text, line).end..].trim_start();
            break;
        }
        if !line.trim().is_empty() {
            header::cut(line.trim_start_matches(':'))?;
            headers.push(field(line, Group::Url, Syntax::Literal));
        }
    }
    // Several requests are a log, and so is a column of one header.
    let names: Vec<&str> =
        headers.iter().filter_map(|header| Some(header::cut(header.text())?.0)).collect();
    let is_column = names.len() > 1
        && names.iter().all(|name| {
            name.eq_ignore_ascii_case(names[0]) && !name.eq_ignore_ascii_case("Set-Cookie")
        });
    if is_column || body.lines().next().and_then(target).is_some() {
        return None;
    }
    fields.extend(headers.iter().flat_map(header::fields));
    if !body.is_empty() {
        fields.push(field(
            body,
            Group::Body,
            header::body_syntax(body, header::says_form(&headers)),
        ));
    }
    (!fields.is_empty()).then_some((start_line.is_some(), fields))
}

/// `curl -v` puts `>` before what it sends, and `<` before what it gets.
fn without_curl_marker(line: &str) -> &str {
    line.strip_prefix(['>', '<'])
        .filter(|rest| rest.is_empty() || rest.starts_with(' '))
        .unwrap_or(line)
        .trim_start()
}

/// The URL of a request line.
pub(crate) fn target(line: &str) -> Option<&str> {
    let method = leading(line, u8::is_ascii_alphabetic);
    let rest = line[method.len()..].strip_prefix(' ')?.trim();
    let target = match rest.rsplit_once(' ') {
        Some((target, version)) => strip_prefix(version, "HTTP/").and(Some(target.trim_end()))?,
        None => rest,
    };
    is_method(method).then_some(target).filter(|target| {
        target.starts_with('/') || target.contains("://") || target.contains('%') && *target != rest
    })
}

pub(crate) fn is_method(word: &str) -> bool {
    is_among(word, "GET POST PUT PATCH DELETE HEAD OPTIONS TRACE PROPFIND QUERY")
}
