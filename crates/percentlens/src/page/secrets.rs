//! What in a text should not be shared without a thought.

use std::collections::BTreeSet;
use std::iter::successors;

use crate::codec::{Mode, decode};
use crate::document::signs::Likelihood;
use crate::document::{
    Choices, Document, Group, Level, Unfolding, UrlReading, meant_userinfo, scheme,
};
use crate::text::{holds, leading};

#[apply(code)]
#[derive(PartialOrd, Ord)]
pub enum Secret {
    /// A user with no password, which is how many services take a token: `https://TOKEN@host`.
    User,
    Password,
    Token,
    Cookie,
}

/// A short secret, such as `password=hunter2`, shows only by its name. All others show by their place or shape.
const PASSWORDS: &str = "password passwd pwd pass passphrase";
const TOKENS: &str = "token secret apikey api_key api-key access_key private_key auth authorization credential signature sig sessionid session jwt";

/// Shorter values are too easily guessed to serve as keys.
const SHORTEST_KEY: usize = 16;
const MOST_LAYERS: usize = 8;

/// The kinds that `text` has, under however many layers of escapes.
pub fn secrets(text: &str) -> Vec<Secret> {
    let (mut found, mut unfolding) = (BTreeSet::new(), Unfolding::default());
    for field in Document::read(text).fields() {
        found.extend((field.group == Group::Cookies).then_some(Secret::Cookie));
        if let Some(top) = field.level(Choices::UTF_8) {
            top.walk(&mut unfolding, &mut |level| found.extend(login(level)));
        }
        // Only a field's text is without the quoting of its shell or its JSON.
        found.extend(by_shape(field.text()));
    }
    found.extend(by_shape(text));
    found.into_iter().collect()
}

fn login(url: &Level) -> Option<Secret> {
    let user = url.user.filter(|user| !user.is_empty());
    url.password.map(|_| Secret::Password).or(user.map(|_| Secret::User))
}

/// Searches the plain text, for the places that the reader does not parse: a command's options, most
/// headers, and a URL in JSON or in prose.
fn by_shape(text: &str) -> Vec<Secret> {
    let decoded = |text: &String| Some(decode(text, Mode::Component).text).filter(|it| it != text);
    let layers: Vec<String> =
        successors(Some(text.to_owned()), decoded).take(MOST_LAYERS).collect();
    let logins = layers.iter().flat_map(|layer| logins(layer));
    logins.chain(in_plain_text(&layers[layers.len() - 1])).collect()
}

/// The logins that stand among other words. The reader cuts each place where a URL may start.
fn logins(text: &str) -> Vec<Secret> {
    let (mut found, is_curl) = (Vec::new(), holds(text, "curl"));
    for word in text.split(|c: char| c.is_whitespace() || "\"'".contains(c)) {
        // With no scheme, as in `alice:pw@db.example`, the user looks like one.
        let bare = Level::read_as(word, UrlReading::Host);
        let is_user = |user| !scheme::is_well_known(bare.slice(user));
        let has_password = bare.password.is_some() && bare.user.is_some_and(is_user);
        found.extend((has_password || is_login_option(word, is_curl)).then_some(Secret::Password));
        // Each `//` may start a host, also in a URL inside another.
        let hosts = word.split("//").skip(1).map(|rest| Level::read_as(rest, UrlReading::Host));
        found.extend(hosts.filter_map(|url| login(&url)));
    }
    let start = |(at, _)| text[..at].trim_end_matches(|c: char| c.is_ascii_alphanumeric()).len();
    let mut urls = text.match_indices("://").filter_map(|it| text[start(it)..].lines().next());
    found.extend(urls.any(has_raw_password).then_some(Secret::Password));
    found
}

/// A password that was never escaped may hold a space, a quote or a `/`. What stands before that `/`
/// then looks like a port.
fn has_raw_password(line: &str) -> bool {
    let url = Level::of(line);
    let has_odd_port =
        url.port.is_some_and(|port| url.slice(port).starts_with(|c: char| !c.is_ascii_digit()));
    has_odd_port && line.contains('@')
        || meant_userinfo(line)
            .is_some_and(|it| it.likelihood > Likelihood::Slight && it.text.contains(':'))
}

/// `--user=…` or `--proxy-user`, and curl's `-u` or `-U`, also as `-sSualice:pw`.
fn is_login_option(word: &str, is_curl: bool) -> bool {
    let letters = word.strip_prefix('-').map_or("", |rest| leading(rest, u8::is_ascii_alphabetic));
    // What follows `-X` is a method, such as `PUT`.
    let flags = letters.split('X').next().unwrap_or(letters);
    let name = word.split('=').next().unwrap_or(word);
    is_curl && flags.contains(['u', 'U']) || name.starts_with("--") && name.ends_with("-user")
}

fn in_plain_text(text: &str) -> impl Iterator<Item = Secret> + use<> {
    let lower = text.to_ascii_lowercase();
    let is_named = |names: &str| {
        lower.match_indices(['=', ':']).any(|(at, _)| {
            let name = lower[..at].trim_end_matches(['"', '\'', ' ', '\\', '^']);
            let has_value = !lower[at + 1..].starts_with('&') && at + 1 < lower.len();
            let ends_name = |known: &str| {
                let start = name.strip_suffix(known);
                start.is_some_and(|start| known.len() > 4 || !start.ends_with(char::is_alphabetic))
            };
            has_value && names.split(' ').any(ends_name)
        })
    };
    let runs = |joiners: &'static str| {
        text.split(move |c: char| !c.is_ascii_alphanumeric() && !joiners.contains(c))
    };
    let has_key = ["", "-_", "+/"].into_iter().flat_map(runs).any(looks_random);
    let is_bearer = lower.contains("bearer ") || text.contains("eyJ") && text.contains('.');
    let found = [
        (Secret::Password, is_named(PASSWORDS)),
        (Secret::Token, has_key || is_bearer || is_named(TOKENS)),
        (Secret::Cookie, is_named("cookie")),
    ];
    found.into_iter().filter_map(|(secret, is_found)| is_found.then_some(secret))
}

/// Whether a run of ASCII reads like a key or a session's id, and not like words and dates.
fn looks_random(run: &str) -> bool {
    let count = |test: fn(&u8) -> bool| run.bytes().filter(test).count();
    let length = count(u8::is_ascii_alphanumeric);
    if length < SHORTEST_KEY || run.bytes().collect::<BTreeSet<_>>().len() < 6 {
        return false;
    }
    let has_digits = count(u8::is_ascii_digit) > 0;
    if length == run.len() {
        // Of random letters a fifth are vowels, and of words two fifths.
        return has_digits || 10 * count(|byte| b"aeiouAEIOU".contains(byte)) < 3 * length;
    }
    // A UUID keeps changing between letters and digits, and `report-2026-final` does not.
    let is_change = |pair: &&[u8]| {
        pair.iter().all(u8::is_ascii_alphanumeric)
            && (pair[0].is_ascii_digit() != pair[1].is_ascii_digit()
                || pair[0].is_ascii_lowercase() && pair[1].is_ascii_uppercase())
    };
    5 * run.as_bytes().windows(2).filter(is_change).count() >= length
}
