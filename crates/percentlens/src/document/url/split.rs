//! Finds the parts of a text as it was typed, without allocating and without changing a byte.

use crate::charset::Charset;
use crate::codec::Mode;
use crate::document::{UrlReading, read, scheme};
use crate::text::{Span, find_any, span_in, strip_prefix};

/// Where each part stands in `text`. No span holds its own delimiter (`:`, `@`, `?`, `#`), and a
/// part that is present but empty, as the query of `/a?`, has an empty span.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Split<'a> {
    pub text: &'a str,
    pub reading: UrlReading,
    /// The one in which a part is read and written.
    pub charset: Charset,
    /// Whether the text is the value of a cookie or of a header's parameter.
    pub is_header_value: bool,
    /// What is left without the whitespace, controls and BOM around it.
    pub trimmed: Span,
    pub scheme: Option<Span>,
    pub user: Option<Span>,
    pub password: Option<Span>,
    /// With its brackets, if it is an IPv6 address.
    pub host: Option<Span>,
    /// Whatever follows the host's colon, digits or not.
    pub port: Option<Span>,
    /// With its slashes. Absent only from a bare query and from plain text.
    pub path: Option<Span>,
    pub query: Option<Span>,
    pub fragment: Option<Span>,
}

/// One `key=value` of a query. A key with no `=` has no value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pair {
    pub key: Span,
    pub value: Option<Span>,
}

/// Cuts as RFC 3986's appendix B does, once [`read`] has said what the text is.
pub(in crate::document) fn split(text: &str) -> Split<'_> {
    let trimmed = trim(text);
    split_as(text, trimmed, read(&text[trimmed.range()]))
}

/// A stretch that is known to be a form body, whatever it looks like.
pub(in crate::document) fn split_form(text: &str, body: Span) -> Split<'_> {
    Split { text, reading: UrlReading::Query, trimmed: body, query: Some(body), ..Split::default() }
}

pub(crate) fn trim(text: &str) -> Span {
    let is_padding = |c: char| c <= ' ' || c.is_whitespace() || c == '\u{FEFF}';
    span_in(text, text.trim_start_matches(is_padding).trim_end_matches(is_padding))
}

pub(in crate::document) fn split_as(text: &str, trimmed: Span, reading: UrlReading) -> Split<'_> {
    let mut split = Split { text, reading, trimmed, ..Split::default() };
    match reading {
        UrlReading::Text => {}
        // A form body has no fragment: its `#` is data.
        UrlReading::Query if !split.slice(trimmed).starts_with('?') => split.query = Some(trimmed),
        _ => split.cut_reference(),
    }
    split
}

impl<'a> Split<'a> {
    pub fn slice(&self, span: Span) -> &'a str {
        &self.text[span.range()]
    }

    /// The parts of `edited`, which was this text. What is left of a form body, such as `b` or
    /// `urn:x=2`, is still one, whatever it looks like.
    pub fn read_again<'e>(&self, edited: &'e str) -> Split<'e> {
        let is_form = self.query.is_some_and(|query| query.start == self.trimmed.start);
        let parts = if is_form { split_form(edited, trim(edited)) } else { split(edited) };
        Split { charset: self.charset, ..parts }
    }

    /// The scheme as typed, or `""`.
    pub fn scheme_name(&self) -> &'a str {
        self.scheme.map_or("", |span| self.slice(span))
    }

    /// Whether the scheme is http, https, ws, wss, ftp or file.
    pub fn is_special(&self) -> bool {
        scheme::is_special(self.scheme_name())
    }

    /// Whether the path is one piece of data, as in `mailto:` and `data:`, and not a hierarchy.
    pub fn has_opaque_path(&self) -> bool {
        self.scheme.is_some()
            && self.host.is_none()
            && !self.is_special()
            && self.path.is_some_and(|path| !self.slice(path).starts_with('/'))
    }

    /// How keys and values decode: as a form, unless the scheme keeps a plus.
    pub fn query_mode(&self) -> Mode {
        let keeps_plus = scheme::implies(self.scheme_name(), scheme::KEEPS_PLUS);
        if keeps_plus { Mode::Component } else { Mode::Form }
    }

    /// The path's segments, empty ones too: `/a/` has `a` and an empty one. An opaque path is one.
    pub fn segments(&self) -> impl Iterator<Item = Span> + use<'a> {
        let slashes: &[u8] = match self.is_special() {
            true => b"/\\",
            false if self.has_opaque_path() => b"",
            false => b"/",
        };
        let path = self.path.filter(|path| !path.is_empty() || slashes.is_empty()).map(|path| {
            let is_rooted = self.slice(path).bytes().next().is_some_and(|b| slashes.contains(&b));
            Span::new(path.start + usize::from(is_rooted), path.end)
        });
        pieces(self.text, path, slashes)
    }

    /// The query's pairs. As in form decoding, the nothing between `&&` is no pair.
    pub fn pairs(&self) -> impl Iterator<Item = Pair> + use<'a> {
        let text = self.text;
        pieces(text, self.query, b"&").filter(|piece| !piece.is_empty()).map(move |piece| {
            let (key, value) = cut(text, piece, b"=");
            Pair { key, value }
        })
    }

    fn cut_reference(&mut self) {
        let (rest, fragment) = cut(self.text, self.trimmed, b"#");
        // A `?` is part of the content of a `data:` URL.
        let is_data = strip_prefix(self.slice(rest), "data:").is_some();
        let (mut rest, query) = if is_data { (rest, None) } else { cut(self.text, rest, b"?") };
        (self.query, self.fragment) = (query, fragment);
        if self.reading == UrlReading::Query {
            return;
        }
        if self.reading == UrlReading::Absolute
            && let (scheme, Some(after)) = cut(self.text, rest, b":")
        {
            (self.scheme, rest) = (Some(scheme), after);
        }
        let has_slashes = self.slice(rest).starts_with("//");
        if has_slashes || self.reading == UrlReading::Host {
            rest.start += if has_slashes { 2 } else { 0 };
            // A browser goes to `a` for `http://a\@b`, so showing `b` as the host would mislead.
            let slashes: &[u8] = if self.is_special() { b"/\\" } else { b"/" };
            let (authority, _) = cut(self.text, rest, slashes);
            self.cut_authority(authority);
            rest.start = authority.end;
        }
        self.path = Some(rest);
    }

    fn cut_authority(&mut self, mut rest: Span) {
        if let Some(at) = self.slice(rest).rfind('@') {
            let (user, password) = cut(self.text, Span::new(rest.start, rest.start + at), b":");
            (self.user, self.password) = (Some(user), password);
            rest.start += at + 1;
        }
        let written = self.slice(rest);
        let brackets = if written.starts_with('[') { find_any(written, b"]") } else { 0 };
        let (host, port) = cut(self.text, Span::new(rest.start + brackets, rest.end), b":");
        (self.host, self.port) = (Some(Span::new(rest.start, host.end)), port);
    }
}

/// What stands before the first of `delimiters` in `span`, and what stands after it.
fn cut(text: &str, span: Span, delimiters: &[u8]) -> (Span, Option<Span>) {
    let at = span.start + find_any(&text[span.range()], delimiters);
    (Span::new(span.start, at), (at < span.end).then(|| Span::new(at + 1, span.end)))
}

fn pieces<'a>(
    text: &'a str,
    mut rest: Option<Span>,
    delimiters: &'static [u8],
) -> impl Iterator<Item = Span> + use<'a> {
    std::iter::from_fn(move || {
        let piece;
        (piece, rest) = cut(text, rest?, delimiters);
        Some(piece)
    })
}
