//! How surprising a reading would be in a language.

use super::cost::{BIT, Cost};
use super::ideographic::Ideographs;
use super::spelling::{Alphabet, Script};

pub(super) enum Writing {
    Alphabet(Alphabet),
    Ideographs(Ideographs),
}

impl Writing {
    /// The cost of words that each end in a space. Counting may stop once it passes `limit`.
    pub fn cost(&self, words: &str, limit: Cost) -> Cost {
        let mut total = self.phrase_cost(words);
        for word in words.split_terminator(' ') {
            total += match self {
                _ if total > limit => break,
                Self::Alphabet(alphabet) => alphabet.cost(word),
                Self::Ideographs(ideographs) => ideographs.cost(word),
            };
        }
        total
    }

    fn phrase_cost(&self, words: &str) -> Cost {
        let mixed = Cost::from(words.bytes().any(|byte| byte.is_ascii_alphabetic())) * MIXED_PHRASE;
        match self {
            Self::Alphabet(Alphabet { script: Script::Latin, .. }) => 0,
            Self::Alphabet(_) if words.chars().filter(|c| !c.is_ascii()).nth(1).is_none() => {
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
