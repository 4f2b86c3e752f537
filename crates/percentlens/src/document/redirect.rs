//! Links that only lead to another: those of redirectors, and of mail scanners.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use crate::codec::mode::Mode;
use crate::codec::unescape::decode_faultless;
use crate::document::url::part::UrlPartKind;
use crate::document::url::split::{Split, split};
use crate::text::scan::{find_any, holds, is_among};
use crate::text::utf8::announced_length;

/// The last segments of redirectors' paths, as in Google's `/url` and Facebook's `/l.php`.
const PATHS: &str =
    "url redirect redir out away away.php l l.php link linkfilter go click atp-safelinks.html";
/// The first labels of hosts that do nothing else.
const HOSTS: &str = "l lm out";
/// The parameters that hold the destination. A login's `redirect_uri` or `next` is none.
const NAMES: &str = "url u q a to uddg target dest";
const BASE64: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// The web URL that `link` leads to, as far as its text says.
pub(crate) fn destination(link: &Split) -> Option<String> {
    let host = link.slice(link.host?);
    let path = link.slice(link.path?).trim_end_matches('/');
    let value = |names| {
        let pairs = link.pairs().filter(move |pair| is_among(link.slice(pair.key), names));
        pairs.filter_map(|pair| Some(link.decode(UrlPartKind::Value, link.slice(pair.value?))))
    };
    let is_redirector = match path.rsplit_once('/') {
        Some((_, last)) => is_among(last, PATHS),
        None => host.split('.').next().is_some_and(|label| is_among(label, HOSTS)),
    } || holds(host, "safelinks");
    let held = value(NAMES).filter(|_| is_redirector && value("client_id").next().is_none());
    proofpoint(link).into_iter().chain(held).find(|url| is_web_url(url))
}

fn is_web_url(text: &str) -> bool {
    let url = split(text);
    is_among(url.scheme_name(), "http https")
        && url.host.is_some_and(|host| !host.is_empty())
        && !text.contains(char::is_control)
}

/// The URL that a link of Proofpoint's URL Defense holds, which no decoder of escapes gives.
pub(crate) fn proofpoint(link: &Split) -> Option<String> {
    let rest = &link.text[link.path?.start..link.trimmed.end];
    let url = match rest.strip_prefix("/v3/__") {
        Some(rest) => version_3(rest)?,
        // `-3A` stands for `%3A`, and `_` for `/`.
        None if rest.starts_with("/v2/url?") => {
            let held = link.pairs().find(|pair| link.slice(pair.key) == "u")?.value?;
            decode_faultless(
                &link.slice(held).replace('-', "%").replace('_', "/"),
                Mode::Component,
            )?
        }
        None => return None,
    };
    Some(url).filter(|url| is_web_url(url))
}

/// `URL__;BASE64!…`. Each `*` in the URL stands for the next character that the Base64 spells, and
/// `**A`, `**B` and so on for its next 2, 3 and more bytes.
fn version_3(rest: &str) -> Option<String> {
    let (url, after) = rest.rsplit_once("__;")?;
    let bytes =
        URL_SAFE_NO_PAD.decode(after[..find_any(after, b"!")].trim_end_matches('=')).ok()?;
    let (mut taken, mut rest, mut output) = (&bytes[..], url, Vec::new());
    while let Some((before, after)) = rest.split_once('*') {
        let run = after
            .strip_prefix('*')
            .and_then(|run| Some((BASE64.find(run.chars().next()?)? + 2, &run[1..])));
        let (length, after) = run.unwrap_or((announced_length(*taken.first()?), after));
        output.extend([before.as_bytes(), taken.split_off(..length)?].concat());
        rest = after;
    }
    let url = String::from_utf8(output).ok().filter(|_| taken.is_empty())? + rest;
    // Some mail programs make one slash of two.
    Some(if url.contains("://") { url } else { url.replacen(":/", "://", 1) })
}
