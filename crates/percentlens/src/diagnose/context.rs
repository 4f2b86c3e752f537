//! What every rule gets to look at. Rules point at places by slices of the input.

use std::cell::OnceCell;

use super::finding::{MOST_PLACES, Severity};
use super::subject::Subject;
use super::view::View;
use crate::charset::Charset;
use crate::codec::{ByteSet, Escaper, Mode, decode, decode_faultless, decode_with, encode_exactly};
use crate::document::tree::legacy_words::{LegacyWord, binary_spans, legacy_words};
use crate::document::{Level, Syntax, decode_part_in};
use crate::guess::declared_charset;
use crate::text::{Kind, Piece, Span, Text, leading, span_in};

/// How much of its fix a finding includes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Detail {
    /// No fix at all. For counting, where only the codes and severities matter.
    Codes,
    /// Like `Codes`, and notes may be left out.
    Alarms,
    Fixes,
    /// For the page: up to 1,000 places, each with what the fix makes of it.
    Changes,
    /// For a working URL: the splices that make the fix.
    Edits,
}

impl Detail {
    pub(super) fn has_fixes(self) -> bool {
        !matches!(self, Self::Codes | Self::Alarms)
    }

    pub(super) fn most_places(self) -> usize {
        if self == Self::Changes { 10 * MOST_PLACES } else { MOST_PLACES }
    }
}

pub(super) struct Context<'a> {
    pub text: &'a Text<'a>,
    pub input: &'a str,
    /// The parts of the input.
    pub level: Level<'a>,
    pub subject: Subject,
    pub charset: Charset,
    pub syntax: Syntax,
    pub detail: Detail,
    /// The bytes that occur in the input.
    pub bytes: ByteSet,
    has_url_syntax: OnceCell<bool>,
    view: OnceCell<View<'a>>,
    excused: OnceCell<Vec<Span>>,
}

impl<'a> Context<'a> {
    /// `level` is that of `text`.
    pub fn new(
        text: &'a Text<'a>,
        level: Level<'a>,
        subject: Subject,
        syntax: Syntax,
        detail: Detail,
    ) -> Self {
        Self {
            text,
            input: text.as_str(),
            charset: level.header_charset.or(level.choices.charset).unwrap_or_default(),
            level,
            subject,
            syntax,
            detail,
            bytes: ByteSet::of(text.as_str()),
            has_url_syntax: OnceCell::new(),
            view: OnceCell::new(),
            excused: OnceCell::new(),
        }
    }

    /// The same for another text in this one's place, such as a fix.
    pub fn with_text<'b>(&'b self, text: &'b Text<'b>) -> Context<'b> {
        let level = self.syntax.level(text.as_str(), self.level.choices);
        Context {
            charset: self.charset,
            ..Context::new(text, level, self.subject, self.syntax, Detail::Fixes)
        }
    }

    pub fn has_url_syntax(&self) -> bool {
        *self.has_url_syntax.get_or_init(|| self.level.has_url_syntax())
    }

    /// The words in a legacy charset. The user's latest choice of one leads wherever it can read them.
    pub fn legacy_words(&self) -> Vec<LegacyWord> {
        match self.level.choices.hints() {
            hints if hints.chosen.is_some() => legacy_words(&self.level, hints),
            _ => self.level.guessed_words().to_vec(),
        }
    }

    pub fn is_plain(&self) -> bool {
        self.subject == Subject::Plain
    }

    /// The characters that the input stands for, whether it spells them with escapes or not.
    pub fn view(&self) -> &View<'a> {
        self.view.get_or_init(|| View::new(self.text, self.subject, self.charset))
    }

    /// Visits each of the decoder's pieces that has a problem, with its slice of the input.
    /// A run such as `%%%%%` is one piece, but for its last two signs, which may mean more.
    pub fn for_each_problem(&self, visit: &mut dyn FnMut(Piece, &'a str)) {
        let Some(mut rest) = self.view().troubled() else { return };
        let mut visit_faulty = |piece: Piece| {
            if piece.problem().is_some() && !self.is_excused(piece.span) {
                visit(piece, &self.input[piece.span.range()]);
            }
        };
        if self.charset != Charset::UTF_8 {
            return decode::for_each_piece(self.text, self.charset, &mut visit_faulty);
        }
        while let Some(at) = self.input[rest.range()].find("%%%") {
            let start = rest.start + at;
            let signs = leading(&self.input[start..rest.end], |byte| *byte == b'%').len();
            let span = Span::new(start, start + signs - 2);
            decode::for_each_utf8_piece(self.text, Span::new(rest.start, start), &mut visit_faulty);
            visit_faulty(Piece { span, kind: Kind::BadEscape, ..Piece::literal(start, '%') });
            rest.start = span.end;
        }
        decode::for_each_utf8_piece(self.text, rest, &mut visit_faulty);
    }

    /// Whether bad bytes at `place` are right all the same: they are binary, or in a charset that the input declares.
    fn is_excused(&self, place: Span) -> bool {
        let spans = self.excused.get_or_init(|| {
            let is_declared =
                self.charset == Charset::UTF_8 && declared_charset(self.input).is_some();
            let words = if is_declared { self.legacy_words() } else { Vec::new() };
            let is_sound = |word: &&LegacyWord| {
                let raw = self.level.slice(word.span);
                word.declared
                    && decode_part_in(raw, Mode::Component, word.charset).problems.is_empty()
            };
            let mut spans: Vec<Span> =
                words.iter().filter(is_sound).map(|word| word.span).collect();
            spans.extend(binary_spans(&self.level));
            spans.sort_by_cached_key(|span| span.start);
            spans
        });
        let next = spans.get(spans.partition_point(|span| span.end <= place.start));
        next.is_some_and(|span| span.start <= place.start)
    }

    /// An error if `stretch` cannot be decoded, and otherwise a warning.
    pub fn severity_in(&self, stretch: &str) -> Severity {
        let can_fail = || self.charset == Charset::UTF_8 || self.view().troubled().is_some();
        let fails = decode_faultless(stretch, Mode::Component).is_none() && can_fail();
        if fails { Severity::Error } else { Severity::Warning }
    }

    /// Where `place`, a slice of the input, stands.
    pub fn span_of(&self, place: &str) -> Span {
        span_in(self.input, place)
    }

    pub fn before(&self, place: &str) -> &'a str {
        &self.input[..self.span_of(place).start]
    }

    pub fn after(&self, place: &str) -> &'a str {
        &self.input[self.span_of(place).end..]
    }

    /// The plain text that `text`, a repaired input, stands for.
    pub fn decode(&self, text: &str) -> String {
        match self.subject {
            Subject::Plain => text.to_owned(),
            Subject::Encoded => decode_with(text, Mode::Component, self.charset).text,
        }
    }

    /// How `plain` is written in this kind of input. `None` if the charset cannot write it.
    pub fn spell(&self, plain: &str, set: ByteSet) -> Option<String> {
        if self.is_plain() {
            return Some(plain.to_owned());
        }
        encode_exactly(plain, Escaper::new(set), self.charset)
    }

    /// Like [`Self::spell`], but with escapes only if `place` has some.
    pub fn spell_like(&self, place: &str, plain: &str) -> Option<String> {
        match place.contains('%') {
            true => self.spell(plain, ByteSet::COMPONENT),
            false => Some(plain.to_owned()),
        }
    }
}
