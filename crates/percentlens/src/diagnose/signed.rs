//! Signed URLs, which a server checks byte for byte.

use crate::text::scan::{is_among, strip_prefix};

/// The last word of the parameter: `X-Amz-Signature`, `oauth_signature`, Azure's `sig`.
const NAMES: &str = "signature sig sign hmac";

pub(super) fn is_signed(text: &str) -> bool {
    let is_name = |before: &str| {
        let start = before.trim_end_matches(|c: char| c.is_ascii_alphabetic());
        is_among(&before[start.len()..], NAMES) && !start.is_empty()
    };
    let is_sign =
        |at: usize| text[at..].starts_with('=') || strip_prefix(&text[at..], "%3D").is_some();
    text.match_indices(['=', '%']).any(|(at, _)| is_sign(at) && is_name(&text[..at]))
}
