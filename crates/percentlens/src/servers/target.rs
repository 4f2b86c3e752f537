//! A request's target: the path and query that stand between `GET` and `HTTP/1.1`.

use url::{Position, Url};

/// A target as it stands, or what a browser sends for a URL.
pub(crate) fn target_of(text: &str) -> Option<String> {
    let text = trimmed(text);
    if text.starts_with('/') { Some(text.to_owned()) } else { sent_by_browser(text) }
}

/// What a browser sends for a web URL, with or without its scheme, or for a link that starts with
/// `/` or `?`. The host is not checked, so `https://{host}/a` has a target too.
pub(crate) fn sent_by_browser(link: &str) -> Option<String> {
    let link = trimmed(link);
    let is_web = |scheme: &str| matches!(&*scheme.to_lowercase(), "http" | "https" | "ws" | "wss");
    let after_scheme = link.split_once(':').filter(|(scheme, _)| is_web(scheme));
    let from_host = after_scheme.map(|(_, rest)| rest).or(link.strip_prefix("//"));
    let rest = from_host.map_or(link, |rest| rest.trim_start_matches(['/', '\\']));
    let (host, target) = rest.split_at(rest.find(['/', '\\', '?', '#']).unwrap_or(rest.len()));
    if from_host.is_none() && !link.starts_with(['/', '?']) && !is_bare_host(host) {
        return None;
    }
    let url = Url::parse(&format!("http://host{target}")).ok()?;
    // The URL Standard has escaped `^` in a path since 2025, and the `url` crate does not yet.
    Some(url.path().replace('^', "%5E") + &url[Position::AfterPath..Position::AfterQuery])
}

/// As `example.com` and `localhost:3000` are, and `mailto:a@example.com` is not.
fn is_bare_host(text: &str) -> bool {
    let (name, port) = text.split_once(':').unwrap_or((text, ""));
    (name.contains('.') || name == "localhost" || !port.is_empty())
        && name.chars().all(|c| c.is_alphanumeric() || matches!(c, '.' | '-' | '_'))
        && port.bytes().all(|byte| byte.is_ascii_digit())
}

fn trimmed(text: &str) -> &str {
    text.trim_start_matches('\u{FEFF}').trim_start().trim_ascii_end()
}

/// The path and the query.
pub(crate) fn split(target: &str) -> (&str, &str) {
    target.split_once('?').unwrap_or((target, ""))
}

/// `text` up to its first `sign`, or all of it.
pub(crate) fn before(text: &str, sign: char) -> &str {
    text.split(sign).next().unwrap_or_default()
}
