//! The headers that hold percent-encoding.

use crate::charset::Charset;
use crate::codec::mode::Mode;
use crate::document::field::{Field, Group, Syntax};
use crate::document::url::part::decode_part;
use crate::text::scan::holds;

const WITH_URL: [&str; 4] = ["Location", "Content-Location", "Referer", "Referrer"];

/// The name and the value, if `line` is a header.
pub(crate) fn cut(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.trim().split_once(':')?;
    let is_token = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
    (is_token && !name.is_empty() && !value.starts_with("//")).then_some((name, value.trim()))
}

/// The fields of a header. Most have none.
pub(crate) fn fields<'a>(header: &Field<'a>) -> Vec<Field<'a>> {
    let Some((name, value)) = cut(header.text()) else { return Vec::new() };
    let is = |known: &str| name.eq_ignore_ascii_case(known);
    if let Some(known) = WITH_URL.into_iter().find(|known| is(known)) {
        vec![header.within(value, Group::Header(known), None, Syntax::Url)]
    } else if is("Cookie") {
        cookies(header, value).collect()
    } else if is("Set-Cookie") {
        // What follows the cookie are its attributes, which are not encoded.
        let as_sent = |(index, cookie): (usize, Field<'a>)| Field {
            group: Group::Header("Set-Cookie"),
            syntax: if index == 0 { cookie.syntax } else { Syntax::Literal },
            ..cookie
        };
        cookies(header, value).enumerate().map(as_sent).collect()
    } else if is("Content-Disposition") {
        disposition(header, value)
    } else {
        Vec::new()
    }
}

/// `list` is a slice of the header's text.
pub(crate) fn cookies<'a>(header: &Field<'a>, list: &str) -> impl Iterator<Item = Field<'a>> {
    list.split(';').filter_map(|cookie| cookie.split_once('=')).map(|(name, value)| {
        let name = decode_part(name.trim(), Mode::Component).text;
        header.within(unquoted(value.trim()), Group::Cookies, Some(name), Syntax::Value)
    })
}

fn unquoted(value: &str) -> &str {
    value.strip_prefix('"').and_then(|inside| inside.strip_suffix('"')).unwrap_or(value)
}

/// A `;` inside quotes ends no parameter.
fn parameters(value: &str) -> impl Iterator<Item = (&str, &str)> {
    let (mut is_quoted, mut is_escaped) = (false, false);
    let ends = move |character| {
        is_quoted ^= character == '"' && !is_escaped;
        is_escaped = character == '\\' && !is_escaped;
        character == ';' && !is_quoted
    };
    value
        .split(ends)
        .filter_map(|parameter| parameter.split_once('='))
        .map(|(name, value)| (name.trim(), unquoted(value.trim())))
}

/// `value` is a slice of the header's text.
pub(super) fn disposition<'a>(header: &Field<'a>, value: &str) -> Vec<Field<'a>> {
    parameters(value).map(|(name, value)| disposition_parameter(header, name, value)).collect()
}

/// Only a name that ends in `*` is encoded: `charset'language'value` ([RFC 8187](https://www.rfc-editor.org/rfc/rfc8187#section-3.2)).
fn disposition_parameter<'a>(header: &Field<'a>, name: &str, value: &str) -> Field<'a> {
    let (value, syntax, charset) = match value.splitn(3, '\'').collect::<Vec<_>>()[..] {
        _ if !name.ends_with('*') => (value, Syntax::Literal, None),
        [label, _, encoded] => (encoded, Syntax::FileName, Charset::for_label(label).ok()),
        _ => (value, Syntax::FileName, None),
    };
    let group = Group::Header("Content-Disposition");
    Field { charset, ..header.within(value, group, Some(name.to_owned()), syntax) }
}

/// What the headers say of the body: whether it is a form, or nothing.
pub(crate) fn says_form(headers: &[Field]) -> Option<bool> {
    let mut named = headers.iter().filter_map(|header| cut(header.text()));
    let (_, value) = named.rfind(|(name, _)| name.eq_ignore_ascii_case("Content-Type"))?;
    Some(holds(value, "x-www-form-urlencoded"))
}

/// Where no header says, JSON and XML are still no form.
pub(crate) fn body_syntax(body: &str, says_form: Option<bool>) -> Syntax {
    let is_markup = body.trim_start().starts_with(['{', '[', '<']);
    let is_form = says_form.unwrap_or(body.contains('=')) && !is_markup;
    if is_form { Syntax::Form } else { Syntax::Opaque }
}
