//! The charset of each part of one level.

use super::hints::Hints;
use super::parts::{LegacyWord, guesses, legacy_words};
use super::{Guess, declared_charset};
use crate::charset::Charset;
use crate::codec::mode::Mode;
use crate::document::url::part::{
    DecodedPart, PartAddress, UrlPartKind as Kind, decode_part, decode_part_in,
};
use crate::document::url::split::Split;
use crate::guess::guess_charsets_with;
use crate::guess::parts::SHOWN_BYTES;
use crate::text::change::start_of;
use crate::text::hex::escape_at;
use crate::text::likelihood::is_everyday;
use crate::text::span::Span;

pub(crate) struct Charsets<'a> {
    level: Split<'a>,
    hints: Hints,
    /// The caller's, or else a header's.
    given: Option<Charset>,
    /// As in `ie=gbk`.
    declared: Option<Charset>,
    words: Vec<LegacyWord>,
}

impl<'a> Charsets<'a> {
    pub fn of(level: &Split<'a>, given: Option<Charset>, hints: Hints) -> Self {
        let words = if given.is_none() { legacy_words(level.text, hints) } else { Vec::new() };
        let query = level.query.map(|query| level.slice(query));
        Self { level: *level, hints, given, declared: query.and_then(declared_charset), words }
    }

    /// The stretches of a part that are not UTF-8.
    fn words_in(&self, kind: Kind, span: Span, chosen: Option<Charset>) -> Vec<LegacyWord> {
        let raw = self.level.slice(span);
        if !raw.contains(['%', '\x1B']) {
            return Vec::new();
        }
        let is_in_query = matches!(kind, Kind::Key | Kind::Value | Kind::Text);
        let is_plainly_utf8 = || {
            let decoded = decode_part(raw, Mode::Component);
            !decoded.has_problems
                && decoded.text.chars().all(|c| c.is_ascii() && c != '\x1B' || is_everyday(c))
        };
        let first = self.words.partition_point(|word| word.span.end <= span.start);
        let found = self.words[first..].iter().take_while(|word| word.span.start < span.end);
        let whole = |charset, declared| {
            if charset == Charset::UTF_8 {
                Vec::new()
            } else {
                vec![LegacyWord { span, charset, declared }]
            }
        };
        match (chosen, self.given, self.declared) {
            // A choice for a path is for all its segments, some of which may be UTF-8.
            (Some(chosen), ..)
                if kind == Kind::Value
                    || self.words.is_empty() && kind != Kind::Key
                    || !is_plainly_utf8() =>
            {
                whole(chosen, true)
            }
            (_, Some(given), _) if is_in_query || !is_plainly_utf8() => whole(given, true),
            // Two bytes of GBK are often a rare character in UTF-8.
            (_, None, Some(declared))
                if self.words.is_empty()
                    && is_in_query
                    && !decode_part(raw, Mode::Component).has_problems
                    && !is_plainly_utf8() =>
            {
                whole(declared, true)
            }
            _ => found
                .map(|word| LegacyWord {
                    span: Span::new(word.span.start.max(span.start), word.span.end.min(span.end)),
                    ..*word
                })
                .collect(),
        }
    }

    pub fn decode(&self, kind: Kind, span: Span, chosen: Option<Charset>) -> DecodedPart {
        self.decode_as(kind, self.level.mode_of(kind), span, chosen)
    }

    pub fn decode_as(
        &self,
        kind: Kind,
        mode: Mode,
        span: Span,
        chosen: Option<Charset>,
    ) -> DecodedPart {
        let mut decoded = DecodedPart { text: String::new(), has_problems: false };
        let mut push = |span: Span, charset| {
            let piece = decode_part_in(self.level.slice(span), mode, charset);
            decoded.text.push_str(&piece.text);
            decoded.has_problems |= piece.has_problems;
        };
        let mut reached = span.start;
        for word in self.words_in(kind, span, chosen) {
            push(Span::new(reached, word.span.start), Charset::UTF_8);
            push(word.span, word.charset);
            reached = word.span.end;
        }
        push(Span::new(reached, span.end), Charset::UTF_8);
        decoded
    }

    /// `None` for UTF-8, and for ASCII. A guess takes long, so only `with_guesses` lists the others.
    pub fn describe(
        &self,
        kind: Kind,
        span: Span,
        chosen: Option<Charset>,
        with_guesses: bool,
    ) -> Option<EntryCharset> {
        let words = self.words_in(kind, span, chosen);
        let first = words.first().filter(|_| !self.decode(kind, span, chosen).text.is_ascii())?;
        let guesses =
            if with_guesses { guesses(self.level.text, &words, self.hints) } else { Vec::new() };
        Some(EntryCharset { name: first.charset, is_guess: !first.declared, guesses })
    }

    /// For a part that is read as UTF-8 and has escapes beyond ASCII: its likely readings in other
    /// charsets. Everyday text has none.
    pub fn other_readings(&self, span: Span, with_guesses: bool) -> Option<Vec<Guess>> {
        let raw = self.level.slice(span);
        let is_high = |(at, _)| escape_at(raw.as_bytes(), at).is_some_and(|byte| !byte.is_ascii());
        raw.match_indices('%').any(is_high).then(|| {
            let is_odd = with_guesses
                && !decode_part(raw, Mode::Component)
                    .text
                    .chars()
                    .all(|c| c.is_ascii() || is_everyday(c));
            let mut guesses = if is_odd {
                guess_charsets_with(start_of(raw, SHOWN_BYTES), &self.hints)
            } else {
                Vec::new()
            };
            guesses.retain(|guess| guess.charset != Charset::UTF_8);
            guesses
        })
    }

    /// The charset for new text in a part. One that is still ASCII, or new, follows the rest of its query.
    pub fn for_writing(&self, part: PartAddress, chosen: Option<Charset>) -> Charset {
        let span = self.level.locate(part);
        if let Some(span) =
            span.filter(|&span| !self.decode(part.kind, span, chosen).text.is_ascii())
        {
            return self
                .words_in(part.kind, span, chosen)
                .first()
                .map_or(Charset::UTF_8, |word| word.charset);
        }
        let siblings = match part.kind {
            Kind::Key | Kind::Value => self.level.query,
            Kind::Text => None,
            Kind::Segment => return self.beside(self.level.path).unwrap_or_default(),
            _ => return Charset::UTF_8,
        };
        chosen
            .or(self.given)
            .or(self.declared)
            .or(self.beside(siblings))
            .unwrap_or_default()
            .for_encoding()
    }

    fn beside(&self, siblings: Option<Span>) -> Option<Charset> {
        let siblings = siblings?.range();
        self.words.iter().find(|word| siblings.contains(&word.span.start)).map(|word| word.charset)
    }
}

/// The charset of an [`Entry`](crate::outline::Entry).
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct EntryCharset {
    /// Which it is.
    #[cfg_attr(feature = "typescript", tsify(type = "string"))]
    pub name: Charset,
    /// False if the input or the caller names it.
    pub is_guess: bool,
    /// The entry's words in it, and then in other likely charsets.
    pub guesses: Vec<Guess>,
}
