//! The normalising steps that change how a byte is spelled.

use crate::codec::{ByteSet, Escaper};
use crate::document::{Level, scheme};
use crate::text::{Span, map_escapes, strip_prefix};

/// What RFC 3986 allows nowhere, so that it can only stand for its escape. Browsers delete tabs
/// and line breaks and read `\` as `/`, so escaping those would change the URL.
const NEVER_RAW: ByteSet = ByteSet::FRAGMENT.with(b"^{|}").without(b"\t\n\r");

pub(super) fn decode_unreserved(url: &Level) -> Option<String> {
    // Escapes mean nothing in a port or an IP literal, so decoding them would make up a meaning.
    let literal = url.host.filter(|host| url.slice(*host).starts_with('['));
    let mut decoded = decode_unreserved_outside(url.text, [literal, url.port]);
    // `file:///E%3A/` is how VS Code writes `file:///E:/`.
    let path = strip_prefix(&decoded, "file:///");
    let after_drive = path.and_then(|it| it.strip_prefix(|c: char| c.is_ascii_alphabetic()));
    if after_drive.and_then(|it| strip_prefix(it, "%3A/")).is_some() {
        decoded.replace_range(9..12, ":");
    }
    // Likewise `%68ttp://a` is a relative path, and must not become a URL.
    if scheme::leading(url.text).is_none() && scheme::leading(&decoded).is_some() {
        let name = url.text.find(':').map(|colon| Span::new(0, colon));
        return Some(decode_unreserved_outside(url.text, [name, None]));
    }
    Some(decoded)
}

fn decode_unreserved_outside(text: &str, kept: [Option<Span>; 2]) -> String {
    map_escapes(text, |byte| !ByteSet::NOT_UNRESERVED.contains(byte), &mut |at, byte, output| {
        // After a stray `%`, a decoded digit could complete an escape that was never there.
        let could_complete_escape = match output.as_bytes() {
            [.., b'%'] => byte.is_ascii_alphanumeric(),
            [.., b'%', digit] => digit.is_ascii_hexdigit() && byte.is_ascii_hexdigit(),
            _ => false,
        };
        match could_complete_escape || kept.iter().flatten().any(|it| it.range().contains(&at)) {
            true => output.push_str(&text[at..at + 3]),
            false => output.push(byte.into()),
        }
    })
}

pub(crate) fn escape_raw(text: &str) -> String {
    Escaper::new(NEVER_RAW).escape(text.as_bytes())
}
