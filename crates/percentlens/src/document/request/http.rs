//! A raw HTTP message, or some of its headers. httparse would refuse much of what people paste:
//! raw spaces in the target, `HTTP/2`, or a head with no blank line after it.

use super::{Contents, header};
use crate::document::list::logs::line_word;
use crate::document::{Carrier, Field, Group, Quote, Syntax, Word};
use crate::text::{is_among, leading, span_in, strip_prefix};

/// A message if the text has a request or status line, and otherwise headers. `None` if it is no HTTP.
pub(super) fn request<'a>(input: &'a str, text: &'a str) -> Option<Contents<'a>> {
    let field = |part| Field::url(Word::verbatim(input, part, Quote::None));
    let mut request = Contents::new(Carrier::Headers, Vec::new());
    // The value of the header, copied without its name.
    if ["attachment;", "inline;"].into_iter().any(|start| strip_prefix(text, start).is_some()) {
        request.add_header("Content-Disposition", field(text));
        return Some(request);
    }
    let is_verbose = text.lines().take(MOST_REMARKS).filter_map(after_marker).any(is_start_line);
    let lines = text.lines().filter_map(|it| after_marker(it).or((!is_verbose).then_some(it)));
    let mut lines = lines.map(str::trim).peekable();
    let has_start_line = lines.peek().is_some_and(|line| is_start_line(line));
    let (mut names, mut is_between_heads) = (Vec::new(), true);
    while let Some(line) = lines.next() {
        if line.is_empty() {
            is_between_heads = true;
        } else if has_start_line && std::mem::take(&mut is_between_heads) {
            match target(line) {
                // Several requests are a log.
                Some(_) if !is_verbose && line.as_ptr() != text.as_ptr() => return None,
                Some(_) => {
                    let line = Field::url(line_word(input, line));
                    let url = target(line.text()).unwrap_or(line.text());
                    request.fields.push(line.within(url, Group::Url, Syntax::Url));
                }
                None if is_start_line(line) => {}
                None => {
                    request.fields.push(request.body(field(&text[span_in(text, line).start..])));
                    break;
                }
            }
        } else {
            // The developer tools put a name and its value on a line each.
            let bare = line.trim_end_matches(':');
            let is_alone = !has_start_line && header::is_name(bare) && lines.peek().is_some();
            let (name, value) = if is_alone { (bare, lines.next()?) } else { header::cut(line)? };
            names.push(name);
            request.add_header(name, field(value));
        }
    }
    // A column of one header is a log too.
    let is_same = |name: &&str| name.eq_ignore_ascii_case(names[0]);
    let is_column =
        names.len() > 1 && names.iter().all(is_same) && !is_among(names[0], "Set-Cookie");
    request.carrier = if has_start_line { Carrier::Message } else { Carrier::Headers };
    (!request.fields.is_empty() && (has_start_line || !is_column)).then_some(request)
}

/// The most lines about the connection that `curl -v` may print before the request.
const MOST_REMARKS: usize = 200;

pub(super) fn is_start_line(line: &str) -> bool {
    target(line).is_some() || strip_prefix(line, "HTTP/").is_some()
}

/// `curl -v` puts `>` before what it sends, and `<` before what it gets.
pub(super) fn after_marker(line: &str) -> Option<&str> {
    let rest = line.strip_prefix(['>', '<'])?;
    (rest.is_empty() || rest.starts_with(' ')).then(|| rest.trim())
}

/// The URL of a request line.
pub(crate) fn target(line: &str) -> Option<&str> {
    let method = leading(line, u8::is_ascii_alphabetic);
    let rest = line[method.len()..].strip_prefix(' ')?.trim();
    let target = match rest.rsplit_once(' ') {
        Some((target, version)) => strip_prefix(version, "HTTP/").and(Some(target.trim_end()))?,
        None => rest,
    };
    let is_url = target.starts_with('/') || target.contains("://");
    (is_method(method) && (is_url || target.contains('%') && target != rest)).then_some(target)
}

pub(crate) fn is_method(word: &str) -> bool {
    is_among(word, "GET POST PUT PATCH DELETE HEAD OPTIONS TRACE PROPFIND QUERY")
}
