//! Decides whether a value is itself a URL or a query. This asks for more evidence than reading a
//! pasted text does, because most values are neither.

use super::url::part::{PartAddress, UrlPartKind};
use super::url::reading::{UrlReading, looks_like_host, looks_like_key};
use super::url::scheme;
use super::url::split::{Pair, Split, split};
use super::wrapped::spans_lines;
use crate::codec::mode::Mode;
use crate::text::hex::contains_escape;
use crate::text::scan::{is_among, span_in};
use crate::text::span::Span;

/// So many pairs are evidence enough, and the rest are not looked at.
const PAIRS_EXAMINED: usize = 16;

/// How many levels unfold below the top one.
pub(crate) const MAX_DEPTH: usize = 16;

/// Each level holds its text twice more, so unfolding a huge text 16 times would exhaust memory.
const NESTED_BYTES: usize = 16 << 20;
/// Lists within lists multiply, so the window alone does not bound the result.
const NESTED_PARTS: usize = 20_000;

/// What one listing has spent on the levels below the top one.
#[derive(Default)]
pub(crate) struct Unfolding {
    bytes: usize,
    parts: usize,
}

impl Unfolding {
    pub fn count_part(&mut self, depth: usize) {
        self.parts += usize::from(depth > 0);
    }

    pub fn spend(&mut self) {
        self.parts = NESTED_PARTS;
    }

    pub fn is_spent(&self) -> bool {
        self.parts >= NESTED_PARTS
    }

    /// Whether `text` may be unfolded as a level at `depth`. If so, it is counted.
    pub fn admits(&mut self, text: &str, depth: usize) -> bool {
        let fits =
            depth <= MAX_DEPTH && !self.is_spent() && self.bytes + text.len() <= NESTED_BYTES;
        self.bytes += if fits { text.len() } else { 0 };
        fits
    }
}

/// Which string a level was cut from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum LevelSource {
    /// The input. This is the top level.
    Input,
    /// The `decoded` text of the part that holds the level.
    Decoded,
    /// The `raw` text of the part that holds the level. A query in a fragment, `#a=1%262&b=3`, is
    /// encoded only once, so decoding it before splitting it would make up a third pair.
    Raw,
}

/// A part that is written with its own escapes only.
#[derive(Clone, Copy)]
pub(crate) struct Leaf<'a> {
    pub kind: UrlPartKind,
    /// In the text of the field.
    pub span: Span,
    pub raw: &'a str,
    /// Its plus rule.
    pub mode: Mode,
    /// For a value, its name as written.
    pub name: &'a str,
}

impl<'a> Split<'a> {
    /// Every part in order, with those of a route or a query in the fragment in the fragment's place.
    pub(crate) fn leaves(&self) -> impl Iterator<Item = Leaf<'a>> + use<'a> {
        let text = self.text;
        let own = move |level: Split<'a>| {
            let mut name = "";
            level.parts().map(move |(PartAddress { kind, .. }, span)| {
                let raw = level.slice(span);
                let name =
                    std::mem::replace(&mut name, if kind == UrlPartKind::Key { raw } else { "" });
                let name = if kind == UrlPartKind::Value { name } else { "" };
                Leaf { kind, span: span_in(text, raw), raw, mode: level.mode_of(kind), name }
            })
        };
        let inner = self.fragment.and_then(|fragment| split_fragment(self.slice(fragment)));
        let outer =
            own(*self).filter(move |leaf| leaf.kind != UrlPartKind::Fragment || inner.is_none());
        outer.chain(inner.into_iter().flat_map(own))
    }
}

/// The level inside a part, if it has one.
pub(crate) fn unfold<'a>(
    kind: UrlPartKind,
    raw: &'a str,
    decoded: &'a str,
) -> Option<(LevelSource, Split<'a>)> {
    let in_place = match kind {
        UrlPartKind::Fragment => split_fragment(raw),
        UrlPartKind::Segment => split_nested(raw),
        UrlPartKind::Value | UrlPartKind::Text => None,
        _ => return None,
    };
    match in_place {
        Some(level) => Some((LevelSource::Raw, level)),
        None => Some(split(decoded))
            .filter(|level| has_structure(level) || is_rooted_path(level))
            .map(|level| (LevelSource::Decoded, level)),
    }
}

/// `/account/settings` is worth unfolding, though it is too weak a sign to base a diagnosis on.
fn is_rooted_path(level: &Split) -> bool {
    let text = level.text;
    level.reading == UrlReading::Path
        && text.len() > 1
        && text.starts_with('/')
        && !text.ends_with('=')
        && !text.contains(char::is_whitespace)
}

/// Whether a decoded value is itself a URL or a query.
pub(crate) fn is_url_or_query(decoded: &str) -> bool {
    split_nested(decoded).is_some()
}

/// The parts of a decoded value, if it is itself a URL or a query.
pub(crate) fn split_nested(decoded: &str) -> Option<Split<'_>> {
    Some(split(decoded)).filter(has_structure)
}

/// Like [`split_nested`] for a fragment as typed, where one pair (`#page=2`) or a route
/// (`#/users/7`) is the convention and no coincidence.
fn split_fragment(raw: &str) -> Option<Split<'_>> {
    Some(split(raw)).filter(|split| match split.reading {
        UrlReading::Query => assignments(split) > 0,
        UrlReading::Path if raw.trim_start_matches('!').starts_with('/') => raw.len() > 1,
        _ => has_structure(split),
    })
}

pub(crate) fn has_structure(split: &Split) -> bool {
    let whole = split.slice(split.trimmed);
    let path = split.path.map_or("", |path| split.slice(path));
    match split.reading {
        UrlReading::Absolute if split.has_opaque_path() => {
            let is_prose = path.starts_with(char::is_whitespace) || whole.ends_with(':');
            scheme::is_well_known(split.scheme_name()) && !is_prose || assignments(split) > 0
        }
        UrlReading::Absolute => split.host.is_some() || path.starts_with('/'),
        UrlReading::SchemeRelative => {
            split.host.is_some_and(|host| looks_like_host(split.slice(host)))
                || assignments(split) > 0
        }
        UrlReading::Host => !path.is_empty() || assignments(split) > 0,
        UrlReading::Path => {
            let is_rooted = path.starts_with('/');
            assignments(split) > 0 && (is_rooted || !path.contains(' '))
                || is_rooted && !path.contains(' ') && contains_escape(path)
        }
        // One bare pair is as likely a formula or a filter, unless its value was encoded.
        UrlReading::Query => match assignments(split) {
            0 => false,
            1 => whole.starts_with('?') || contains_escape(whole) || whole.contains("://"),
            _ => true,
        },
        UrlReading::Text => false,
    }
}

/// How many of the first pairs are `key=value`, or 0 if any key is prose.
pub(crate) fn assignments(split: &Split) -> usize {
    let mut count = 0;
    for Pair { key, value } in split.pairs().take(PAIRS_EXAMINED) {
        // `amp;` is what HTML escaping leaves at the start of a key.
        if !looks_like_key(split.slice(key).trim_start_matches("amp;")) {
            return 0;
        }
        // `==` is Base64 padding or a comparison.
        count += usize::from(value.is_some_and(|value| !split.slice(value).starts_with('=')));
    }
    count
}

/// Whether a field is surely a URL, or a URL's path or query. A sentence can be split like one.
pub(crate) fn is_surely_url(text: &Split) -> bool {
    let whole = text.slice(text.trimmed);
    match text.reading {
        _ if whole.contains('\n') && !spans_lines(whole) => false,
        UrlReading::Absolute => {
            text.host.is_some() || is_among(text.scheme_name(), "file mailto sms magnet")
        }
        UrlReading::SchemeRelative | UrlReading::Host => !whole.starts_with("// "),
        UrlReading::Path => {
            whole.starts_with('/') && !whole.starts_with("/ ")
                || assignments(text) > 0
                    && !text.path.is_some_and(|path| text.slice(path).contains(' '))
        }
        // After `?name=`, a later name that is prose is a fault, and no sign that all of it is prose.
        UrlReading::Query if whole.starts_with('?') => {
            let is_assignment =
                |pair: Pair| pair.value.is_some() && looks_like_key(text.slice(pair.key));
            text.pairs().next().is_some_and(is_assignment) || assignments(text) > 0
        }
        UrlReading::Query => assignments(text) > usize::from(!whole.contains('&')),
        UrlReading::Text => false,
    }
}
