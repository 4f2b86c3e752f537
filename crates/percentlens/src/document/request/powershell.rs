//! A call of `Invoke-WebRequest`, as the developer tools copy it. What stands before each
//! [string](https://learn.microsoft.com/powershell/module/microsoft.powershell.core/about/about_quoting_rules) says what it is.

use super::{Contents, header, obstacle};
use crate::document::{Carrier, Field, Group, ObstacleCode, Quote, Word};
use crate::text::{is_among, leading, span_in, units};

const COMMANDS: &str = "Invoke-WebRequest Invoke-RestMethod iwr irm";
const BODIES: &str = "-Body -Form -InFile";

pub(super) fn request<'a>(input: &'a str, text: &'a str) -> Option<Contents<'a>> {
    let is_call =
        |line: &&str| line.split_whitespace().take(3).any(|word| is_among(word, COMMANDS));
    // Only assignments, which may span lines, and calls on the session stand before it.
    let is_setup = |line: &str| line.is_empty() || line.starts_with(['$', ' ', '\t', '}']);
    let call = text.lines().find(|line| is_call(line) || !is_setup(line)).filter(is_call)?;
    let arguments = || text[span_in(text, call).start..].split_whitespace();
    let mut request = Contents::new(Carrier::Script, Vec::new());
    let mut bare = arguments().take_while(|word| !word.contains(['"', '\'']));
    if let Some(url) = bare.find(|word| word.contains("://")) {
        let word = Word::unescaped(input, url, Quote::PowerShellBare, b"`", unescape);
        request.fields.push(Field::url(word));
    }
    let (mut rest, mut is_in_body, mut body, mut last) = (text, false, None, None::<(&str, Field)>);
    while let Some(start) = rest.find(['"', '\'']) {
        let (before, length) = (rest[..start].trim_end(), string_length(&rest[start..])?);
        let string = Field::url(word(input, &rest[start..start + length]));
        let parameter = before.rsplit(char::is_whitespace).next().unwrap_or_default();
        if let Some(latest) = before.split_whitespace().rfind(|word| word.starts_with(['-', '$'])) {
            is_in_body = is_among(latest, BODIES);
        }
        let is_address = request.fields.iter().all(|field| field.group != Group::Url)
            && string.text().contains("://")
            && !before.contains(['=', '-', ',']);
        let is_url = is_among(parameter, "-Uri") || is_among(parameter, COMMANDS) || is_address;
        let is_body = is_among(parameter, "-Body") || before.ends_with("GetBytes(");
        let is_header = before.trim() == "=" && !is_in_body;
        let value = string.clone();
        match last {
            _ if is_url => request.fields.push(value),
            _ if is_body => body = Some(value),
            _ if is_among(parameter, "-ContentType") => request.add_header("Content-Type", value),
            Some((_, name)) if is_header => request.add_header(name.text(), value),
            Some((call, name)) if call.ends_with("Cookie(") => {
                request.fields.push(header::named_cookie(name, value))
            }
            _ => {}
        }
        (last, rest) = (Some((before, string)), &rest[start + length..]);
    }
    let unread = arguments().find(|word| body.is_none() && is_among(word, BODIES));
    request.fields.extend(body.map(|body| request.body(body)));
    let unread = unread.map(|word| ObstacleCode::UnreadBody.at(input, word));
    request.obstacle = unread.or(obstacle::expansion(input, &request.fields));
    (!request.fields.is_empty()).then_some(request)
}

/// With its quotes. In double quotes a backtick escapes, and in either kind a doubled quote is one.
fn string_length(text: &str) -> Option<usize> {
    let (bytes, mut at) = (text.as_bytes(), 1);
    loop {
        match *bytes.get(at)? {
            b'`' if bytes[0] == b'"' => at += 2,
            quote if quote == bytes[0] && bytes.get(at + 1) == Some(&quote) => at += 2,
            quote if quote == bytes[0] => return Some(at + 1),
            _ => at += 1,
        }
    }
}

fn word<'a>(input: &str, string: &'a str) -> Word<'a> {
    let content = &string[1..string.len() - 1];
    match string.starts_with('"') {
        true => Word::unescaped(input, content, Quote::PowerShellDouble, b"`$\"", unescape),
        false => Word::unescaped(input, content, Quote::PowerShellSingle, b"'", unescape),
    }
}

pub(super) fn unescape(text: &str) -> (String, usize) {
    if let Some((first, rest)) = unit(text) {
        let pair = unit(rest).and_then(|(second, rest)| Some((units::pair(first, second)?, rest)));
        let (character, rest) = pair
            .unwrap_or((char::from_u32(first.into()).unwrap_or(char::REPLACEMENT_CHARACTER), rest));
        return (character.into(), text.len() - rest.len());
    }
    let Some(letter) = text[1..].chars().next().filter(|_| !text.starts_with('$')) else {
        return (text[..1].into(), 1);
    };
    let meant = "nrt".find(letter).map_or(letter, |index| b"\n\r\t"[index].into());
    (meant.into(), 1 + letter.len_utf8())
}

/// The UTF-16 unit that `text` starts with as `$([char]233)`, and what follows it.
fn unit(text: &str) -> Option<(u16, &str)> {
    let rest = text.strip_prefix("$([char]")?;
    let digits = leading(rest, u8::is_ascii_digit);
    Some((digits.parse().ok()?, rest[digits.len()..].strip_prefix(')')?))
}
