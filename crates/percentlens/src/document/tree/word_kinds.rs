//! Judges, word by word, whether bad bytes are another charset or merely damaged UTF-8.

use crate::charset::Charset;
use crate::codec::decode::for_each_piece;
use crate::document::broken_escapes::{completion, cut_start, half_escape, pair_at};
use crate::text::utf8::announced_length;
use crate::text::{
    Kind, Piece, ProblemCode, Span, escape_at, find_any, is_everyday, is_percent_before_word,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum WordKind {
    /// Surely UTF-8, whole or damaged.
    Utf8,
    /// Valid UTF-8, but so short or odd that it may be chance.
    Valid,
    /// Not valid, but no reason by itself to think of another charset.
    Damaged,
    /// At most one character's bytes, beside a broken escape or parted from their lead byte: a
    /// typo, if the rest is UTF-8.
    Mistyped,
    /// Part of a character at the very start or end: a cut, if the rest is UTF-8.
    AtEdge,
    Legacy,
}

/// Each word that has an escape above ASCII. Words end at bytes that are in no charset the
/// second half of a character, so each can be decoded alone.
pub(super) fn judged_words(input: &str) -> Vec<(Span, WordKind)> {
    let (mut words, mut word) = (Vec::new(), Word::default());
    // How many continuation bytes the last broken sequence may still lack.
    let mut owed = 0;
    let mut close = |word: &mut Word, next: usize| {
        words.extend(word.kind(input).map(|kind| (word.span, kind)));
        *word = Word { span: Span::new(next, next), ..Word::default() };
    };
    for_each_piece(&input.into(), Charset::UTF_8, &mut |piece| match piece.kind {
        Kind::Character('0'..='9' | '@'..='~') => word.span.end = piece.span.end,
        Kind::Character(character)
            if !character.is_ascii() && input[piece.span.range()].is_ascii() =>
        {
            owed = 0;
            let is_apart = is_accented_letter_in_word(input, &piece);
            if is_apart {
                close(&mut word, piece.span.start);
            }
            let count = if is_everyday(character) { &mut word.everyday } else { &mut word.rare };
            *count += piece.bytes.len();
            word.span.end = piece.span.end;
            if is_apart {
                word.is_utf8 = true;
                close(&mut word, piece.span.end);
            }
        }
        Kind::IllFormed(code, _) => {
            let is_parted = code == ProblemCode::StrayContinuation && piece.bytes.len() <= owed;
            word.parted += if is_parted { piece.bytes.len() } else { 0 };
            owed = match code {
                ProblemCode::Truncated => {
                    announced_length(piece.bytes[0]).saturating_sub(piece.bytes.len())
                }
                _ if is_parted => owed - piece.bytes.len(),
                _ => 0,
            };
            word.add_bad(input, piece);
        }
        Kind::BadEscape => {
            // It may have been any lead byte.
            owed = 3;
            word.touches_bad_escape = true;
            close(&mut word, piece.span.end);
            word.touches_bad_escape = true;
        }
        _ => close(&mut word, piece.span.end),
    });
    close(&mut word, input.len());
    words
}

/// `é` as `%C3%A9` among ASCII letters is UTF-8, whatever the rest of the word is.
fn is_accented_letter_in_word(input: &str, piece: &Piece) -> bool {
    let text = input.as_bytes();
    let is_high = |offset| escape_at(text, offset).is_some_and(|byte| !byte.is_ascii());
    let Span { start, end } = piece.span;
    matches!(piece.bytes[0], 0xC2..=0xC5)
        && !is_high(end)
        && !start.checked_sub(3).is_some_and(is_high)
        && (follows_letter(input, start) || text.get(end).is_some_and(u8::is_ascii_alphabetic))
}

fn follows_letter(input: &str, offset: usize) -> bool {
    match &input.as_bytes()[..offset] {
        [.., b'%', _, _] | [] => false,
        [.., last] => last.is_ascii_alphabetic(),
    }
}

/// Counts are of bytes above ASCII.
#[derive(Default)]
struct Word {
    span: Span,
    everyday: usize,
    rare: usize,
    bad: usize,
    /// The bad bytes that would continue a sequence cut earlier.
    parted: usize,
    /// The continuation bytes with which the text starts.
    headless: usize,
    /// The bad pieces that could be letters of another charset, and the last of them.
    suspects: usize,
    last_suspect: Option<Piece>,
    is_utf8: bool,
    touches_bad_escape: bool,
}

impl Word {
    fn add_bad(&mut self, input: &str, piece: Piece) {
        self.span.end = piece.span.end;
        let is_first = self.headless == self.bad && self.everyday + self.rare == 0;
        let start = piece.span.start.saturating_sub(3 * self.bad);
        let is_stray =
            piece.kind == Kind::IllFormed(ProblemCode::StrayContinuation, piece.bytes.len() as u8);
        if is_first && is_stray && input.get(..start).and_then(cut_start).is_some() {
            self.headless += piece.bytes.len();
        }
        self.bad += piece.bytes.len();
        self.is_utf8 |= pair_at(input, piece.span.start).is_some()
            || self.suspects == 0 && completion(input, &piece).is_some();
        if could_be_letters(input, &piece) {
            self.suspects += 1;
            self.last_suspect = Some(piece);
        }
    }

    /// Whether its only fault is a lead byte that ends the text.
    fn ends_in_lead(&self, input: &str) -> bool {
        let is_last =
            |piece: Piece| input[piece.span.end..].trim_start_matches('.').trim_start().is_empty();
        let is_lead = |piece: &Piece| matches!(piece.bytes[0], 0xC2..=0xF4);
        self.bad == 1 && self.last_suspect.filter(is_lead).is_some_and(is_last)
    }

    fn kind(&self, input: &str) -> Option<WordKind> {
        // One or two pairs of bytes are valid by chance in any double-byte charset.
        let is_beyond_chance = self.everyday >= 6 || self.bad == 0 && self.everyday % 2 == 1;
        Some(match self.last_suspect {
            _ if self.everyday + self.rare + self.bad == 0 => return None,
            _ if self.is_utf8 => WordKind::Utf8,
            _ if is_beyond_chance && 2 * (self.bad + self.rare) <= self.everyday => WordKind::Utf8,
            _ if self.bad == 0 => WordKind::Valid,
            None => WordKind::Damaged,
            Some(last) if self.suspects == 1 && self.is_cut_at(input, &last) => WordKind::Damaged,
            Some(last) if self.has_one_byte_too_many(&last) => WordKind::Damaged,
            Some(last) if self.headless == self.bad && self.bad <= 3 && self.rare == 0 => {
                // `B0%97` and `%85` start no text, but `%A9` and `10%B0C` may.
                let start = &input[..find_any(&input[..last.span.start], b"%")];
                let is_odd =
                    self.bad % 2 == 1 && last.bytes[0] < 0xA0 && last.span.end == self.span.end;
                let is_damaged = self.everyday > 0 || start.contains(char::is_alphabetic) || is_odd;
                if is_damaged { WordKind::Damaged } else { WordKind::AtEdge }
            }
            Some(last) if self.ends_in_lead(input) && self.everyday + self.rare == 0 => {
                // `caf%E9` is a word, but `q=%E6` is hardly one.
                let is_word = follows_letter(input, last.span.start);
                if is_word { WordKind::AtEdge } else { WordKind::Damaged }
            }
            Some(_) if self.touches_bad_escape && self.bad <= 3 => WordKind::Mistyped,
            Some(_) if self.bad == self.parted => WordKind::Mistyped,
            Some(_) => WordKind::Legacy,
        })
    }

    /// Good UTF-8 and then one stray byte, unless that makes two pairs of a double-byte charset.
    fn has_one_byte_too_many(&self, piece: &Piece) -> bool {
        matches!(*piece.bytes, [0x80..=0xBF])
            && (self.bad, self.rare, piece.span.end) == (1, 0, self.span.end)
            && (self.everyday == 2 || self.everyday > 2 && piece.bytes[0] < 0xA0)
    }

    fn is_cut_at(&self, input: &str, piece: &Piece) -> bool {
        if piece.kind != Kind::IllFormed(ProblemCode::Truncated, 1) || self.rare > 0 {
            return false;
        }
        let after = &input[piece.span.end..];
        match *piece.bytes {
            _ if half_escape(after).is_some() => true,
            // French in Latin-1: `à`, `è` or `é`, then a no-break space or `»`.
            [0xE0 | 0xE8 | 0xE9, 0xA0 | 0xBB] => !follows_letter(input, piece.span.start),
            // `Â` and `Ã` hardly ever end a word, and `ð` starts none.
            [0xC2 | 0xC3] => !after.starts_with(|next: char| next.is_ascii_alphabetic()),
            [0xF0] if !follows_letter(input, piece.span.start) => true,
            [_] => self.everyday > 0 && piece.span.end == self.span.end,
            _ => true,
        }
    }
}

/// False for bytes that are better known as faults of UTF-8, and for `100%effective`.
fn could_be_letters(input: &str, piece: &Piece) -> bool {
    let start = piece.span.start;
    match *piece.bytes {
        [0xFE | 0xFF] | [0xED, 0xA0] | [0xC0 | 0xC1, ..=0xA0 | 0xAE | 0xAF] => false,
        [0xE0 | 0xED | 0xF0 | 0xF4, _, _, ..] => {
            piece.kind == Kind::IllFormed(ProblemCode::Truncated, 1)
        }
        _ => !is_percent_before_word(&input[..start], &input[start + 1..]),
    }
}
