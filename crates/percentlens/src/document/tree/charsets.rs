//! The charset of each part of a level. In order of rank: the user's for that part, the user's or a
//! header's for the whole, the one that the query names, and a guess.

use super::Level;
use super::legacy_words::{LegacyWord, legacy_words};
use crate::charset::Charset;
use crate::codec::{Mode, decode_faultless};
use crate::document::url::part::{PartAddress, UrlPartKind as Kind};
use crate::guess::declared_charset;
use crate::guess::hints::Hints;
use crate::text::{Span, is_everyday};

impl Level<'_> {
    /// The words that look like a legacy charset, whatever the user has said.
    pub fn guessed_words(&self) -> &[LegacyWord] {
        self.known.legacy_words.get_or_init(|| legacy_words(self, self.hints()))
    }

    /// For a guess about one part, which a choice for another part does not sway.
    pub fn hints(&self) -> Hints {
        Hints { chosen: None, ..self.choices.hints() }
    }

    /// The user's charset for a part. A pair has one, and so has a path.
    pub(super) fn chosen_charset(&self, part: PartAddress) -> Option<Charset> {
        let level = self.locator.as_ref().filter(|_| !self.choices.part_charsets.is_empty())?;
        self.choices.charset_at(&level.then(match part.kind {
            Kind::Key => PartAddress::new(Kind::Value, part.index),
            Kind::Segment => PartAddress::new(Kind::Path, 0),
            _ => part,
        }))
    }

    fn given_charset(&self) -> Option<Charset> {
        self.choices.charset.or(self.header_charset)
    }

    fn named_charset(&self) -> Option<Charset> {
        *self.known.named_charset.get_or_init(|| declared_charset(self.slice(self.query?)))
    }

    fn words_unless_given(&self) -> &[LegacyWord] {
        if self.given_charset().is_some() { &[] } else { self.guessed_words() }
    }

    /// The stretches of a part that are not UTF-8.
    pub(super) fn legacy_words_in(&self, part: PartAddress, span: Span) -> Vec<LegacyWord> {
        let (raw, words) = (self.slice(span), self.words_unless_given());
        let is_in_query = matches!(part.kind, Kind::Key | Kind::Value | Kind::Text);
        let as_utf8 = || decode_faultless(raw, Mode::Component);
        let is_plain = |c: char| c.is_ascii() && c != '\x1B' || is_everyday(c);
        let is_plainly_utf8 = || as_utf8().is_some_and(|text| text.chars().all(is_plain));
        // A choice for a path is for all its segments, some of which may be UTF-8.
        let is_for_this = part.kind == Kind::Value || words.is_empty() && part.kind != Kind::Key;
        let chosen = self.chosen_charset(part).filter(|_| is_for_this || !is_plainly_utf8());
        // So is a choice for a whole field, which has no address. A list's row has such a one.
        let field = self.locator.as_ref().filter(|locator| locator.address.is_empty());
        let chosen =
            chosen.or_else(|| self.choices.charset_at(field?).filter(|_| !is_plainly_utf8()));
        let given = || self.given_charset().filter(|_| is_in_query || !is_plainly_utf8());
        // Two bytes of GBK are often a rare character in UTF-8.
        let named = || {
            let named = self.named_charset().filter(|_| is_in_query && words.is_empty());
            named.filter(|_| as_utf8().is_some() && !is_plainly_utf8())
        };
        match chosen.or_else(given).or_else(named) {
            Some(charset) if charset == Charset::UTF_8 => Vec::new(),
            Some(charset) => vec![LegacyWord { span, charset, declared: true }],
            None => {
                let first = words.partition_point(|word| word.span.end <= span.start);
                let inside = words[first..].iter().take_while(|word| word.span.start < span.end);
                inside.map(|word| LegacyWord { span: word.span.clipped(span), ..*word }).collect()
            }
        }
    }

    /// The charset for new text in a part. One that is still ASCII, or new, follows the rest of its query.
    pub fn charset_for_writing(&self, part: PartAddress) -> Charset {
        if let Some(node) = self.node(part).filter(|node| !node.decoded().is_ascii()) {
            return node.charset();
        }
        let beside = |siblings: Option<Span>| {
            let (siblings, mut words) = (siblings?.range(), self.words_unless_given().iter());
            words.find(|word| siblings.contains(&word.span.start)).map(|word| word.charset)
        };
        let siblings = match part.kind {
            Kind::Key | Kind::Value => self.query,
            Kind::Text => None,
            Kind::Segment => return beside(self.path).unwrap_or_default(),
            _ => return Charset::UTF_8,
        };
        let said = self.chosen_charset(part).or(self.given_charset()).or(self.named_charset());
        said.or(beside(siblings)).unwrap_or_default().for_encoding()
    }
}
