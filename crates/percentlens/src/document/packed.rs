//! Base64 that holds JSON or a URL. Nothing else is taken for Base64, since any word could be.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::json;
use super::url::reading::UrlReading;
use super::url::split::split;

const SHORTEST: usize = 8;

/// What a value spells: one text, or the header and the payload of a token.
pub(crate) fn unpack(value: &str) -> Vec<String> {
    // A form decoder has turned any raw `+` into a space.
    let is_digit = |byte: u8| byte.is_ascii_alphanumeric() || b"+/-_=. ".contains(&byte);
    if value.len() < SHORTEST || !value.bytes().all(is_digit) || value.matches('.').count() > 4 {
        return Vec::new();
    }
    value
        .split('.')
        .filter_map(decode)
        .filter(|text| json::indent(text).is_some() || is_url(text))
        .collect()
}

fn decode(digits: &str) -> Option<String> {
    let digits = digits.trim_end_matches('=').replace(['+', ' '], "-").replace('/', "_");
    String::from_utf8(URL_SAFE_NO_PAD.decode(&digits).ok().filter(|_| digits.len() >= SHORTEST)?)
        .ok()
}

fn is_url(text: &str) -> bool {
    let url = split(text);
    let is_rooted_with_query =
        text.starts_with('/') && url.pairs().any(|pair| pair.value.is_some());
    (url.reading == UrlReading::Absolute && url.host.is_some() || is_rooted_with_query)
        && !text.contains(|c: char| c.is_control())
}
