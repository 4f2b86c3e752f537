//! One text as a row of parts, which are the nodes of its tree.

use crate::codec::Mode;
use crate::compare::normalize::normalize;
use crate::document::{Document, Field, Level, Node, Syntax, UrlPartKind as Kind, UrlReading};
use crate::document::{host, part_bytes, scheme};
use crate::text::{Span, apply_all};

/// A text with more is compared as one part.
const MOST_PARTS: usize = 10_000;

/// One side of a part.
pub(super) struct Side<'a> {
    pub kind: Kind,
    /// Decoded.
    pub name: Option<String>,
    /// `name=`, as written.
    pub label: &'a str,
    pub raw: &'a str,
    /// Its plus rule.
    pub mode: Mode,
    /// `None` for text that is not encoded.
    pub node: Option<Node<'a>>,
}

impl<'a> Side<'a> {
    pub fn literal(kind: Kind, raw: &'a str) -> Self {
        Self { kind, name: None, label: "", raw, mode: Mode::Component, node: None }
    }

    fn of(level: &'a Level, kind: Kind, span: Span) -> Self {
        let node = level.stretch(kind, span);
        Self { mode: node.mode(), node: Some(node), ..Self::literal(kind, level.slice(span)) }
    }

    pub fn whole(level: &'a Level) -> Self {
        Self::of(level, Kind::Text, Span::new(0, level.text.len()))
    }

    pub fn written(&self) -> String {
        [self.label, self.raw].concat()
    }

    /// Decoded, without its label.
    pub fn reading(&self) -> String {
        let text = self.node.as_ref().map_or(self.raw, |node| node.decoded());
        if self.kind == Kind::Host { host::to_unicode(text) } else { text.to_owned() }
    }

    /// That of its URL, or `""`.
    pub fn scheme(&self) -> &'a str {
        self.node.as_ref().map_or("", |node| node.level.scheme_name())
    }

    /// What a standard parser makes of it, as bytes.
    pub fn meaning(&self) -> Vec<Vec<u8>> {
        let (raw, scheme) = (self.raw, Some(self.scheme()).filter(|it| !it.is_empty()));
        let name = self.name.as_deref().unwrap_or_default();
        let Some(node) = &self.node else { return vec![name.into(), raw.into()] };
        let bytes = |raw: &str| part_bytes(raw, self.mode);
        let normal = |url: String| normalize(&url).text;
        match (self.kind, scheme.unwrap_or("http")) {
            (Kind::Scheme, _) => vec![raw.to_ascii_lowercase().into()],
            (Kind::Host, scheme) => vec![normal(format!("{scheme}://{raw}/")).into()],
            (Kind::Port, _) => vec![raw.trim_start_matches('0').into()],
            (Kind::Path, name) if node.level.is_special() => {
                normal(format!("{name}://h{raw}?")).split('/').map(bytes).collect()
            }
            (Kind::Path, _) => raw.split('/').map(bytes).collect(),
            // Its delimiters count: `a=1` has a value, and `a%3D1` has none.
            (Kind::Text, _) if has_parts(node.level) => vec![normalize(raw).text.into()],
            _ => vec![bytes(self.label.trim_end_matches('=')), bytes(raw)],
        }
    }
}

/// In a canonical request, `host:example.com` is a header, and no URL.
fn has_parts(url: &Level) -> bool {
    url.reading != UrlReading::Text
        && (!url.has_opaque_path() || scheme::is_well_known(url.scheme_name()))
}

/// The parts of a URL or a query, in its order. `None` if it has none, or too many.
pub(super) fn of_level<'a>(url: &'a Level) -> Option<Vec<Side<'a>>> {
    // What a browser would not trim from the end is part of the last value.
    let side = |kind, span: Span| {
        let is_last = span.end == url.trimmed.end && !(kind == Kind::Path && span.is_empty());
        Side::of(url, kind, if is_last { Span::new(span.start, sent_end(url)) } else { span })
    };
    let address = url.components().take_while(|&(kind, _)| kind != Kind::Query);
    let address = address.filter_map(|(kind, span)| Some(side(kind, span?)));
    let pairs = url.pair_nodes().map(|(key, value)| {
        let span = value.map_or(Span::new(key.span.end, key.span.end), |value| value.span);
        let label = &url.text[key.span.start..span.start];
        Side { name: Some(key.without_loss()), label, ..side(Kind::Value, span) }
    });
    let fragment = url.fragment.map(|span| side(Kind::Fragment, span));
    let sides: Vec<Side> = address.chain(pairs).chain(fragment).take(MOST_PARTS + 1).collect();
    (has_parts(url) && sides.len() <= MOST_PARTS).then_some(sides)
}

/// `levels` has the tree of each field that is encoded.
pub(super) fn of_fields<'a>(
    fields: &'a [Field],
    levels: &'a [Option<Level>],
) -> Option<Vec<Side<'a>>> {
    let mut sides = Vec::new();
    for (field, level) in fields.iter().zip(levels) {
        if let (Syntax::Url | Syntax::Form, Some(url)) = (field.syntax, level) {
            sides.extend(of_level(url)?);
        } else {
            let kind = if field.name.is_some() { Kind::Value } else { Kind::Text };
            let side = level.as_ref().map_or(Side::literal(kind, field.text()), Side::whole);
            sides.push(Side { kind, name: field.name.clone(), ..side });
        }
    }
    (1..=MOST_PARTS).contains(&sides.len()).then_some(sides)
}

/// A browser trims only ASCII, and only from a whole URL.
fn sent_end(url: &Level) -> usize {
    let is_trimmed = |c: char| c <= ' ' && url.scheme.is_some();
    url.text.trim_end_matches(is_trimmed).len().max(url.trimmed.end)
}

/// What is in no part of a URL: the whitespace around it, an `&` for each empty pair, and a bare `?`.
pub(super) fn rest_of_level(url: &Level) -> String {
    let empty_pairs = match url.query.map(|query| url.slice(query)) {
        Some("") => "?".to_owned(),
        query => "&".repeat(query.map_or(0, |it| it.split('&').filter(|it| it.is_empty()).count())),
    };
    [&url.text[..url.trimmed.start], &empty_pairs, &url.text[sent_end(url)..]].concat()
}

/// The words of a request that are in none of its `fields`, such as its method and its headers.
pub(super) fn rest_of_request(document: &Document, fields: &[Field]) -> String {
    let mut spans: Vec<Span> = fields.iter().map(|it| it.extent.unwrap_or(it.in_input())).collect();
    spans.sort_by_key(|span| span.start);
    spans.dedup_by(|next, last| next.start < last.end);
    let rest = apply_all(document.input, spans.into_iter().map(|span| (span, "")))
        .replace(['\'', '"'], "");
    // A sign that continues the line is no word.
    let words = rest.split_whitespace().filter(|word| !["\\", "^", "`"].contains(word));
    words.collect::<Vec<_>>().join(" ")
}
