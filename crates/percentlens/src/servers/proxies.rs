//! What each proxy does to a request's target, in the order in which it does it.

use super::path::{refuse_bad_escapes, refuse_escaped, resolve};
use super::request::Handled::{self, Forwarded};
use super::request::{Refusal, ServerFault::*};
use super::target::{before, split};
use crate::codec::ByteSet;
use crate::codec::bytes::{decode, escape, unescape};

/// What each proxy escapes when it writes a path of its own.
const NGINX_ESCAPES: ByteSet = ByteSet::PATH.with(b"%\\|");
const APACHE_ESCAPES: ByteSet = NGINX_ESCAPES.with(b"[]");
const GO_ESCAPES: ByteSet = APACHE_ESCAPES.with(b"!'()*");

pub(super) fn nginx(target: &str) -> Result<Handled, Refusal> {
    TooLong.refuse_if(target.len() > 8177, 414)?;
    RawCharacter.refuse_if(target.contains(is_blank), 400)?;
    // A browser sends no `#`, but other clients may.
    let (sent, query) = split(before(target, '#'));
    refuse_bad_escapes(sent.as_bytes())?;
    refuse_escaped(sent.as_bytes(), b"\0", 400)?;
    let path = resolve(&unescape(sent.as_bytes()))?;
    let path = match sent.contains('%') {
        true => escape(&path, NGINX_ESCAPES),
        false => String::from_utf8_lossy(&path).into_owned(),
    };
    Ok(Forwarded(if query.is_empty() { path } else { path + "?" + query }))
}

pub(super) fn apache(target: &str) -> Result<Handled, Refusal> {
    let path = resolved_by_apache(target, b"/\0")?;
    Ok(with_path(target, escape(&unescape(&path), APACHE_ESCAPES)))
}

pub(super) fn apache_raw(target: &str) -> Result<Handled, Refusal> {
    let path = resolved_by_apache(target, b"\0")?;
    if !target.starts_with("//") {
        return Ok(Forwarded(target.to_owned()));
    }
    // `nocanon` has no effect on a path that starts with two slashes. Only its `%2F` stay.
    let path = decode(&path, |byte| byte != b'/');
    refuse_bad_escapes(&path)?;
    let path = escape(&path, APACHE_ESCAPES).replace("%252F", "%2F").replace("%252f", "%2f");
    Ok(with_path(target, path))
}

/// Apache answers 404 for the escapes of the `forbidden` bytes.
fn resolved_by_apache(target: &str, forbidden: &[u8]) -> Result<Vec<u8>, Refusal> {
    TooLong.refuse_if(target.len() > 8178, 414)?;
    RawCharacter.refuse_if(target.contains(is_blank) || target.contains('#'), 400)?;
    let sent = split(target).0.as_bytes();
    refuse_bad_escapes(sent)?;
    // It decodes unreserved characters first, and so resolves `%2E%2E` as it does `..`.
    let path = resolve(&decode(sent, |byte| !ByteSet::NOT_UNRESERVED.contains(byte)))?;
    refuse_escaped(&path, forbidden, 404)?;
    Ok(path)
}

pub(super) fn haproxy(target: &str) -> Result<Handled, Refusal> {
    TooLong.refuse_if(target.len() > 15243, 400)?;
    let is_refused = |c: char| c <= ' ' || c == '#' || !c.is_ascii();
    RawCharacter.refuse_if(target.contains(is_refused) || split(target).0.contains('\x7F'), 400)?;
    Ok(Forwarded(target.to_owned()))
}

pub(super) fn caddy(target: &str) -> Result<Handled, Refusal> {
    RawCharacter.refuse_if(target.contains(is_blank), 400)?;
    let sent = split(target).0.as_bytes();
    refuse_bad_escapes(sent)?;
    // One character that Go wants escaped makes it respell the whole path, and so decode `%2F`.
    Ok(match sent.iter().any(|&byte| NGINX_ESCAPES.without(b"%").contains(byte)) {
        true => with_path(target, escape(&unescape(sent), GO_ESCAPES)),
        false => Forwarded(target.to_owned()),
    })
}

/// Passes on `path` with the query of `target`, even an empty one.
fn with_path(target: &str, path: String) -> Handled {
    Forwarded(path + &target[split(target).0.len()..])
}

fn is_blank(c: char) -> bool {
    c == ' ' || c.is_ascii_control()
}
