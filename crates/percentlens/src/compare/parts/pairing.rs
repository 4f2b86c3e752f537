//! Cuts two texts into parts, and finds each part's counterpart.

use std::collections::{HashMap, VecDeque};

use crate::compare::marks::aligned;

use crate::codec::decode::decode;
use crate::codec::mode::Mode;
use crate::document::field::Syntax;
use crate::document::read::{Carrier, Document};
use crate::document::request::http::is_method;
use crate::document::url::part::UrlPartKind as Kind;
use crate::document::url::reading::UrlReading;
use crate::document::url::scheme;
use crate::document::url::split::{Pair, Split, split, split_as, split_form};
use crate::text::scan::holds;
use crate::text::span::Span;

/// A text with more parts or lines is compared as one part.
const MOST_PARTS: usize = 10_000;
const MOST_LINES: usize = 1000;

/// One side of a part.
#[derive(Clone)]
pub(super) struct Side {
    kind: Kind,
    name: Option<String>,
    /// `name=`, as written.
    pub label: String,
    pub raw: String,
    /// Its plus rule.
    pub mode: Mode,
    /// That of its URL, which decides what a host or a port means.
    pub scheme: String,
}

pub(super) struct Paired {
    /// `Query` stands for the order of the parameters.
    pub kind: Kind,
    pub name: Option<String>,
    /// From 1, in texts of several lines.
    pub line: Option<usize>,
    pub sides: [Option<Side>; 2],
}

impl Side {
    fn new(kind: Kind, raw: &str) -> Self {
        Self {
            kind,
            name: None,
            label: String::new(),
            raw: raw.to_owned(),
            mode: Mode::Component,
            scheme: String::new(),
        }
    }

    pub fn written(&self) -> String {
        [&*self.label, &self.raw].concat()
    }
}

impl Paired {
    fn of(sides: [Option<Side>; 2]) -> Self {
        let (kind, name) = sides
            .iter()
            .flatten()
            .next()
            .map_or((Kind::Text, None), |piece| (piece.kind, piece.name.clone()));
        Self { kind, name, line: None, sides }
    }

    fn whole(texts: [&str; 2]) -> Self {
        Self::of(texts.map(|text| Some(Side::new(Kind::Text, text))))
    }

    pub fn is_identical(&self) -> bool {
        matches!(&self.sides, [Some(first), Some(second)] if first.label == second.label && first.raw == second.raw)
    }
}

pub(super) fn paired(texts: [&str; 2]) -> Vec<Paired> {
    let documents = texts.map(Document::read);
    let has_lines = texts.iter().all(|text| text.trim().contains('\n'))
        && !documents.iter().all(Document::is_request);
    let mut parts = if has_lines {
        by_line(texts)
    } else if let [Some(first), Some(second)] = documents.each_ref().map(pieces) {
        matched(first, second)
    } else {
        Vec::new()
    };
    // There are no parts, or only what stands between them differs.
    if texts[0] != texts[1] && parts.iter().all(Paired::is_identical) {
        parts.push(Paired::whole(texts));
    }
    parts
}

fn by_line(texts: [&str; 2]) -> Vec<Paired> {
    let lines = texts.map(|text| text.lines().take(MOST_LINES + 1).collect::<Vec<_>>());
    if lines.iter().any(|lines| lines.len() > MOST_LINES) {
        return Vec::new();
    }
    let mut parts = Vec::new();
    for operation in aligned(&lines[0], &lines[1]) {
        let (old, new) = (operation.old_range(), operation.new_range());
        for offset in 0..old.len().max(new.len()) {
            let sides = [lines[0][old.clone()].get(offset), lines[1][new.clone()].get(offset)];
            let line = Some(1 + offset + if sides[0].is_some() { old.start } else { new.start });
            let own = match sides {
                [Some(first), Some(second)] if first != second => paired([first, second]),
                _ => vec![Paired::of(sides.map(|line| Some(Side::new(Kind::Text, line?))))],
            };
            parts.extend(own.into_iter().map(|part| Paired { line, ..part }));
        }
    }
    let line_ends = texts.map(|text| if text.contains("\r\n") { "\r\n" } else { "\n" });
    parts.extend((line_ends[0] != line_ends[1]).then(|| Paired::whole(line_ends)));
    parts
}

/// `None` for a text with no parts.
fn pieces(document: &Document) -> Option<Vec<Side>> {
    let mut pieces = Vec::new();
    for field in
        document.fields().take_while(|_| document.is_request() || document.carrier == Carrier::None)
    {
        let text = field.text();
        match field.syntax {
            Syntax::Url => {
                pieces.extend(oauth_base_string(text).or_else(|| pieces_of(&as_sent(text)))?)
            }
            Syntax::Form => pieces.extend(pieces_of(&split_form(text))?),
            _ => pieces.push(Side {
                name: field.name.clone(),
                ..Side::new(if field.name.is_some() { Kind::Value } else { Kind::Text }, text)
            }),
        }
    }
    (!pieces.is_empty() && pieces.len() <= MOST_PARTS).then_some(pieces)
}

/// A browser trims only ASCII, and only from a whole URL. Anything else at an end is part of a value.
fn as_sent(text: &str) -> Split<'_> {
    let url = split(text);
    let end =
        if url.scheme.is_some() { text.trim_end_matches(|c| c <= ' ').len() } else { text.len() };
    split_as(text, Span::new(url.trimmed.start.min(end), end), url.reading)
}

fn pieces_of(url: &Split) -> Option<Vec<Side>> {
    // In a canonical request, `host:example.com` is a header.
    if url.reading == UrlReading::Text
        || url.has_opaque_path() && !scheme::is_well_known(url.scheme_name())
    {
        return None;
    }
    let piece = |kind, span: Option<Span>| {
        Some(Side {
            scheme: url.scheme_name().to_owned(),
            mode: url.mode_of(kind),
            ..Side::new(kind, url.slice(span?))
        })
    };
    let address = [
        (Kind::Scheme, url.scheme),
        (Kind::User, url.user),
        (Kind::Password, url.password),
        (Kind::Host, url.host),
        (Kind::Port, url.port),
        (Kind::Path, url.path),
    ];
    let pairs = url.pairs().take(MOST_PARTS + 1).filter_map(|Pair { key, value }| {
        let value = value.unwrap_or(Span::new(key.end, key.end));
        let (name, label) =
            (url.decode(Kind::Key, url.slice(key)), url.text[key.start..value.start].to_owned());
        Some(Side { name: Some(name), label, ..piece(Kind::Value, Some(value))? })
    });
    Some(
        address
            .into_iter()
            .filter_map(|(kind, span)| piece(kind, span))
            .chain(pairs)
            .chain(piece(Kind::Fragment, url.fragment))
            .collect(),
    )
}

/// `GET&https%3A%2F%2F…&a%3D1%26b%3D2` ([RFC 5849](https://www.rfc-editor.org/rfc/rfc5849#section-3.4.1)), opened to its parameters.
fn oauth_base_string(text: &str) -> Option<Vec<Side>> {
    let (method, rest) = text.trim().split_once('&').filter(|(method, _)| is_method(method))?;
    let (url, parameters) = rest.split_once('&').filter(|(url, _)| holds(url, "%3A%2F%2F"))?;
    let [url, parameters] = [url, parameters].map(|part| decode(part, Mode::Component).text);
    // Nothing in it is a form, so a `+` is a plus.
    let parameters = pieces_of(&split_form(&parameters))?
        .into_iter()
        .map(|piece| Side { mode: Mode::Component, ..piece });
    Some(
        [Side::new(Kind::Text, method)]
            .into_iter()
            .chain(pieces_of(&split(&url))?)
            .chain(parameters)
            .collect(),
    )
}

/// By kind and name, and repeats in their order.
fn matched(first: Vec<Side>, second: Vec<Side>) -> Vec<Paired> {
    let order_of = |pieces: &[Side]| {
        Side::new(
            Kind::Query,
            &pieces.iter().filter_map(|piece| piece.name.as_deref()).collect::<Vec<_>>().join(", "),
        )
    };
    let orders = [order_of(&first), order_of(&second)];
    let mut waiting: HashMap<_, VecDeque<usize>> = HashMap::new();
    for (index, piece) in second.iter().enumerate() {
        waiting.entry((piece.kind, piece.name.clone())).or_default().push_back(index);
    }
    let mut found: Vec<Option<usize>> = first
        .iter()
        .map(|piece| waiting.get_mut(&(piece.kind, piece.name.clone()))?.pop_front())
        .collect();
    let is_in_order = found
        .iter()
        .zip(&first)
        .filter(|(_, piece)| piece.name.is_some())
        .filter_map(|(index, _)| *index)
        .is_sorted();
    // A parameter whose name was damaged stands where it stood, with its value.
    for (index, piece) in first.iter().enumerate() {
        let other = second.get(index).filter(|other| {
            found[index].is_none()
                && other.name.is_some()
                && piece.name.is_some()
                && other.raw == piece.raw
        });
        if let Some(queue) =
            other.and_then(|other| waiting.get_mut(&(other.kind, other.name.clone())))
        {
            found[index] = queue
                .front()
                .copied()
                .filter(|&next| next == index)
                .and_then(|_| queue.pop_front());
        }
    }
    let mut second: Vec<Option<Side>> = second.into_iter().map(Some).collect();
    let mut parts: Vec<Paired> = first
        .into_iter()
        .zip(found)
        .map(|(piece, index)| {
            Paired::of([Some(piece), index.and_then(|index| second[index].take())])
        })
        .collect();
    parts.extend(second.into_iter().flatten().map(|piece| Paired::of([None, Some(piece)])));
    parts.extend((!is_in_order).then(|| Paired::of(orders.map(Some))));
    parts
}
