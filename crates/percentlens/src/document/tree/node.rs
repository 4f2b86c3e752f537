//! One part of a level: its text, its charset, and the level that it holds.

use std::cell::OnceCell;
use std::rc::Rc;

use super::legacy_words::LegacyWord;
use super::{Known, Level};
use crate::charset::Charset;
use crate::codec::decode::for_each_piece;
use crate::codec::{Mode, push_decoded};
use crate::document::{Locator, MAX_DEPTH, PartAddress, UrlPartKind, decode_part_in, unfold};
use crate::guess::binary::binary_bytes;
use crate::text::Span;

pub(super) struct KnownNode {
    /// The stretches that are not UTF-8.
    words: Vec<LegacyWord>,
    decoded: String,
    has_problems: bool,
    inner: Rc<Known>,
}

pub(crate) struct Node<'l> {
    pub level: &'l Level<'l>,
    pub address: PartAddress,
    /// In the level's text.
    pub span: Span,
    pub raw: &'l str,
    known: OnceCell<Option<Rc<KnownNode>>>,
}

impl<'l> Node<'l> {
    pub(super) fn new(level: &'l Level<'l>, address: PartAddress, span: Span) -> Self {
        Self { level, address, span, raw: level.slice(span), known: OnceCell::new() }
    }

    pub fn kind(&self) -> UrlPartKind {
        self.address.kind
    }

    /// Its plus rule.
    pub fn mode(&self) -> Mode {
        self.level.mode_of(self.kind())
    }

    pub fn locator(&self) -> Option<Locator> {
        self.level.locator.as_ref().map(|level| level.then(self.address))
    }

    /// Decoded once, by the rule and in the charset of its place.
    pub fn decoded(&self) -> &str {
        self.known().map_or(self.raw, |known| &known.decoded)
    }

    /// Whether it has a bad escape, or bytes that its charset lacks.
    pub fn has_problems(&self) -> bool {
        self.known().is_some_and(|known| known.has_problems)
    }

    /// The stretches that are read in a charset other than UTF-8. None if all of its text is ASCII.
    pub fn legacy_words(&self) -> &[LegacyWord] {
        let known = self.known().filter(|known| !known.decoded.is_ascii());
        known.map_or(&[], |known| &known.words)
    }

    pub fn charset(&self) -> Charset {
        self.legacy_words().first().map_or(Charset::UTF_8, |word| word.charset)
    }

    /// Its bytes, if they are no text and the user has not said otherwise.
    pub fn binary(&self) -> Option<Vec<u8>> {
        binary_bytes(self.raw).filter(|_| self.level.chosen_charset(self.address).is_none())
    }

    /// Like [`Self::decoded`], but bytes that are no text keep their escapes. `caf%C3%A9%FF` gives
    /// `café%FF`, where a decoder gives `café�` and loses the byte. A hash stays as it is.
    pub fn without_loss(&self) -> String {
        if self.binary().is_some() {
            return self.raw.to_owned();
        }
        if !self.has_problems() || !self.decoded().contains(char::REPLACEMENT_CHARACTER) {
            return self.decoded().to_owned();
        }
        let mut text = String::new();
        for_each_piece(&self.raw.into(), self.charset(), &mut |piece| match piece.problem() {
            Some(_) => text.push_str(&self.raw[piece.span.range()]),
            None => push_decoded(&piece, self.raw, self.mode(), &mut text),
        });
        text
    }

    /// The URL or query that it holds. This is the one way down the tree. It ends one level below
    /// [`MAX_DEPTH`], so that a caller can tell that there was more.
    pub fn inner(&self) -> Option<Level<'_>> {
        let inner = self.inner_as(self.decoded())?;
        Some(Level { known: self.known().map_or(inner.known, |it| it.inner.clone()), ..inner })
    }

    /// Like [`Self::inner`], for a caller that has `decoded` it in a charset of its own.
    pub fn inner_as<'d>(&'d self, decoded: &'d str) -> Option<Level<'d>> {
        let depth = Some(self.level.depth + 1).filter(|&depth| depth <= MAX_DEPTH + 1)?;
        let (source, split) = unfold(self.kind(), self.raw, decoded)?;
        let inner = Level::new(split, self.level.choices, Rc::default());
        Some(Level { source, depth, locator: self.locator(), ..inner })
    }

    /// `None` for a part that decodes to itself, as most do.
    fn known(&self) -> Option<&KnownNode> {
        let find = || {
            let mut nodes = self.level.known.nodes.borrow_mut();
            nodes.entry((self.kind(), self.span)).or_insert_with(|| self.work_out().into()).clone()
        };
        let is_encoded = || self.raw.bytes().any(|byte| matches!(byte, b'%' | b'+' | 0x1B));
        self.known.get_or_init(|| is_encoded().then(find)).as_deref()
    }

    fn work_out(&self) -> KnownNode {
        let words = self.level.legacy_words_in(self.address, self.span);
        let (mut decoded, mut has_problems) = (String::new(), false);
        let mut push = |span: Span, charset| {
            let piece = decode_part_in(self.level.slice(span), self.mode(), charset);
            decoded.push_str(&piece.text);
            has_problems |= !piece.problems.is_empty();
        };
        let mut reached = self.span.start;
        for word in &words {
            push(Span::new(reached, word.span.start), Charset::UTF_8);
            push(word.span, word.charset);
            reached = word.span.end;
        }
        push(Span::new(reached, self.span.end), Charset::UTF_8);
        KnownNode { words, decoded, has_problems, inner: Rc::default() }
    }
}
