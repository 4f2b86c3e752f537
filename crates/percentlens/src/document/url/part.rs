//! Names the parts of a split text, and decodes each by its own rule.

use crate::charset::Charset;
use crate::codec::decode::{Decoded, decode_bounded};
use crate::codec::{Mode, bytes};
use crate::document::{Split, UrlReading};
use crate::text::Span;

/// What a part of a URL is.
#[apply(code)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize))]
pub enum UrlPartKind {
    /// `https`.
    Scheme,
    /// The name before `@`.
    User,
    /// What follows the user's `:`.
    Password,
    /// A domain, or an IP address.
    Host,
    /// What follows the host's `:`.
    Port,
    /// The whole path. Only a [`BrowserDifference`](crate::url::BrowserDifference) has this kind.
    Path,
    /// One segment of the path. An opaque path, as in `mailto:` or `data:`, is one segment.
    Segment,
    /// The whole query. Only a [`BrowserDifference`](crate::url::BrowserDifference) has this kind.
    Query,
    /// The name of a query pair.
    Key,
    /// What follows a key's `=`. A key with no `=` has no such part.
    Value,
    /// What follows `#`.
    Fragment,
    /// All of a text that has no structure.
    Text,
}

/// Names one part of one level.
#[apply(record)]
#[derive(Copy)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize))]
pub struct PartAddress {
    /// What the part is.
    pub kind: UrlPartKind,
    /// Which segment or pair, from 0. It is 0 for the other kinds.
    pub index: usize,
}

impl PartAddress {
    /// The name of a field itself, such as a cookie's. It stands outside the field's text.
    pub(crate) const OWN_NAME: Self = Self::new(UrlPartKind::Query, 0);

    /// The part of this kind, or the segment, key or value with this index.
    pub const fn new(kind: UrlPartKind, index: usize) -> Self {
        Self { kind, index }
    }
}

impl<'a> Split<'a> {
    /// The components of a URL, present or not, with the path and the query as wholes.
    pub(crate) fn components(&self) -> impl Iterator<Item = (UrlPartKind, Option<Span>)> + use<> {
        use UrlPartKind::*;
        let Self { scheme, user, password, host, port, path, query, fragment, .. } = *self;
        let kinds = [Scheme, User, Password, Host, Port, Path, Query, Fragment];
        kinds.into_iter().zip([scheme, user, password, host, port, path, query, fragment])
    }

    /// Every part, in the order of the text.
    pub(crate) fn parts(&self) -> Box<dyn Iterator<Item = (PartAddress, Span)> + 'a> {
        use UrlPartKind::*;
        let part = |kind, index, span: Option<Span>| Some((PartAddress::new(kind, index), span?));
        let text = (self.reading == UrlReading::Text).then_some(self.trimmed);
        let before_path = self.components().take_while(|&(kind, _)| kind != Path);
        let before_path = before_path.map(move |(kind, span)| part(kind, 0, span));
        let segments = self.segments().enumerate().map(move |(i, at)| part(Segment, i, Some(at)));
        let pairs = self.pairs().enumerate().flat_map(move |(index, pair)| {
            [part(Key, index, Some(pair.key)), part(Value, index, pair.value)]
        });
        let last =
            [part(Fragment, 0, self.fragment), part(Text, 0, text.filter(|it| !it.is_empty()))];
        Box::new(before_path.chain(segments).chain(pairs).chain(last).flatten())
    }

    pub(crate) fn locate(&self, address: PartAddress) -> Option<Span> {
        self.parts().find(|(found, _)| *found == address).map(|(_, span)| span)
    }

    /// Decodes `raw` by the rule of a part of this kind.
    pub(crate) fn decode(&self, kind: UrlPartKind, raw: &str) -> String {
        decode_part_in(raw, self.mode_of(kind), self.charset).text
    }

    pub(crate) fn mode_of(&self, kind: UrlPartKind) -> Mode {
        match kind {
            UrlPartKind::Key | UrlPartKind::Value => self.query_mode(),
            _ => Mode::Component,
        }
    }
}

/// Lists only the first problem, since there can be millions.
pub(crate) fn decode_part_in(raw: &str, mode: Mode, charset: Charset) -> Decoded {
    decode_bounded(&raw.into(), mode, charset, 1)
}

pub(crate) fn decode_part(raw: &str, mode: Mode) -> Decoded {
    decode_part_in(raw, mode, Charset::UTF_8)
}

/// The bytes that a part spells, whatever their charset.
pub(crate) fn part_bytes(raw: &str, mode: Mode) -> Vec<u8> {
    let spaced = if mode == Mode::Form { &raw.replace('+', " ") } else { raw };
    bytes::decode(spaced.as_bytes(), |_| true)
}
