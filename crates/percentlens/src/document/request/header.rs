//! The headers that hold percent-encoding.

use crate::charset::Charset;
use crate::codec::Mode;
use crate::codec::bytes::has_bad_escape;
use crate::document::{Field, Group, Quote, Syntax, decode_part, inside_quotes, unquoted};
use crate::text::{Span, is_among, span_in, strip_prefix};

const WITH_URL: [&str; 4] = ["Location", "Content-Location", "Referer", "Referrer"];
/// What the developer tools list beside the headers.
const WITH_SPACE: [&str; 5] =
    ["Request URL", "Request Method", "Status Code", "Remote Address", "Referrer Policy"];

/// Whether `name` can be that of a header. Those of HTTP/2 itself start with a colon.
pub(super) fn is_name(name: &str) -> bool {
    let token = name.strip_prefix(':').unwrap_or(name);
    !token.is_empty()
        && token.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
        || WITH_SPACE.iter().any(|known| known.eq_ignore_ascii_case(name))
}

/// The name and the value, if `line` is a header.
pub(super) fn cut(line: &str) -> Option<(&str, &str)> {
    let line = line.trim();
    let (name, value) = line.split_at(1 + line.get(1..)?.find(':')?);
    (is_name(name) && !value.starts_with("://")).then(|| (name, value[1..].trim()))
}

/// The fields in the value of a header. Most have none.
pub(super) fn fields<'a>(name: &str, value: &Field<'a>) -> Vec<Field<'a>> {
    let text = value.text();
    let url = |group| value.within(text, group, Syntax::Url);
    let with_url = WITH_URL.into_iter().find(|known| name.eq_ignore_ascii_case(known));
    // What follows the cookie in `Set-Cookie` are its attributes, which are not encoded.
    let as_set = |(index, cookie): (usize, Field<'a>)| match index {
        0 => Field { group: Group::Header("Set-Cookie"), extent: None, ..cookie },
        _ => Field { group: Group::Header("Set-Cookie"), syntax: Syntax::Literal, ..cookie },
    };
    match name.to_ascii_lowercase().as_str() {
        ":path" | "request url" => vec![url(Group::Url)],
        "cookie" => cookies(value).collect(),
        "set-cookie" => cookies(value).enumerate().map(as_set).collect(),
        "content-disposition" => parameters(text).map(|it| disposition(value, it)).collect(),
        "authorization" => oauth_parameters(value),
        _ => Vec::from_iter(with_url.map(Group::Header).map(url)),
    }
}

pub(super) fn cookies<'a>(header: &Field<'a>) -> impl Iterator<Item = Field<'a>> {
    let list = header.text();
    list.split(';').filter_map(move |cookie| {
        let (name, value) = cookie.split_once('=')?;
        // Removing a cookie removes the `;` before it, or for the first cookie the `;` after it.
        let Span { start, end } = span_in(list, cookie);
        let next = || list.len() - list[end..].trim_start_matches([';', ' ']).len();
        let extent = if start > 0 { Span::new(start - 1, end) } else { Span::new(0, next()) };
        let field = |part| header.within(part, Group::Cookies, Syntax::Value);
        let (name, value) = (field(name.trim()), field(unquoted(value.trim(), "\"")));
        Some(Field { extent: Some(header.locate(extent)), ..named_cookie(name, value) })
    })
}

pub(super) fn named_cookie<'a>(name: Field<'a>, value: Field<'a>) -> Field<'a> {
    let value = value.named(&decode_part(name.text(), Mode::Component).text);
    let name_place = Some(Field { syntax: Syntax::Value, ..name }.into());
    Field { group: Group::Cookies, syntax: Syntax::Value, name_place, ..value }
}

/// `OAuth a="1", b="x%20y"` ([RFC 5849](https://www.rfc-editor.org/rfc/rfc5849#section-3.5.1)).
fn oauth_parameters<'a>(header: &Field<'a>) -> Vec<Field<'a>> {
    let list = strip_prefix(header.text(), "OAuth ").unwrap_or_default();
    let field = |parameter: &str| {
        let (name, value) = parameter.trim().split_once('=')?;
        let value = inside_quotes(value)?;
        Some(header.within(value, Group::Header("Authorization"), Syntax::Value).named(name))
    };
    list.split(',').filter_map(field).collect()
}

/// A `;` inside quotes ends no parameter.
fn parameters(value: &str) -> impl Iterator<Item = (&str, &str)> {
    let (mut is_quoted, mut is_escaped) = (false, false);
    let ends = move |character| {
        is_quoted ^= character == '"' && !is_escaped;
        is_escaped = character == '\\' && !is_escaped;
        character == ';' && !is_quoted
    };
    let pairs = value.split(ends).filter_map(|parameter| parameter.split_once('='));
    pairs.map(|(name, value)| (name.trim(), value.trim()))
}

/// The charset that a `Content-Type` declares, unless that is UTF-8.
pub(super) fn charset(content_type: &str) -> Option<Charset> {
    let (_, label) = parameters(content_type).find(|(name, _)| is_among(name, "charset"))?;
    Charset::for_label(unquoted(label, "\"")).ok().filter(|it| it.for_encoding() != Charset::UTF_8)
}

/// A name that ends in `*` has `charset'language'value` ([RFC 8187](https://www.rfc-editor.org/rfc/rfc8187#section-3.2)).
/// Many servers escape a plain `filename` too, and browsers decode it.
fn disposition<'a>(header: &Field<'a>, (name, written): (&str, &str)) -> Field<'a> {
    let (value, is_quoted) = (unquoted(written, "\""), inside_quotes(written).is_some());
    let has_escapes = value.contains('%') && !has_bad_escape(value.as_bytes());
    let is_escaped = is_among(name, "filename") && has_escapes && !value.contains(' ');
    let (value, syntax, charset) = match value.splitn(3, '\'').collect::<Vec<_>>()[..] {
        [label, _, encoded] if name.ends_with('*') => {
            (encoded, Syntax::FileName, Charset::for_label(label).ok())
        }
        _ if name.ends_with('*') || is_escaped => (value, Syntax::FileName, None),
        _ if !is_quoted => (value, Syntax::BarePart, None),
        _ => (value, Syntax::Literal, None),
    };
    let field = header.within(value, Group::Header("Content-Disposition"), syntax).named(name);
    Field { charset, ..if is_quoted { field.read_with(Quote::QuotedString) } else { field } }
}
