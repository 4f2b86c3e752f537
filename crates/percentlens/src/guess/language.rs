//! How surprising a reading would be in a language.

use encoding_rs::Encoding;

use super::alphabets::ALPHABETIC;
use super::ideographic::{IDEOGRAPHIC, Ideographs};
pub(super) use super::spelling::{Alphabet, Script};

/// Improbability in tenths of a bit: ten more is half as likely. Every reading accounts for the
/// same bytes, so costs compare across charsets and languages.
pub(super) type Cost = i32;

pub(super) const BIT: Cost = 10;

pub(super) struct Language {
    /// Each with a cost in whole bits: an estimate of how rare the pair is in URLs.
    pub charsets: &'static [(&'static Encoding, u8)],
    pub writing: Writing,
}

pub(super) enum Writing {
    Alphabet(Alphabet),
    Ideographs(Ideographs),
}

impl Language {
    pub fn all() -> impl Iterator<Item = &'static Self> {
        ALPHABETIC.iter().chain(&IDEOGRAPHIC)
    }

    /// The cost of words that each end in a space. Counting may stop once it passes `limit`.
    pub fn cost(&self, words: &str, limit: Cost) -> Cost {
        let mut total = self.phrase_cost(words);
        let mut rest = words;
        while let Some(end) = rest.bytes().position(|byte| byte == b' ').filter(|_| total <= limit)
        {
            total += match &self.writing {
                Writing::Alphabet(alphabet) => alphabet.cost(&rest[..end]),
                Writing::Ideographs(ideographs) => ideographs.cost(&rest[..end]),
            };
            rest = &rest[end + 1..];
        }
        total
    }

    fn phrase_cost(&self, words: &str) -> Cost {
        let mixed = Cost::from(words.bytes().any(|byte| byte.is_ascii_alphabetic())) * MIXED_PHRASE;
        match &self.writing {
            Writing::Alphabet(Alphabet { script: Script::Latin, .. }) => 0,
            Writing::Alphabet(_) if words.chars().filter(|c| !c.is_ascii()).nth(1).is_none() => {
                mixed + LONE_LETTER
            }
            _ => mixed,
        }
    }
}

/// Any ASCII letters at all in a language that is written in another script.
const MIXED_PHRASE: Cost = 3 * BIT;
/// One letter and no more of an alphabet other than Latin.
const LONE_LETTER: Cost = 12 * BIT;
/// An ASCII letter in a language that is written in another script.
pub(super) const FOREIGN_LETTER: Cost = 46;

/// Whether a list of non-ASCII characters has this one. `str::contains` would bring a substring
/// search into the wasm.
pub(super) fn holds(list: &str, character: char) -> bool {
    !character.is_ascii() && list.chars().any(|listed| listed == character)
}

/// The cost of anything but a letter of the language.
pub(super) fn symbol_cost(character: char) -> Cost {
    BIT * match character {
        // The end of a cut character, which is charged for once, elsewhere.
        char::REPLACEMENT_CHARACTER => 0,
        '0'..='9' | '_' => 5,
        '’' | '€' | '£' | '\u{A0}' => 7,
        '°' | '©' | '®' | '«' | '»' | '–' | '“' | '”' | '™' => 9,
        '§' | '¿' | '¡' | '…' | '—' | '‘' | '„' | '•' | '№' | 'º' | 'ª' | '´' | '·' => {
            11
        }
        '¥' | '½' | '²' | '³' | '×' | '±' | 'µ' | '،' | '؟' | '\u{200C}' => 11,
        '!'..='~' => 10,
        '\u{80}'..='\u{9F}' | '\u{E000}'..='\u{F8FF}' => 28,
        // A second or third byte has to be accounted for too.
        '\u{3000}'.. => 22,
        _ => 17,
    }
}
