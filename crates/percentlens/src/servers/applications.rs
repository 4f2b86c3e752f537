//! What each application reads from a request's target, in the order in which it checks it.

use super::bad_bytes::BadBytes;
use super::path::{refuse_bad_escapes, refuse_escaped, resolve};
use super::php::variables;
use super::query::{QueryValue, grouped, pairs};
use super::request::{Handled, Refusal, ServerFault::*};
use super::target::{before, split};
use crate::codec::bytes::{has_bad_escape, unescape};
use crate::codec::{Mode, decode_faultless};
use crate::text::is_among;

/// The default limit on parameters in Express, Django and PHP.
const MOST_PARAMETERS: usize = 1000;

pub(super) fn tomcat(target: &str) -> Result<Handled, Refusal> {
    TooLong.refuse_if(target.len() > 8139, 400)?;
    let is_refused = |c: char| !c.is_ascii_graphic() || "\"#<>[\\]^`{|}".contains(c);
    RawCharacter.refuse_if(target.contains(is_refused), 400)?;
    let (sent, query) = split(target);
    // `/a;v=1/b` becomes `/a/b`.
    let sent = Vec::from_iter(sent.split('/').map(|segment| before(segment, ';'))).join("/");
    refuse_bad_escapes(sent.as_bytes())?;
    refuse_escaped(sent.as_bytes(), b"/\\\0", 400)?;
    let mut path = resolve(&unescape(sent.as_bytes()))?;
    // `/a/.` becomes `/a`, where a browser leaves `/a/`.
    if path.len() > 1 && !sent.ends_with('/') {
        path.pop_if(|last| *last == b'/');
    }
    let path = String::from_utf8(path).map_err(|_| Refusal { status: 400, fault: NotUtf8 })?;
    PrivateFolder.refuse_if(is_among(before(&path[1..], '/'), "WEB-INF META-INF"), 404)?;
    // It drops a parameter that has no name, or has a `%` that starts no escape.
    let sound =
        query.split('&').filter(|it| !it.starts_with('=') && !has_bad_escape(it.as_bytes()));
    Ok(received(&path, grouped(sound, BadBytes::ReplaceAsJava)))
}

pub(super) fn express(target: &str) -> Result<Handled, Refusal> {
    TooLong.refuse_if(target.len() > 16355, 431)?;
    RawCharacter.refuse_if(target.contains(|c: char| !c.is_ascii_graphic()), 400)?;
    let (sent, query) = split(before(target, '#'));
    refuse_bad_escapes(sent.as_bytes())?;
    // With a `#` it falls back on Node's old URL parser, which reads `\` in a path as `/`.
    let segments = sent.split(|c| c == '/' || c == '\\' && target.contains('#'));
    // It splits the path before it decodes, so `%2F` stays inside a segment.
    let segments: Option<_> = segments.map(|it| decode_faultless(it, Mode::Component)).collect();
    NotUtf8.refuse_if(segments.is_none(), 400)?;
    let query = grouped(query.split('&').take(MOST_PARAMETERS), BadBytes::Replace);
    Ok(Handled::Received { segments, query })
}

pub(super) fn flask(target: &str) -> Result<Handled, Refusal> {
    let (path, query) = gunicorn(target, BadBytes::Replace)?;
    // `//a//b` becomes `/a//b`.
    let route = path.trim_start_matches('/');
    // Its `<path:…>` matches a line break only as the first character.
    ForbiddenEscape.refuse_if(route.chars().skip(1).any(|c| c == '\n'), 404)?;
    Ok(received(&format!("/{route}"), grouped(query.split('&'), BadBytes::Replace)))
}

pub(super) fn django(target: &str) -> Result<Handled, Refusal> {
    let (path, query) = gunicorn(target, BadBytes::Escape)?;
    // Its `<path:…>` matches no line break.
    ForbiddenEscape.refuse_if(path.contains('\n'), 404)?;
    TooLong.refuse_if(query.split('&').count() > MOST_PARAMETERS, 500)?;
    Ok(received(&path, grouped(query.split('&'), BadBytes::Replace)))
}

/// The decoded path, and the query.
fn gunicorn(target: &str, bad_bytes: BadBytes) -> Result<(String, String), Refusal> {
    TooLong.refuse_if(target.len() > 4081, 400)?;
    RawCharacter.refuse_if(target.contains([' ', '\r', '\n']), 400)?;
    let target = before(target, '#').replace('\t', "");
    let (sent, query) = split(&target);
    // It takes each byte that was sent unescaped for a character, so `é` becomes `Ã©`.
    let path: String = sent.bytes().map(char::from).collect();
    Ok((bad_bytes.decode(&path), query.to_owned()))
}

pub(super) fn php(target: &str) -> Result<Handled, Refusal> {
    RawCharacter.refuse_if(target.contains(|c: char| !c.is_ascii_graphic()), 0)?;
    // It reads `??a` as `?a`.
    let pieces = split(before(target, '#')).1.trim_start_matches('?').split('&');
    let query = variables(pairs(pieces, BadBytes::ReplaceAsPhp).take(MOST_PARAMETERS));
    Ok(Handled::Received { segments: None, query })
}

/// For an application that splits the `path` after it has decoded it, so that `%2F` separates segments.
fn received(path: &str, query: QueryValue) -> Handled {
    Handled::Received { segments: Some(path.split('/').map(String::from).collect()), query }
}
