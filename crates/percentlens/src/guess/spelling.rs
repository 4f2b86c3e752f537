//! The cost of a word in an alphabet: its letters, their case, and whether it can be pronounced.

use super::cost::{BIT, Cost, FOREIGN_LETTER, symbol_cost};

pub(super) struct Alphabet {
    pub script: Script,
    /// Lower-case letters in groups, with a space after each. The first group costs three bits a
    /// letter, and each later one a bit more.
    pub letters: &'static str,
    /// The non-ASCII letters that are seldom found in each [`Position`].
    pub seldom: [&'static str; 4],
    /// Pairs that are much commoner than their letters suggest. A dot is the edge of a word.
    pub pairs: &'static str,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Script {
    Latin,
    /// Greek and Cyrillic.
    Cased,
    /// Hebrew, Arabic and Thai, where vowels and consonants do not simply take turns either.
    Caseless,
}

enum Position {
    First,
    Last,
    BeforeVowel,
    BeforeConsonant,
}

const VOWELS: &str =
    "aeiouyàáâãäåæèéêëìíîïòóôõöøùúûüýāăąēėęěīįıőœūůűųơưаеёиоуыэюяєіїαάεέηήιίϊοόυύϋωώ";
const FINAL_FORMS: &str = "ςךםןףץةى";

const UNLISTED_ASCII: Cost = 10 * BIT;
const UNLISTED_LETTER: Cost = 15 * BIT;
const TYPICAL_PAIR: Cost = -18;
/// What the typical pairs gain, the other pairs with a non-ASCII letter must lose.
const OTHER_PAIR: Cost = 6;
const MISPLACED: Cost = 6 * BIT;
const MIXED_SCRIPTS: Cost = 9 * BIT;
const SYMBOL_BESIDE_LETTER: Cost = 3 * BIT;
/// Prices and units.
const SYMBOL_BESIDE_DIGIT: Cost = -6 * BIT;

#[derive(Clone, Copy)]
struct Letter {
    lower: char,
    is_upper: bool,
    is_vowel: bool,
}

impl Alphabet {
    pub fn cost(&self, word: &str) -> Cost {
        let mut total = 0;
        // The letters just before this character, the nearest first.
        let mut before: [Option<Letter>; 2] = [None; 2];
        let mut after_symbol = false;
        for (offset, character) in word.char_indices() {
            let Some(letter) = Letter::new(character) else {
                let is_symbol = !character.is_ascii() && !"’´\u{FFFD}".contains(character);
                total += symbol_cost(character) + self.ending_cost(before[0]);
                if is_symbol && (after_symbol || before[0].is_some()) {
                    total += SYMBOL_BESIDE_LETTER;
                }
                let follows_digit = word[..offset].ends_with(|c: char| c.is_ascii_digit());
                if is_symbol && follows_digit || after_symbol && character.is_ascii_digit() {
                    total += SYMBOL_BESIDE_DIGIT;
                }
                (before, after_symbol) = ([None; 2], is_symbol);
                continue;
            };
            total += self.letter_cost(letter.lower) + self.context_cost(letter, before);
            total += self.pair_cost(before[0].map_or('.', |previous| previous.lower), letter.lower);
            if after_symbol {
                total += SYMBOL_BESIDE_LETTER;
            }
            (before, after_symbol) = ([Some(letter), before[0]], false);
        }
        total + self.ending_cost(before[0])
    }

    fn letter_cost(&self, letter: char) -> Cost {
        if letter.is_ascii() && self.script != Script::Latin {
            return FOREIGN_LETTER;
        }
        let Some(at) = self.letters.find(letter) else {
            return if letter.is_ascii() { UNLISTED_ASCII } else { UNLISTED_LETTER };
        };
        let group = self.letters[..at].bytes().filter(|&byte| byte == b' ').count();
        (3 + group as Cost) * BIT
    }

    fn context_cost(&self, letter: Letter, before: [Option<Letter>; 2]) -> Cost {
        let Some(previous) = before[0] else {
            return Cost::from(letter.is_upper) * BIT
                + self.position_cost(letter.lower, Position::First);
        };
        let case = match (before[1].map(|first| first.is_upper), previous.is_upper, letter.is_upper)
        {
            (_, false, true) => 9 * BIT,
            (Some(true), true, false) => 7 * BIT,
            (None, true, true) => 4 * BIT,
            _ => 0,
        };
        if self.script != Script::Latin && previous.lower.is_ascii() != letter.lower.is_ascii() {
            return case + MIXED_SCRIPTS;
        }
        let misplaced = Cost::from(FINAL_FORMS.contains(previous.lower)) * MISPLACED;
        if self.script == Script::Caseless {
            return case + misplaced + thai_cost(previous.lower, letter.lower);
        }
        let sound =
            match (before[1].map(|first| first.is_vowel), previous.is_vowel, letter.is_vowel) {
                (Some(true), true, true) => 30,
                (_, true, true) => 16,
                (_, true, false) => -6,
                (Some(false), false, false) => 18,
                (Some(false), false, true) => -10,
                (_, false, false) => 6,
                (_, false, true) => -5,
            };
        let position =
            if letter.is_vowel { Position::BeforeVowel } else { Position::BeforeConsonant };
        case + sound + misplaced.max(self.position_cost(previous.lower, position))
    }

    fn position_cost(&self, letter: char, position: Position) -> Cost {
        Cost::from(self.seldom[position as usize].contains(letter)) * MISPLACED
    }

    fn ending_cost(&self, last: Option<Letter>) -> Cost {
        last.map_or(0, |Letter { lower, .. }| {
            self.position_cost(lower, Position::Last) + self.pair_cost(lower, '.')
        })
    }

    fn pair_cost(&self, first: char, second: char) -> Cost {
        if first.is_ascii() && second.is_ascii() {
            return 0;
        }
        let mut previous = ' ';
        let is_pair =
            |listed| (std::mem::replace(&mut previous, listed), listed) == (first, second);
        if self.pairs.chars().any(is_pair) { TYPICAL_PAIR } else { OTHER_PAIR }
    }
}

/// Thai vowel signs and tone marks attach to a consonant, on a fixed side and in a fixed order.
fn thai_cost(previous: char, letter: char) -> Cost {
    match (previous, letter) {
        ('ก'..='ฮ', 'ะ'..='ฺ' | '็'..='์') | ('เ'..='ไ' | 'ั', 'ก'..='ฮ') => {
            -13
        }
        ('ั' | 'ิ'..='ู', '่'..='์') | ('่'..='๋', 'ะ' | 'า' | 'ำ') | ('า', 'ะ') => {
            -13
        }
        (_, 'ะ'..='ฺ' | '็'..='์') | ('เ'..='ไ' | 'ั', _) => MISPLACED,
        _ => 0,
    }
}

impl Letter {
    /// Knows only the letters of single-byte charsets.
    fn new(character: char) -> Option<Self> {
        let is_letter = match u32::from(character) {
            0xD7 | 0xF7 | 0x138 | 0x149 | 0x387 | 0x390 => false, // signs and rarities among the letters
            0xC0..=0x17E | 0x1A0 | 0x1A1 | 0x1AF | 0x1B0 | 0x300..=0x323 => true, // Latin, and its accents
            0x386..=0x3CE | 0x400..=0x45F | 0x490 | 0x491 => true, // Greek and Cyrillic
            0x5D0..=0x5EA | 0x621..=0x6D2 | 0xE01..=0xE4C => true, // Hebrew, Arabic and Thai
            _ => character.is_ascii_alphabetic(),
        };
        let lower = is_letter.then_some(character)?.to_lowercase().next()?;
        Some(Self { lower, is_upper: lower != character, is_vowel: VOWELS.contains(lower) })
    }
}
