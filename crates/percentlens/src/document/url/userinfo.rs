//! A password that was never encoded. A parser ends the authority at its first `/`, `?` or `#`, so
//! this looks for the `@` that was meant.

use super::browser;
use super::part::decode_part;
use super::reading::looks_like_key;
use crate::codec::escaper::Escaper;
use crate::codec::mode::Mode;
use crate::codec::sets::ByteSet;
use crate::text::scan::{is_among, is_number, span_in, strip_prefix};

pub(crate) const AUTHORITY_ENDS: [char; 3] = ['/', '?', '#'];
/// No password is longer, and it keeps the search short.
const LONGEST: usize = 1024;

/// The user and the password of the first URL in `line`, where they cannot be left as they are.
pub(crate) fn raw_credentials(line: &str) -> impl Iterator<Item = &str> {
    let is_raw = |part: &&str| {
        part.contains(breaks_parsers) || decode_part(part, Mode::Component).has_problems
    };
    meant_userinfo(line).into_iter().flat_map(|userinfo| userinfo.splitn(2, ':')).filter(is_raw)
}

pub(crate) fn breaks_parsers(character: char) -> bool {
    matches!(character, '@' | '/' | '?' | '#' | '[' | ']' | '\\')
}

/// It was never encoded, so a `%` in it is a percent sign.
pub(crate) fn escape_credential(raw: &str) -> String {
    Escaper::new(ByteSet::COMPONENT).escape(raw.as_bytes())
}

/// The host that a parser finds in `line`, and the one that follows the `@` that was meant, if they differ.
pub(crate) fn rival_hosts(line: &str) -> Option<[&str; 2]> {
    let userinfo = span_in(line, meant_userinfo(line)?);
    let authority = line[userinfo.start..].split(AUTHORITY_ENDS).next()?;
    let parsed = authority.rsplit('@').next()?;
    (authority.len() <= userinfo.range().len())
        .then(|| [parsed, host_at(&line[userinfo.end + 1..])])
}

fn meant_userinfo(line: &str) -> Option<&str> {
    let (before, rest) =
        line.split_once("://").filter(|(before, _)| !before.contains(AUTHORITY_ENDS))?;
    let rest = rest.split(char::is_whitespace).next()?;
    let scheme = before.rsplit(|c: char| !c.is_ascii_alphanumeric()).next()?;
    let authority = rest.split(AUTHORITY_ENDS).next()?;
    let parsed = authority.rsplit_once('@').map(|(userinfo, _)| userinfo);
    // A browser takes `https://a:b@nas/bob@example.com` to `nas`, and the password must stay there.
    if is_web(scheme) && browser::href(&[scheme, "://", rest].concat()).is_ok() {
        return parsed;
    }
    let host = &authority[parsed.map_or(0, |userinfo| userinfo.len() + 1)..];
    let Some((user, after_user)) = authority.split_once(':') else { return parsed };
    if user.starts_with('[')
        || is_among(scheme, "file")
        || parsed.is_some_and(|userinfo| !userinfo.contains(':'))
    {
        return parsed;
    }

    let is_placeholder = is_among(after_user, "port")
        || ["{port}", "<port>", "${"]
            .iter()
            .any(|mark| after_user.to_ascii_lowercase().starts_with(mark));
    // Hardly any URL has a fragment straight after its host.
    let is_sound = !rest[authority.len()..].starts_with('#') && (is_host(host) || is_placeholder);
    let is_sure = is_sound
        && match parsed {
            Some(_) => is_sure_host(host),
            None => {
                is_placeholder
                    || is_among(user, "localhost")
                    || user.contains('.')
                    || is_web(scheme) && !is_among(user, "user username root")
            }
        };
    // `ssh://example.com:team/repo@main` has no password either.
    let is_plausible = is_sure || parsed.is_none() && user.contains('.');
    let has_names_in_path =
        is_web(scheme) || is_among(scheme, "docker oci git ssh svn hg npm s3 ftp sftp");
    let later = rest
        .match_indices('@')
        .map(|(at, _)| at)
        .take_while(|&at| at < LONGEST)
        .filter(|&at| at > authority.len());
    let meant = |&at: &usize| {
        let (path, host) = (&rest[authority.len()..at], host_at(&rest[at + 1..]));
        let after = &rest[at + 1 + host.len()..];
        // The `@` of `?to=bob@example.com` is in a query.
        let in_query = is_in_query(path, after) && (is_sound || is_in_query_after_host(path));
        // A database's URL may name no host, or a socket, or a placeholder.
        let is_unusual = !has_names_in_path
            && (host.is_empty() && after.starts_with('/') || is_unusual_host(&rest[at + 1..]));
        is_unusual && !in_query && !is_sure
            || is_host(host)
                && (after.is_empty() || after.starts_with(['/', '?', '#', '"', '\'', ';']))
                && !in_query
                && match has_names_in_path {
                    true => !is_sure && (is_sure_host(host) || !is_plausible && !is_sound),
                    false => !(is_plausible && parsed.is_none()) || is_sure_host(host) && !is_sure,
                }
    };
    let found = later.filter(meant).collect::<Vec<_>>();
    // A web path may hold further `@`, so there the first sure host wins.
    let first_sure =
        found.iter().find(|&&at| has_names_in_path && is_sure_host(host_at(&rest[at + 1..])));
    first_sure.or(found.last()).map(|&at| &rest[..at]).or(parsed)
}

fn is_web(scheme: &str) -> bool {
    is_among(scheme, "http https ws wss")
}

/// Whether `path`, up to an `@`, ends in a query's value, and what follows is no path of its own.
fn is_in_query(path: &str, after_host: &str) -> bool {
    let name =
        path.split_once('?').and_then(|(_, query)| query.split_once('=')).map(|(name, _)| name);
    name.is_some_and(|name| {
        !name.is_empty() && looks_like_key(name) && (name.len() > 2 || !after_host.starts_with('/'))
    })
}

fn is_in_query_after_host(path: &str) -> bool {
    path.split('?').next().is_some_and(|before| {
        before.rsplit_once('@').is_some_and(|(_, rest)| is_host(host_at(rest)))
    })
}

/// The host and port, or the list of them, that `text` starts with.
fn host_at(text: &str) -> &str {
    text.split(|c: char| !c.is_alphanumeric() && !".-_:[],".contains(c)).next().unwrap_or_default()
}

fn is_unusual_host(text: &str) -> bool {
    ["%2F", "${", "$(", "{", "<", "tcp(", "unix("]
        .iter()
        .any(|mark| strip_prefix(text, mark).is_some())
}

fn is_host(hosts: &str) -> bool {
    let is_one = |host: &str| {
        let (name, port) =
            host.rsplit_once(':').filter(|_| !host.ends_with(']')).unwrap_or((host, "0"));
        let is_address = name.starts_with('[') && name.ends_with(']') && name.contains(':');
        is_number(port)
            && port.len() <= 5
            && !name.is_empty()
            && (is_address || name.chars().all(|c| c.is_alphanumeric() || ".-_".contains(c)))
    };
    hosts.split(',').all(is_one)
}

/// Whether `host` has a port, or is `localhost`, an address or a domain. A version is none of these.
fn is_sure_host(host: &str) -> bool {
    let is_word =
        |text: &str| text.len() > 1 && text.bytes().all(|byte| byte.is_ascii_alphabetic());
    host.starts_with('[')
        || is_among(host, "localhost")
        || host.rsplit_once(':').is_some_and(|(_, port)| is_number(port))
        || host.rsplit_once('.').is_some_and(|(_, last)| is_word(last))
        || host.split('.').filter(|part| is_number(part)).count() == 4
}
