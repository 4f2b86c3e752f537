//! A password with `#`, `/`, `?` or `@` in it. A parser ends the authority too early, so this rule
//! cannot use the URL's parts, and looks for the `@` that was meant.

use super::prelude::*;
use crate::ByteSet;
use crate::scan::leading;
use crate::url::syntax::scheme::is_among;

const ENDS: [char; 3] = ['/', '?', '#'];

pub(super) fn scan(context: &Context, report: &mut Report) {
    for line in context.input.lines().filter(|line| line.contains('@')) {
        let Some((before, rest)) = line.split_once("://") else { continue };
        let rest = rest.split(char::is_whitespace).next().unwrap_or(rest);
        let scheme = before.rsplit(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or(before);
        let Some(userinfo) = meant_userinfo(scheme, rest).filter(|_| !before.contains(ENDS)) else {
            continue;
        };
        // Browsers and most libraries take the last `@`, so that one alone may still work.
        let severity = if userinfo.contains(ENDS) { Error } else { Warning };
        for place in userinfo.splitn(2, ':').filter(|part| part.contains(is_delimiter)) {
            report.flag(severity, place);
            for delimiter in place.chars().filter(|&character| is_delimiter(character)) {
                report.describe_character(delimiter.into());
            }
            report.try_replace(place, context.spell(place, ByteSet::COMPONENT.without(b"%")));
        }
    }
}

fn is_delimiter(character: char) -> bool {
    character == '@' || ENDS.contains(&character)
}

/// `rest` is what follows `://`.
fn meant_userinfo<'a>(scheme: &str, rest: &'a str) -> Option<&'a str> {
    let authority = rest.split(ENDS).next()?;
    let parsed = authority.rsplit_once('@');
    let beyond = || later_userinfo(rest, authority.len());
    // Hardly any URL has a fragment straight after its host.
    let is_before_hash = rest[authority.len()..].starts_with('#');
    match parsed {
        // `user:p@ss/word@db.example.com`, unless what follows the first `@` is a fine host.
        Some((userinfo, host)) => {
            let is_cut = userinfo.contains(':') && (is_before_hash || !is_sure_host(host));
            let longer = is_cut.then(beyond).flatten();
            longer.filter(|longer| is_sure_host(host_after(rest, longer))).or(Some(userinfo))
        }
        None => {
            let (name, port) = authority.split_once(':')?;
            let is_port = !port.is_empty()
                && port.len() <= 5
                && port.bytes().all(|byte| byte.is_ascii_digit());
            let is_web = is_among(scheme, "http https ws wss")
                && !is_before_hash
                && !is_among(name, "user username root");
            let is_placeholder =
                is_among(port, "port") || port.starts_with(['{', '<']) || port.starts_with("${");
            let is_host = name.starts_with('[')
                || is_among(scheme, "file")
                || is_among(name, "localhost")
                || is_placeholder
                || is_port && (is_web || name.contains('.'));
            let longer = (!is_host).then(beyond).flatten()?;
            // `docker://node:20/app@sha256` and `ssh://example.com:team/repo@main` have no password.
            let is_doubtful = is_port || name.contains('.');
            (!is_doubtful || is_sure_host(host_after(rest, longer))).then_some(longer)
        }
    }
}

/// Up to the `@` past `from` that a host follows: the first sure one, or else the last.
fn later_userinfo(rest: &str, from: usize) -> Option<&str> {
    let mut found = None;
    // The `@` of `?to=bob@example.com` is in a query.
    let first_value = rest.find('?').and_then(|query| Some(query + rest[query..].find('=')?));
    for (at, _) in
        rest[..first_value.unwrap_or(rest.len())].match_indices('@').filter(|&(at, _)| at > from)
    {
        let host = host_of(&rest[at + 1..]);
        let after = &rest[at + 1 + host.len()..];
        if !host.is_empty()
            && (after.is_empty() || after.starts_with(['/', '?', '#', '"', '\'', ';']))
        {
            found = Some(&rest[..at]);
            if is_sure_host(host) {
                break;
            }
        }
    }
    // `/@alice` is a path.
    found.filter(|userinfo| !userinfo.ends_with('/') || is_sure_host(host_after(rest, userinfo)))
}

fn host_after<'a>(rest: &'a str, userinfo: &str) -> &'a str {
    host_of(&rest[userinfo.len() + 1..])
}

/// The host and port, or the list of them, that `text` starts with.
fn host_of(text: &str) -> &str {
    leading(text, |byte| byte.is_ascii_alphanumeric() || b".-_:[],".contains(byte))
}

/// Whether `host` has a port, or is `localhost`, an address or a domain. A version is none of these.
fn is_sure_host(host: &str) -> bool {
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let is_word =
        |text: &str| text.len() > 1 && text.bytes().all(|byte| byte.is_ascii_alphabetic());
    host.starts_with('[')
        || is_among(host, "localhost")
        || host.rsplit_once(':').is_some_and(|(_, port)| is_number(port))
        || host.rsplit_once('.').is_some_and(|(_, last)| is_word(last))
        || host.split('.').filter(|part| is_number(part)).count() == 4
}
