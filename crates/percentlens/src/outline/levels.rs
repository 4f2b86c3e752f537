//! The entries of a URL or a query, with those of the URLs inside it.

use std::ops::Range;

use super::entry::{Entry, EntryRole, Locator, OutlineOptions};
use crate::charset::Charset;
use crate::document::nested::{LevelSource, Unfolding, has_structure, unfold};
use crate::document::url::part::{PartAddress, UrlPartKind as Kind};
use crate::document::url::split::{Split, split};
use crate::document::{json, packed, redirect};
use crate::guess::binary::{binary_bytes, in_hex};
use crate::guess::level::Charsets;
use crate::text::span::Span;

/// A guess takes long, so further entries list no other charsets.
const MOST_WITH_GUESSES: usize = 64;

pub(super) struct Lister<'a> {
    options: &'a OutlineOptions,
    unfolding: Unfolding,
    guesses_left: usize,
}

/// A level's entries, and how long its longest list is.
pub(super) struct Listed {
    pub entries: Vec<Entry>,
    pub total: usize,
}

struct Level<'a> {
    split: &'a Split<'a>,
    charsets: Charsets<'a>,
    /// `None` inside Base64, where nothing can be edited.
    locator: Option<&'a Locator>,
    depth: usize,
}

impl<'a> Lister<'a> {
    pub fn new(options: &'a OutlineOptions) -> Self {
        Self { options, unfolding: Unfolding::default(), guesses_left: MOST_WITH_GUESSES }
    }

    pub fn level(
        &mut self,
        split: &Split,
        of_header: Option<Charset>,
        locator: Option<&Locator>,
        depth: usize,
        window: Range<usize>,
    ) -> Listed {
        let level =
            Level { split, charsets: self.options.charsets(split, of_header), locator, depth };
        let (mut entries, mut address_parts, mut total) = (Vec::<Entry>::new(), Vec::new(), 0);
        for (address, span) in split.parts() {
            if matches!(address.kind, Kind::Segment | Kind::Key | Kind::Value) {
                total = total.max(address.index + 1);
                if !window.contains(&address.index)
                    || depth > 0 && self.unfolding.is_spent() && address.kind != Kind::Value
                {
                    continue;
                }
            }
            let entry = self.part(&level, address, span);
            match (address.kind, entries.last_mut()) {
                (Kind::Key, _) => entries.push(Entry {
                    name: Some(entry.value),
                    value: String::new(),
                    raw: None,
                    locator: level.locator_of(Kind::Value, address.index),
                    ..entry
                }),
                (Kind::Value, Some(key)) if key.raw.is_none() && key.locator == entry.locator => {
                    let (name, charset) =
                        (key.name.take(), entry.charset.clone().or(key.charset.take()));
                    *key = Entry {
                        name,
                        charset,
                        has_problems: key.has_problems || entry.has_problems,
                        ..entry
                    };
                    self.open_saml(key, depth + 1);
                }
                (Kind::Value, _) => {}
                (Kind::Fragment | Kind::Text, _) => entries.push(entry),
                _ => address_parts.push(entry),
            }
        }
        if let Some(address) = self.address(&level, address_parts) {
            entries.insert(0, address);
        }
        if let Some(url) = redirect::proofpoint(split) {
            let mut entry = Entry::new(EntryRole::Destination, &url, None);
            self.open(&mut entry, &url, Some(crate::document::url::split::split(&url)), depth + 1);
            entries.push(entry);
        }
        Listed { entries, total }
    }

    fn open_saml(&mut self, pair: &mut Entry, depth: usize) {
        if !pair.name.as_deref().is_some_and(packed::is_saml) {
            return;
        }
        match (!self.unfolding.is_spent()).then(|| packed::saml(&pair.value)) {
            Some(Ok(None)) => {}
            Some(Ok(Some(xml))) if self.unfolding.admits(&xml, depth) => {
                pair.children = vec![Entry::new(EntryRole::Base64, &xml, None)]
            }
            _ => {
                pair.omitted = 1;
                // Many such values would each take their time.
                self.unfolding.spend();
            }
        }
    }

    fn address(&mut self, level: &Level, children: Vec<Entry>) -> Option<Entry> {
        let span = Span::new(level.split.trimmed.start, level.split.path?.end);
        let entry = self.decoded(level, PartAddress::new(Kind::Path, 0), span, EntryRole::Address);
        let kinds = [Kind::Scheme, Kind::User, Kind::Password, Kind::Port, Kind::Segment];
        let additions = additions(level.split, level.locator, &kinds);
        (!span.is_empty()).then_some(Entry { children, additions, ..entry })
    }

    fn decoded(
        &mut self,
        level: &Level,
        address: PartAddress,
        span: Span,
        role: EntryRole,
    ) -> Entry {
        let chosen = level.locator.and_then(|locator| self.options.chosen(locator, address));
        let decoded = level.charsets.decode(address.kind, span, chosen);
        let charset = level.charsets.describe(
            address.kind,
            span,
            chosen,
            self.guesses_left > 0 && role != EntryRole::Part,
        );
        let raw = level.split.slice(span);
        let is_whole_part = charset.is_none() && role != EntryRole::Address;
        let bytes = (decoded.has_problems && is_whole_part).then(|| binary_bytes(raw)).flatten();
        let is_utf8 = charset.is_none() && bytes.is_none() && role != EntryRole::Part;
        let other_readings =
            is_utf8.then(|| level.charsets.other_readings(span, self.guesses_left > 0)).flatten();
        let has_guessed =
            charset.is_some() || other_readings.as_ref().is_some_and(|guesses| !guesses.is_empty());
        self.guesses_left = self.guesses_left.saturating_sub(usize::from(has_guessed));
        self.unfolding.count_part(level.depth);
        Entry {
            value: decoded.text,
            has_problems: decoded.has_problems && bytes.is_none(),
            hex: bytes.as_deref().map(in_hex),
            other_readings,
            raw: Some(raw.to_owned()),
            charset,
            can_rename: role == EntryRole::Pair && level.locator.is_some(),
            can_remove: !matches!(address.kind, Kind::Path | Kind::Host | Kind::Text)
                && level.locator.is_some(),
            ..Entry::new(role, "", level.locator_of(address.kind, address.index))
        }
    }

    fn part(&mut self, level: &Level, address: PartAddress, span: Span) -> Entry {
        let role = match address.kind {
            Kind::Key | Kind::Value => EntryRole::Pair,
            Kind::Fragment => EntryRole::Fragment,
            Kind::Text => EntryRole::Text,
            _ => EntryRole::Part,
        };
        let mut entry = self.decoded(level, address, span, role);
        if matches!(address.kind, Kind::Segment | Kind::Value | Kind::Fragment | Kind::Text) {
            let value = std::mem::take(&mut entry.value);
            // `/home` has nothing to unfold.
            let inner =
                unfold(address.kind, level.split.slice(span), &value).filter(|(source, inner)| {
                    *source == LevelSource::Raw && inner.query.is_some() || has_structure(inner)
                });
            self.open(&mut entry, &value, inner.map(|(_, inner)| inner), level.depth + 1);
            entry.value = value;
        }
        entry
    }

    /// Gives an entry what its value holds: JSON, the URL `inner`, or Base64.
    pub fn open(&mut self, entry: &mut Entry, value: &str, inner: Option<Split>, depth: usize) {
        entry.indented = json::indent(value);
        if entry.indented.is_some() {
            return;
        }
        let texts = if inner.is_none() { packed::unpack(value) } else { Vec::new() };
        if inner.is_none() && texts.is_empty() {
            return;
        }
        if !self.unfolding.admits(value, depth) {
            entry.omitted = 1;
            return;
        }
        if let Some(inner) = inner {
            let Listed { entries, total } =
                self.level(&inner, None, entry.locator.as_ref(), depth, 0..self.options.count);
            let pairs = entries.iter().filter(|entry| entry.role == EntryRole::Pair).count();
            entry.omitted = inner.pairs().count().min(total) - pairs;
            (entry.children, entry.holds) = (entries, Some(inner.reading));
            entry.additions = additions(
                &inner,
                entry.locator.as_ref().filter(|_| entry.omitted == 0),
                &[Kind::Value],
            );
        }
        for text in texts {
            let mut child = Entry::new(EntryRole::Base64, &text, None);
            self.open(&mut child, &text, Some(split(&text)).filter(has_structure), depth + 1);
            entry.children.push(child);
        }
    }
}

impl Level<'_> {
    fn locator_of(&self, kind: Kind, index: usize) -> Option<Locator> {
        self.locator.map(|locator| locator.then(PartAddress::new(kind, index)))
    }
}

/// Where a new part of each of these kinds would stand in `level`, if it has room for one.
pub(super) fn additions(level: &Split, locator: Option<&Locator>, kinds: &[Kind]) -> Vec<Locator> {
    let index_of = |kind| match kind {
        Kind::Value => Some(level.pairs().count()),
        // A new segment fills the empty one after a final slash.
        Kind::Segment => Some(
            level
                .segments()
                .enumerate()
                .last()
                .map_or(0, |(index, last)| index + usize::from(!last.is_empty())),
        ),
        Kind::Fragment => level.path.and(level.fragment.is_none().then_some(0)),
        Kind::Scheme => level.host.and(level.scheme.is_none().then_some(0)),
        Kind::User => level.host.and(level.user.is_none().then_some(0)),
        Kind::Password => level.host.and(level.password.is_none().then_some(0)),
        _ => level.host.and(level.port.is_none().then_some(0)),
    };
    kinds
        .iter()
        .filter_map(|&kind| Some(locator?.then(PartAddress::new(kind, index_of(kind)?))))
        .collect()
}
