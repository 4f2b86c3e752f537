//! An S3 key as it stands in a URL and in a signature.

use super::Refusal;
use crate::codec::{ByteSet, bytes};
use crate::text::is_among;

/// All that follows the bucket or the host is the key, also a `?` or a `%20`. S3 reads a raw `+`
/// as a space, so the key is written in strict RFC 3986, as AWS's `UriEncode` does.
pub(super) fn key_or_url(line: &str) -> Result<String, Refusal> {
    let escape = |key: &str| bytes::escape(key.as_bytes(), ByteSet::NOT_UNRESERVED.without(b"/"));
    let url = line.trim().split_once("://").filter(|(scheme, _)| is_among(scheme, "s3 http https"));
    let Some((scheme, rest)) = url else { return Ok(escape(line)) };
    let (host, key) = rest.split_once('/').unwrap_or((rest, ""));
    if key.split('/').any(|segment| matches!(segment, "." | "..")) {
        return Err(Refusal::DotSegment);
    }
    let is_label = host.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'));
    Ok(match is_among(scheme, "s3") {
        false => format!("{scheme}://{host}/{}", escape(key)),
        true if is_label => format!("https://{host}.s3.amazonaws.com/{}", escape(key)),
        // S3's certificate covers one label, so a bucket such as `my.site` goes in the path.
        true => format!("https://s3.amazonaws.com/{}", escape(rest)),
    })
}
