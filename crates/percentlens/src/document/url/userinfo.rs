//! A password that was never encoded. A parser ends the authority at its first `/`, `?` or `#`, so
//! this looks for the `@` that was meant.

use super::reading::is_port;
use crate::codec::{ByteSet, Escaper, Mode, decode_faultless};
use crate::document::signs::Likelihood;
use crate::document::{browser, looks_like_key, scheme};
use crate::text::{find_any, is_among, is_number, strip_prefix};

pub(crate) const AUTHORITY_ENDS: [char; 3] = ['/', '?', '#'];
/// No password is longer, and it keeps the search short.
const LONGEST: usize = 1024;

/// The user and the password of a URL, as they were probably meant.
#[derive(Clone, Copy)]
pub(crate) struct Userinfo<'a> {
    pub text: &'a str,
    /// Below `Sure`, a browser takes the URL as it stands, and sends it to another host.
    pub likelihood: Likelihood,
    /// The host that a parser finds, and the one after this userinfo, if they differ.
    pub hosts: Option<[&'a str; 2]>,
}

impl<'a> Userinfo<'a> {
    /// The user and the password, where they cannot be left as they are.
    pub fn raw_parts(self) -> impl Iterator<Item = &'a str> {
        let is_broken = |part| decode_faultless(part, Mode::Component).is_none();
        let parts = self.text.splitn(2, ':');
        parts.filter(move |part| part.contains(breaks_parsers) || is_broken(*part))
    }

    pub fn has_raw_part(self) -> bool {
        self.raw_parts().next().is_some()
    }
}

/// The raw user and password of the first URL in `line`, unless they are only a slight possibility.
pub(crate) fn raw_credentials(line: &str) -> impl Iterator<Item = &str> {
    let userinfo = meant_userinfo(line).filter(|it| it.likelihood > Likelihood::Slight);
    userinfo.into_iter().flat_map(Userinfo::raw_parts)
}

pub(crate) fn breaks_parsers(character: char) -> bool {
    matches!(character, '@' | '/' | '?' | '#' | '[' | ']' | '\\')
}

/// It was never encoded, so a `%` in it is a percent sign.
pub(crate) fn escape_credential(raw: &str) -> String {
    Escaper::new(ByteSet::COMPONENT).escape(raw.as_bytes())
}

/// That of the first URL in `line`. The steps: grade the host that a parser finds; look for a later
/// `@` with a better host after it; and if a browser takes the URL as it stands, call that a doubt.
pub(crate) fn meant_userinfo(line: &str) -> Option<Userinfo<'_>> {
    let url = Address::of(line)?;
    let parsed =
        url.userinfo.map(|text| Userinfo { text, likelihood: Likelihood::Sure, hosts: None });
    let grade = url.grade_parsed_host();
    let Some(at) = url.better_at_sign(grade) else { return parsed };
    let host = host_at(&url.rest[at + 1..]);
    // `https://a:b@nas/bob@example.com` ends in a mail address, which has no port and no path.
    let may_be_mail = !host.contains(':') && !url.rest[at + 1 + host.len()..].starts_with('/');
    let is_refused = browser::web_host(&[url.scheme, "://", url.rest].concat()).is_none();
    let likelihood = match () {
        () if is_refused => Likelihood::Sure,
        () if grade == Grade::Broken || !may_be_mail => Likelihood::Even,
        () if parsed.is_some_and(Userinfo::has_raw_part) => return parsed,
        () => Likelihood::Slight,
    };
    Some(Userinfo { text: &url.rest[..at], likelihood, hosts: Some([url.host, host]) })
}

/// How much something looks like the host that was meant.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Grade {
    Broken,
    Possible,
    Sure,
}

/// A URL as a parser cuts it.
struct Address<'a> {
    scheme: &'a str,
    /// All that follows `://`.
    rest: &'a str,
    authority: &'a str,
    userinfo: Option<&'a str>,
    /// Whether an `@` in the path is usual for its scheme.
    has_names_in_path: bool,
    /// With its port.
    host: &'a str,
}

impl<'a> Address<'a> {
    fn of(line: &'a str) -> Option<Self> {
        let (before, rest) =
            line.split_once("://").filter(|(before, _)| !before.contains(AUTHORITY_ENDS))?;
        let scheme = before.rsplit(|c: char| !c.is_ascii_alphanumeric()).next()?;
        let rest = &rest[..find_any(rest, b"\t\r\n")];
        let ends: &[u8] = if scheme::is_special(scheme) { b"/?#\\" } else { b"/?#" };
        let authority = &rest[..find_any(rest, ends)];
        let (userinfo, host) = authority.rsplit_once('@').unzip();
        let host = host.unwrap_or(authority);
        let has_names_in_path = scheme::implies(scheme, scheme::NAMES_IN_PATH);
        Some(Self { scheme, rest, authority, userinfo, has_names_in_path, host })
    }

    fn grade_parsed_host(&self) -> Grade {
        let next = &self.rest[self.authority.len()..];
        // `CORP\sam` is a Windows login.
        if next.starts_with('\\') && !is_sure_host(self.host) {
            return Grade::Broken;
        }
        // With no colon before the host there is no password, and so nothing to look for.
        let Some((name, port)) = self.userinfo.unwrap_or(self.host).split_once(':') else {
            return Grade::Sure;
        };
        if name.starts_with('[') || is_among(self.scheme, "file") {
            return Grade::Sure;
        }
        // Hardly any URL has a fragment straight after its host.
        let is_sound = !next.starts_with('#') && (is_host(self.host) || is_placeholder(port));
        let is_known_name = is_placeholder(port)
            || is_among(name, "localhost")
            || name.contains('.')
            || scheme::implies(self.scheme, scheme::WEB) && !is_among(name, "user username root");

        match self.userinfo {
            Some(_) if is_sound && self.has_names_in_path && is_sure_host(self.host) => Grade::Sure,
            None if is_sound && is_known_name => Grade::Sure,
            // `ssh://example.com:team/repo@main`
            None if name.contains('.') => Grade::Possible,
            _ if is_sound && self.has_names_in_path => Grade::Possible,
            _ => Grade::Broken,
        }
    }

    /// The offset of the `@` whose host has a better grade than `parsed`.
    fn better_at_sign(&self, parsed: Grade) -> Option<usize> {
        // After a sound host and its path, a space ends the URL. Before that it is in the password.
        let is_ended = |&(at, sign): &(usize, &str)| {
            at >= LONGEST || sign == " " && at > self.authority.len() && is_host(self.host)
        };
        let signs = self.rest.match_indices(['@', ' ']).take_while(|found| !is_ended(found));
        let later = signs.filter(|&(at, sign)| sign == "@" && at > self.authority.len());
        let graded = later.map(|(at, _)| (at, self.grade_host_after(at)));
        let better = graded.filter(|&(_, grade)| grade > parsed);
        // A web path may hold further `@`, so there the first sure host wins.
        let wins = |grade| grade == Grade::Sure && self.has_names_in_path;
        Some(better.reduce(|best, next| if wins(best.1) { best } else { next })?.0)
    }

    fn grade_host_after(&self, at: usize) -> Grade {
        let (path, next) = (&self.rest[self.authority.len()..at], &self.rest[at + 1..]);
        let host = host_at(next);
        let after = &next[host.len()..];
        // A database's URL may name no host, or a socket, or a placeholder.
        let is_unusual = host.is_empty() && after.starts_with('/') || is_unusual_host(next);
        let is_ended = after.is_empty() || after.starts_with(['/', '?', '#', '"', '\'', ';', ' ']);
        let earlier_at = path[..find_any(path, b"?")].rsplit_once('@');
        let follows_host = is_host(self.host) && !path.starts_with('#')
            || earlier_at.is_some_and(|(_, rest)| is_host(host_at(rest)));
        match () {
            // The `@` of `?to=bob@example.com`
            () if follows_host && is_in_query(path, after) => Grade::Broken,
            () if is_unusual && !self.has_names_in_path => Grade::Sure,
            () if !is_host(host) || !is_ended => Grade::Broken,
            () if is_sure_host(host) => Grade::Sure,
            () => Grade::Possible,
        }
    }
}

/// What a manual writes for a port.
fn is_placeholder(port: &str) -> bool {
    is_among(port, "port")
        || ["{port}", "<port>", "${"].iter().any(|mark| strip_prefix(port, mark).is_some())
}

/// Whether `path`, up to an `@`, ends in a query's value, and what follows is no path of its own.
fn is_in_query(path: &str, after_host: &str) -> bool {
    let query = path.split_once('?').unwrap_or_default().1;
    let name = query.split_once('=').unwrap_or_default().0;
    !name.is_empty() && looks_like_key(name) && (name.len() > 2 || !after_host.starts_with('/'))
}

/// The host and port, or the list of them, that `text` starts with.
fn host_at(text: &str) -> &str {
    text.split(|c: char| !c.is_alphanumeric() && !".-_:[],".contains(c)).next().unwrap_or_default()
}

fn is_unusual_host(text: &str) -> bool {
    let starts = ["%2F", "${", "$(", "{", "<", "tcp(", "unix("];
    starts.iter().any(|start| strip_prefix(text, start).is_some())
}

fn is_host(hosts: &str) -> bool {
    let is_one = |host: &str| {
        let (name, port) =
            host.rsplit_once(':').filter(|_| !host.ends_with(']')).unwrap_or((host, "0"));
        let is_address = name.starts_with('[') && name.ends_with(']') && name.contains(':');
        let is_name = name.chars().all(|c| c.is_alphanumeric() || ".-_".contains(c));
        is_port(port) && !name.is_empty() && (is_address || is_name)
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
