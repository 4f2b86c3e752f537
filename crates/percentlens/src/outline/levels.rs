//! The entries of a URL or a query, with those of the URLs inside it.

use std::ops::Range;

use super::entry::{Entry, EntryCharset, EntryRole};
use crate::charset::Charset;
use crate::document::tree::legacy_words::{SHOWN_BYTES, guesses};
use crate::document::{
    Choices, Level, LevelSource, Locator, Node, PartAddress, Unfolding, UrlGrade,
    UrlPartKind as Kind, json, packed, redirect,
};
use crate::guess::binary::{binary_bytes, in_hex};
use crate::guess::{Guess, guess_charsets_with};
use crate::text::{escapes_in, is_everyday, start_of};

/// A guess takes long, so further entries list no other charsets.
const MOST_WITH_GUESSES: usize = 64;

pub(super) struct Lister<'a> {
    pub choices: &'a Choices,
    /// How many segments and pairs a nested level lists.
    count: usize,
    unfolding: Unfolding,
    guesses_left: usize,
}

impl<'a> Lister<'a> {
    pub fn new(choices: &'a Choices, count: usize) -> Self {
        Self { choices, count, unfolding: Unfolding::default(), guesses_left: MOST_WITH_GUESSES }
    }

    /// The address, the pairs in `window`, the fragment, and where the link leads.
    pub fn level(&mut self, level: &Level, window: Range<usize>) -> Vec<Entry> {
        let (mut entries, mut address_parts) = (Vec::new(), Vec::new());
        let mut nodes = level.nodes_in(window).peekable();
        while let Some(node) = nodes.next() {
            let value = nodes.next_if(|next| next.kind() == Kind::Value);
            match node.kind() {
                Kind::Segment | Kind::Key if level.depth > 0 && self.unfolding.is_spent() => {}
                Kind::Key => entries.push(self.pair(&node, value)),
                Kind::Fragment => entries.push(self.part(&node, EntryRole::Fragment)),
                Kind::Text => entries.push(self.part(&node, EntryRole::Text)),
                _ => address_parts.push(self.part(&node, EntryRole::Part)),
            }
        }
        if let Some(address) = level.address() {
            let kinds = [Kind::Scheme, Kind::User, Kind::Password, Kind::Port, Kind::Segment];
            let mut entry = self.part(&address, EntryRole::Address);
            (entry.children, entry.additions) = (address_parts, additions(level, &kinds));
            entries.insert(0, entry);
        }
        if let Some(url) = redirect::proofpoint(level) {
            entries.push(self.plain(EntryRole::Destination, &url, None, level.depth + 1));
        }
        entries
    }

    /// The entry of a text that is not encoded, and may be a URL.
    pub fn plain(
        &mut self,
        role: EntryRole,
        text: &str,
        locator: Option<Locator>,
        depth: usize,
    ) -> Entry {
        let mut inner = Level::with_choices(text, self.choices);
        (inner.locator, inner.depth) = (locator.clone(), depth);
        let mut entry = Entry::new(role, text, locator);
        self.open(&mut entry, Some(inner).filter(|it| it.grade() >= UrlGrade::Structured), depth);
        entry
    }

    fn pair(&mut self, key: &Node, value: Option<Node>) -> Entry {
        let name = self.part(key, EntryRole::Pair);
        let Some(value) = value else {
            let address = PartAddress::new(Kind::Value, key.address.index);
            let locator = key.level.locator.as_ref().map(|level| level.then(address));
            let entry = Entry { value: String::new(), raw: None, locator, ..name };
            return Entry { name: Some(name.value), ..entry };
        };
        let mut entry = self.part(&value, EntryRole::Pair);
        entry.charset = entry.charset.or(name.charset);
        entry.has_problems |= name.has_problems;
        if packed::is_saml(&name.value) {
            self.open_saml(&mut entry, key.level.depth + 1);
        }
        Entry { name: Some(name.value), ..entry }
    }

    fn open_saml(&mut self, pair: &mut Entry, depth: usize) {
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

    fn part(&mut self, node: &Node, role: EntryRole) -> Entry {
        let (level, words) = (node.level, node.legacy_words());
        let may_guess = self.guesses_left > 0 && role != EntryRole::Part;
        let charset = words.first().map(|first| EntryCharset {
            name: first.charset,
            is_guess: !first.declared,
            guesses: if may_guess { guesses(level.text, words, level.hints()) } else { Vec::new() },
        });
        let may_be_binary = node.has_problems() && charset.is_none() && role != EntryRole::Address;
        let bytes = may_be_binary.then(|| binary_bytes(node.raw)).flatten();
        let is_utf8 = charset.is_none() && bytes.is_none() && role != EntryRole::Part;
        let other_readings = is_utf8.then(|| other_readings(node, may_guess)).flatten();
        let has_guessed =
            charset.is_some() || other_readings.as_ref().is_some_and(|it| !it.is_empty());
        self.guesses_left = self.guesses_left.saturating_sub(usize::from(has_guessed));
        self.unfolding.count_part(level.depth);
        let can_edit = level.locator.is_some();
        let mut entry = Entry {
            has_problems: node.has_problems() && bytes.is_none(),
            hex: bytes.as_deref().map(in_hex),
            other_readings,
            raw: Some(node.raw.to_owned()),
            charset,
            can_rename: can_edit && role == EntryRole::Pair,
            can_remove: can_edit && !matches!(node.kind(), Kind::Path | Kind::Host | Kind::Text),
            ..Entry::new(role, node.decoded(), node.locator())
        };
        if matches!(node.kind(), Kind::Segment | Kind::Value | Kind::Fragment | Kind::Text) {
            // `/home` has nothing to unfold.
            let inner = node.inner().filter(|inner| {
                inner.source == LevelSource::Raw && inner.query.is_some()
                    || inner.grade() >= UrlGrade::Structured
            });
            self.open(&mut entry, inner, level.depth + 1);
        }
        entry
    }

    /// Gives an entry what its value holds: JSON, the URL `inner`, or Base64.
    fn open(&mut self, entry: &mut Entry, inner: Option<Level>, depth: usize) {
        entry.indented = json::indent(&entry.value);
        let texts = if inner.is_none() { packed::unpack(&entry.value) } else { Vec::new() };
        if entry.indented.is_some() || inner.is_none() && texts.is_empty() {
            return;
        }
        if !self.unfolding.admits(&entry.value, depth) {
            entry.omitted = 1;
        } else if let Some(inner) = inner {
            entry.children = self.level(&inner, 0..self.count);
            let listed = entry.children.iter().filter(|it| it.role == EntryRole::Pair).count();
            (entry.omitted, entry.holds) = (inner.pairs().count() - listed, Some(inner.reading));
            if entry.omitted == 0 {
                entry.additions = additions(&inner, &[Kind::Value]);
            }
        } else {
            let child = |text: &String| self.plain(EntryRole::Base64, text, None, depth + 1);
            entry.children = texts.iter().map(child).collect();
        }
    }
}

/// For a part that is read as UTF-8 and has escapes beyond ASCII: its likely readings in other
/// charsets. Everyday text has none.
fn other_readings(node: &Node, may_guess: bool) -> Option<Vec<Guess>> {
    let is_odd = may_guess && !node.decoded().chars().all(|c| c.is_ascii() || is_everyday(c));
    let guess = || guess_charsets_with(start_of(node.raw, SHOWN_BYTES), &node.level.hints());
    escapes_in(node.raw).any(|(_, byte)| !byte.is_ascii()).then(|| {
        let guesses = is_odd.then(guess).into_iter().flatten();
        guesses.filter(|guess| guess.charset != Charset::UTF_8).collect()
    })
}

/// Where a new part of each of these kinds would stand in `level`, if it has room for one.
pub(super) fn additions(level: &Level, kinds: &[Kind]) -> Vec<Locator> {
    let index_of = |kind| match kind {
        Kind::Value => Some(level.pairs().count()),
        // A new segment fills the empty one after a final slash.
        Kind::Segment => {
            let ends_in_slash = level.segments().last().is_some_and(|last| last.is_empty());
            Some(level.segments().count() - usize::from(ends_in_slash))
        }
        Kind::Fragment => level.path.and(level.fragment.is_none().then_some(0)),
        Kind::Scheme => level.host.and(level.scheme.is_none().then_some(0)),
        Kind::User => level.host.and(level.user.is_none().then_some(0)),
        Kind::Password => level.host.and(level.password.is_none().then_some(0)),
        _ => level.host.and(level.port.is_none().then_some(0)),
    };
    let place = |&kind| Some(level.locator.as_ref()?.then(PartAddress::new(kind, index_of(kind)?)));
    kinds.iter().filter_map(place).collect()
}
