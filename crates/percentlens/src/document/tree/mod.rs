//! The tree under a field. A level is one URL, query or value, cut into nodes. A node that holds a
//! URL once it is decoded has a level of its own.
//!
//! `Level` and `Node` are light handles. What they work out goes into a [`Known`], which the field
//! owns, so it is worked out when first asked for and then kept for as long as the document.

pub mod charsets;
pub mod legacy_words;
mod node;
pub mod unfolding;
mod word_kinds;

use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;
use std::ops::{Deref, Range};
use std::rc::Rc;

use super::{
    Choices, LevelSource, Locator, PartAddress, Split, Unfolding, UrlPartKind, UrlReading, split,
    split_as,
};
use crate::charset::Charset;
use crate::text::{Span, apply_all};
use legacy_words::LegacyWord;
use node::KnownNode;
pub(crate) use node::Node;

/// What has been worked out about one level.
#[derive(Default)]
pub(crate) struct Known {
    /// Without its text.
    pub(super) split: OnceCell<Split<'static>>,
    legacy_words: OnceCell<Vec<LegacyWord>>,
    /// The charset that the query names, as in `ie=gbk`.
    named_charset: OnceCell<Option<Charset>>,
    nodes: RefCell<HashMap<(UrlPartKind, Span), Rc<KnownNode>>>,
}

#[derive(Clone)]
pub(crate) struct Level<'a> {
    split: Split<'a>,
    pub source: LevelSource,
    /// How many levels stand above it.
    pub depth: usize,
    /// `None` inside Base64, where nothing can be edited.
    pub locator: Option<Locator>,
    pub choices: &'a Choices,
    /// The one that a header declares for the field.
    pub header_charset: Option<Charset>,
    known: Rc<Known>,
}

impl<'a> Deref for Level<'a> {
    type Target = Split<'a>;

    fn deref(&self) -> &Split<'a> {
        &self.split
    }
}

impl<'a> Level<'a> {
    /// The tree of a text that is known to be one URL, query or value, and no command or list.
    pub fn of(text: &'a str) -> Self {
        Self::with_choices(text, Choices::NONE)
    }

    /// All of `text`, with any whitespace around it, read as `reading` whatever it looks like.
    pub fn read_as(text: &'a str, reading: UrlReading) -> Self {
        Self::new(split_as(text, Span::new(0, text.len()), reading), Choices::NONE, Rc::default())
    }

    pub fn with_choices(text: &'a str, choices: &'a Choices) -> Self {
        Self::new(split(text), choices, Rc::default())
    }

    pub(super) fn new(split: Split<'a>, choices: &'a Choices, known: Rc<Known>) -> Self {
        let (source, locator) = (LevelSource::Input, Some(Locator::default()));
        Self { split, source, depth: 0, locator, choices, header_charset: None, known }
    }

    /// Every part, in the order of the text.
    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        self.parts().map(|(address, span)| Node::new(self, address, span))
    }

    /// Like [`Self::nodes`], with only the segments and the pairs whose index is in `window`.
    pub fn nodes_in(&self, window: Range<usize>) -> impl Iterator<Item = Node<'_>> {
        use UrlPartKind::{Key, Segment, Value};
        self.nodes().filter(move |node| {
            !matches!(node.kind(), Segment | Key | Value) || window.contains(&node.address.index)
        })
    }

    pub fn node(&self, address: PartAddress) -> Option<Node<'_>> {
        Some(Node::new(self, address, self.locate(address)?))
    }

    /// Each pair's name, and its value if it has an `=`.
    pub fn pair_nodes(&self) -> impl Iterator<Item = (Node<'_>, Option<Node<'_>>)> {
        self.pairs().enumerate().map(|(index, pair)| {
            let node = |kind, span| Node::new(self, PartAddress::new(kind, index), span);
            (node(UrlPartKind::Key, pair.key), pair.value.map(|it| node(UrlPartKind::Value, it)))
        })
    }

    /// Any stretch as one node, such as the whole path.
    pub fn stretch(&self, kind: UrlPartKind, span: Span) -> Node<'_> {
        Node::new(self, PartAddress::new(kind, 0), span)
    }

    /// All that stands before the query, as one node.
    pub fn address(&self) -> Option<Node<'_>> {
        let span = Span::new(self.trimmed.start, self.path?.end);
        (!span.is_empty()).then(|| self.stretch(UrlPartKind::Path, span))
    }

    /// The text with each part as `write` gives it. A query in the fragment is written part by part too.
    pub fn rewritten(&self, write: &dyn Fn(&Node) -> String) -> String {
        let written = self.nodes().map(|node| {
            let inner = (node.kind() == UrlPartKind::Fragment).then(|| node.inner()).flatten();
            let inner = inner.filter(|inner| inner.source == LevelSource::Raw);
            (node.span, inner.map_or_else(|| write(&node), |inner| inner.rewritten(write)))
        });
        apply_all(self.text, written)
    }

    /// Visits this level and those inside it, as far as `unfolding` allows.
    pub fn walk(&self, unfolding: &mut Unfolding, visit: &mut dyn FnMut(&Level)) {
        visit(self);
        for node in self.nodes() {
            unfolding.count_part(self.depth);
            if let Some(inner) = node.inner().filter(|it| unfolding.admits(it.text, it.depth)) {
                inner.walk(unfolding, visit);
            }
        }
    }
}
