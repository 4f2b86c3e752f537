//! The parts of a text as the rules look at them: as typed, with nothing decoded.

use crate::codec::Mode;
use crate::document::{PartAddress, Split, UrlPartKind, split_fragment};
use crate::text::{Span, span_in};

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
            let mut key = "";
            level.parts().map(move |(PartAddress { kind, .. }, span)| {
                let raw = level.slice(span);
                key = if kind == UrlPartKind::Key { raw } else { key };
                let name = if kind == UrlPartKind::Value { key } else { "" };
                Leaf { kind, span: span_in(text, raw), raw, mode: level.mode_of(kind), name }
            })
        };
        let inner = self.fragment.and_then(|fragment| split_fragment(self.slice(fragment)));
        let outer =
            own(*self).filter(move |leaf| leaf.kind != UrlPartKind::Fragment || inner.is_none());
        outer.chain(inner.into_iter().flat_map(own))
    }
}
