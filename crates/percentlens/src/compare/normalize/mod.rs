//! RFC 3986, sections 6.2.2 and 6.2.3, one step at a time.

mod dot_segments;
pub mod escapes;

use crate::codec::Mode;
use crate::document::{Level, UrlReading, decode_part, host, looks_like_host, read, scheme};
use crate::text::{Span, changed_encoded, is_among, replaced, widened, with_hex_case};
use dot_segments::remove_dot_segments;
use escapes::{decode_unreserved, escape_raw};

/// A step shows a longer text only around its first change.
const SHOWN_BYTES: usize = 2000;

/// A normal form, and how it came about.
#[apply(record)]
pub struct Normalized {
    /// The normal form.
    pub text: String,
    /// The steps that changed something, in order.
    pub steps: Vec<NormalizeStep>,
}

/// One step that changed the text.
#[apply(record)]
pub struct NormalizeStep {
    /// What it did.
    pub kind: NormalizeStepKind,
    /// The whole text before it.
    pub before: String,
    /// The whole text after it.
    pub after: String,
    /// From the first change to the last, in `before`.
    pub before_span: Span,
    /// The same stretch in `after`.
    pub after_span: Span,
    /// Whether the text is above 2,000 bytes, so that `before` and `after` hold only an excerpt.
    pub is_excerpt: bool,
}

/// The steps of [`normalize`], in the order in which they run.
#[apply(code)]
pub enum NormalizeStepKind {
    /// Whitespace around the text, and a BOM before it, go.
    Trim,
    /// `%7E` becomes `~`: letters, digits and `-._~` need no escape.
    DecodeUnreserved,
    /// `%c3` becomes `%C3`.
    HexCase,
    /// `Example.COM` becomes `example.com`.
    HostCase,
    /// `bücher.example` becomes `xn--bcher-kva.example`.
    Punycode,
    /// `é` becomes `%C3%A9`. Spaces, controls and ``"<>^`{|}`` are escaped too.
    EscapeRaw,
    /// `HTTP:` becomes `http:`.
    SchemeCase,
    /// An empty port, or the scheme's default one, goes.
    DefaultPort,
    /// `/a/./b/../c` becomes `/a/c`.
    DotSegments,
    /// `https://example.com` becomes `https://example.com/`.
    EmptyPath,
}

/// Gives the new text, or `None` where it does not apply.
pub(super) type Rule = fn(&Level) -> Option<String>;

/// The order makes one pass enough: `%2E` is a dot before dot segments go, and a host is Punycode
/// before what is still raw gets escaped.
pub(super) const RULES: [(NormalizeStepKind, Rule); 10] = [
    (NormalizeStepKind::Trim, trim_padding),
    (NormalizeStepKind::DecodeUnreserved, decode_unreserved),
    (NormalizeStepKind::HexCase, |url| Some(with_hex_case(url.text, str::to_ascii_uppercase))),
    (NormalizeStepKind::HostCase, lower_case_host),
    (NormalizeStepKind::Punycode, encode_host),
    (NormalizeStepKind::EscapeRaw, |url| Some(escape_raw(url.text))),
    (NormalizeStepKind::SchemeCase, lower_case_scheme),
    (NormalizeStepKind::DefaultPort, drop_default_port),
    (NormalizeStepKind::DotSegments, resolve_dots),
    (NormalizeStepKind::EmptyPath, fill_empty_path),
];

/// Rewrites a URL, or any encoded text, into its normal form without changing what it means.
///
/// Reserved escapes, `+`, the order of parameters, bytes that are not UTF-8 and a stray `%` stay.
///
/// ```
/// use percentlens::url::normalize;
///
/// let normal = normalize("HTTP://Example.com:80/a/../%7eé%2f?b=+&a=%ff");
/// assert_eq!(normal.text, "http://example.com/~%C3%A9%2F?b=+&a=%FF");
/// assert_eq!(normalize(&normal.text).steps, []);
/// ```
pub fn normalize(text: &str) -> Normalized {
    let mut text = text.to_owned();
    let steps = RULES.iter().filter_map(|&(kind, rule)| run(kind, rule, &mut text)).collect();
    Normalized { text, steps }
}

/// Applies one rule to `text`, and describes the change if there is one.
pub(super) fn run(kind: NormalizeStepKind, rule: Rule, text: &mut String) -> Option<NormalizeStep> {
    let after = rule(&read_strictly(text)).filter(|after| after != text)?;
    let before = std::mem::replace(text, after);
    let is_excerpt = before.len().max(text.len()) > SHOWN_BYTES;
    let show = |text: &str, span: Span| {
        if !is_excerpt {
            return (text.to_owned(), span);
        }
        let shown = widened(text, Span::new(span.start, span.start), SHOWN_BYTES / 20);
        let within = Span::new(span.start - shown.start, span.end.min(shown.end) - shown.start);
        (text[shown.range()].to_owned(), within)
    };
    let [old, new] = changed_encoded(&before, text);
    let ((before, before_span), (after, after_span)) = (show(&before, old), show(text, new));
    Some(NormalizeStep { kind, before, after, before_span, after_span, is_excerpt })
}

/// That `Notes.md/a` starts with a host is only a guess, and lower-casing it could change a path.
fn read_strictly(text: &str) -> Level<'_> {
    // The URLs of a list share no scheme, host or path, so only their escapes are normalised.
    let is_url = |line: &str| line.contains("://") && read(line.trim()) == UrlReading::Absolute;
    let reading = match read(text) {
        UrlReading::Host => UrlReading::Path,
        _ if text.trim().lines().skip(1).any(is_url) => UrlReading::Text,
        reading => reading,
    };
    Level::read_as(text, reading)
}

/// A non-ASCII space at the end stays, because a browser sends it.
fn trim_padding(url: &Level) -> Option<String> {
    Some(url.text[Level::of(url.text).trimmed.start..].trim_end_matches(|c| c <= ' ').to_owned())
}

fn lower_case_scheme(url: &Level) -> Option<String> {
    Some(replaced(url.text, url.scheme?, &url.scheme_name().to_ascii_lowercase()))
}

fn lower_case_host(url: &Level) -> Option<String> {
    let mut span = url.host?;
    let host = url.slice(span);
    // Drivers keep options after `;`, and the zone of `[fe80::1%25Eth0]` names an interface.
    let name = host.split(';').next().unwrap_or(host);
    span.end = span.start + name.find('%').filter(|_| name.starts_with('[')).unwrap_or(name.len());
    // Outside the web, a host may be a content's hash or a socket's path, whose case matters.
    let is_domain = url.is_special() || url.scheme.is_none();
    let name = url.slice(span);
    let is_named = name.starts_with('[')
        || looks_like_host(name)
        || !name.contains(['%', '=']) && scheme::implies(url.scheme_name(), scheme::MACHINE);
    let lower = || with_hex_case(&name.to_ascii_lowercase(), str::to_ascii_uppercase);
    (is_domain || is_named).then(|| replaced(url.text, span, &lower()))
}

/// Only the special schemes' hosts are domains. A browser percent-encodes the others.
fn encode_host(url: &Level) -> Option<String> {
    let span = url.host.filter(|_| url.is_special() || url.scheme.is_none())?;
    let domain = decode_part(url.slice(span), Mode::Component).text;
    if domain.is_ascii() {
        return None;
    }
    let ascii = host::to_ascii(&domain).filter(|ascii| !ascii.is_empty())?;
    Some(replaced(url.text, span, &ascii))
}

fn drop_default_port(url: &Level) -> Option<String> {
    let (span, default) = (url.port?, scheme::default_port(url.scheme_name())?);
    // The colon before a second URL's `//`, on the next line or after a space, starts no port.
    let host = url.slice(url.host?);
    let is_host = !host.contains(char::is_whitespace) && !host.contains("%20");
    (is_host && (span.is_empty() || url.slice(span).trim_start_matches('0') == default))
        .then(|| replaced(url.text, Span::new(span.start - 1, span.end), ""))
}

fn resolve_dots(url: &Level) -> Option<String> {
    let span = url.scheme.and(url.path)?;
    let path = url.slice(span);
    // A browser would see other segments: it deletes tabs and line breaks, takes `\` for a slash,
    // and finds the host of `http:/a/..` in the path.
    let lacks_host = url.host.is_none_or(Span::is_empty);
    let is_disputed = url.text[..span.end].contains(['\t', '\n', '\r'])
        || url.is_special() && path.contains('\\')
        || lacks_host && scheme::default_port(url.scheme_name()).is_some();
    if is_disputed || !path.starts_with('/') {
        return None;
    }
    // A drive is the root of a file's path, and `..` does not leave it.
    let has_drive = is_among(url.scheme_name(), "file")
        && matches!(path.as_bytes(), [b'/', b'a'..=b'z' | b'A'..=b'Z', b':', b'/', ..]);
    let (drive, rest) = path.split_at(if has_drive { 3 } else { 0 });
    let mut resolved = [drive, &remove_dot_segments(rest)].concat();
    if url.host.is_none() && resolved.starts_with("//") {
        // Otherwise the first segment would turn into a host.
        resolved.insert_str(0, "/.");
    }
    Some(replaced(url.text, span, &resolved))
}

fn fill_empty_path(url: &Level) -> Option<String> {
    let has_host = url.host.is_some_and(|host| !host.is_empty());
    let span = url.path.filter(|path| path.is_empty() && has_host && url.is_special())?;
    Some(replaced(url.text, span, "/"))
}
