//! Decides what a pasted text is. The standards know only URLs and relative references, and would
//! call `localhost:3000` a scheme and `a=1&b=2` a path.

use super::host::MAX_HOST_BYTES;
use super::scheme;
use crate::text::{find_any, is_among, is_number, strip_prefix};

/// Endings that make `name.ending` a file and not a host.
const FILE_ENDINGS: &str = "asp aspx avif bin bmp cgi css csv doc docx exe gif gz htm html ico ini \
    jar java jpeg jpg js json jsp log m4a md mov mp3 mp4 pdf php png ppt pptx rar rb svg tar tgz toml ts tsv \
    txt wasm wav webm webp xls xlsx xml yaml yml zip";

/// Endings of source files, some of which are countries' domains too. They make a file unless a path follows.
const SOURCE_ENDINGS: &str =
    "py sh rs pl cc so ps go kt cs cpp hpp bat lua sql vue tsx jsx env lock conf cfg";

/// The characters that IDNA takes for the dot between labels.
pub(crate) const DOTS: [char; 4] = ['.', '。', '．', '｡'];

/// How a text was read.
#[apply(code)]
#[derive(Default)]
pub enum UrlReading {
    /// A URL with a scheme, any scheme: `https://example.com/a`, `mailto:a@example.com`.
    Absolute,
    /// `//example.com/a`.
    SchemeRelative,
    /// A host with no scheme: `example.com/a`, `localhost:3000`.
    Host,
    /// A path, perhaps with a query or fragment: `/a?b=1`, `../a`, `#top`.
    Path,
    /// A bare query or a form body: `?a=1`, `a=1&b=2`.
    Query,
    /// Encoded text with no structure.
    #[default]
    Text,
}

/// Reads `text`, which has no whitespace around it.
pub(crate) fn read(text: &str) -> UrlReading {
    let (head, tail) = text.split_at(find_any(text, b"/?#"));
    if let Some(name) = scheme::leading(text)
        && is_meant_as_scheme(name, head, tail)
    {
        return UrlReading::Absolute;
    }
    match tail.as_bytes() {
        [b'/', b'/', ..] if head.is_empty() => UrlReading::SchemeRelative,
        [b'?', ..] if head.is_empty() => UrlReading::Query,
        [_, ..] if head.is_empty() => UrlReading::Path,
        _ if head.contains('=') && !is_padded_base64(text) => UrlReading::Query,
        [] if head.split_once('.').is_some_and(|(_, ending)| is_among(ending, SOURCE_ENDINGS)) => {
            UrlReading::Text
        }
        _ if looks_like_host(head) => UrlReading::Host,
        [] | [b'?' | b'#'] => UrlReading::Text,
        [b'/', ..] if !head.ends_with(' ') => UrlReading::Path,
        _ if head.contains(char::is_whitespace) && !tail.contains('=') => UrlReading::Text,
        _ => UrlReading::Path,
    }
}

fn is_meant_as_scheme(name: &str, head: &str, tail: &str) -> bool {
    let rest = &head[name.len() + 1..];
    let is_prose = rest.starts_with(char::is_whitespace)
        || rest.starts_with("%20")
        || rest.is_empty() && tail.is_empty();
    let is_pair = rest.split_once('=').is_some_and(|(key, _)| looks_like_key(key));
    scheme::is_well_known(name) || !(is_prose || is_pair || is_port(rest))
}

pub(super) fn is_port(text: &str) -> bool {
    text.len() <= 5 && is_number(text)
}

/// Whether `text` could be a parameter's name as programs write them, `user[name]` included.
pub(crate) fn looks_like_key(text: &str) -> bool {
    text.chars().all(|c| c.is_alphanumeric() || "_-.[]%+$:*~!'()".contains(c))
}

/// `name=` is valid Base64 too, so a single `=` counts as padding only after a long, mixed word.
fn is_padded_base64(text: &str) -> bool {
    let digits = text.trim_end_matches('=');
    let has = |class: fn(&u8) -> bool| digits.as_bytes().iter().any(class);
    let is_mixed = has(u8::is_ascii_uppercase) && has(u8::is_ascii_digit) && digits.len() > 10;
    text.len().is_multiple_of(4)
        && digits.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"+/-_".contains(&byte))
        && (text.ends_with("==") || is_mixed)
}

/// Whether `text` is recognisably a host, with or without a port.
pub(crate) fn looks_like_host(text: &str) -> bool {
    if text.len() > MAX_HOST_BYTES {
        return false;
    }
    let before_port = text.rsplit_once(':').filter(|(_, port)| is_port(port));
    let name = before_port.map_or(text, |(name, _)| name);
    if let Some(address) = name.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
        return address.contains(':')
            && address.bytes().all(|byte| byte.is_ascii_hexdigit() || b":.".contains(&byte));
    }
    let name = name.strip_suffix('.').unwrap_or(name);
    if name.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.') {
        return name.split('.').filter(|number| (1..=3).contains(&number.len())).count() == 4;
    }
    if !name.split(DOTS).all(looks_like_label) {
        return false;
    }
    let last = name.rsplit(DOTS).next().unwrap_or(name);
    // Japanese and Chinese sentences have no spaces and end in `。`, which is one of the dots.
    let is_dotted = name.contains('.') || last.len() < name.len() && last.is_ascii();
    let is_top_level = last.len() > 1 && !last.bytes().any(|b| b.is_ascii_digit() || b == b'_');
    before_port.is_some()
        || name.eq_ignore_ascii_case("localhost")
        || strip_prefix(last, "xn--").is_some()
        || is_dotted && is_top_level && !is_among(last, FILE_ENDINGS)
}

pub(crate) fn has_file_ending(name: &str) -> bool {
    name.rsplit_once('.').is_some_and(|(_, ending)| is_among(ending, FILE_ENDINGS))
}

fn looks_like_label(label: &str) -> bool {
    let fits = |c: char| c.is_ascii_alphanumeric() || "-_".contains(c) || !c.is_ascii();
    !label.is_empty() && label.chars().all(fits) && !label.contains(char::is_whitespace)
}
