//! The cost of a word in Japanese, Chinese or Korean.

use encoding_rs::{self as rs, Encoding};

use super::cost::{BIT, Cost, FOREIGN_LETTER, symbol_cost};
use super::tiers::Tiers;

pub(super) struct Ideographs {
    pub frequent: &'static Tiers,
    /// What a character of each tier costs, and then one in none. See also [`layout_cost`].
    pub tier_costs: [Cost; 4],
    /// What it costs, in whole bits, to begin a run of each [`Class`].
    pub entry_costs: [u8; 7],
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Class {
    Han,
    Hangul,
    Hiragana,
    Katakana,
    HalfWidthKana,
    AsciiLetter,
    Other,
}

impl Ideographs {
    pub fn cost(&self, word: &str) -> Cost {
        let mut total = 0;
        let mut previous = Class::Other;
        let mut last = ' ';
        for character in word.chars() {
            let (class, cost) = self.classify(character);
            total += cost;
            if matches!(class, Class::Hiragana | Class::Katakana) {
                total += kana_cost(last, character);
            }
            if class != previous {
                let extra_bits = match (previous, class) {
                    (_, Class::Other) => 0,
                    // An accented letter and the letter after it often make a valid pair.
                    (Class::AsciiLetter, _) => 3,
                    // The commonest Big5 characters are kana of both kinds in EUC-JP.
                    (Class::Hiragana, Class::Katakana) | (Class::Katakana, Class::Hiragana) => 2,
                    _ => 0,
                };
                total += Cost::from(self.entry_costs[class as usize] + extra_bits) * BIT;
            }
            (previous, last) = (class, character);
        }
        total
    }

    fn classify(&self, character: char) -> (Class, Cost) {
        let by_tier = || self.tier_costs[self.frequent.find(character)];
        match character {
            'a'..='z' | 'A'..='Z' => (Class::AsciiLetter, FOREIGN_LETTER),
            '\u{4E00}'..='\u{9FFF}' => (Class::Han, by_tier()),
            '々' => (Class::Han, 10 * BIT),
            '가'..='힣' => (Class::Hangul, by_tier()),
            'ぁ'..='ん' => (Class::Hiragana, 62),
            'ァ'..='ヶ' | 'ー' => (Class::Katakana, 60),
            'ｦ'..='ｯ' => (Class::HalfWidthKana, 75),
            'ｰ'..='ﾟ' => (Class::HalfWidthKana, 58),
            '\u{3000}'..='。' | '・' | '，' | '：' | '（' | '）' | '·' => {
                (Class::Other, 8 * BIT)
            }
            '〈'..='】' | '！' | '？' | '～' | '“' | '”' | '…' | '０'..='９' => {
                (Class::Other, 10 * BIT)
            }
            '＂'..='｝' | '★' | '☆' | '①'..='⑩' | '※' | '♪' | '→' => {
                (Class::Other, 13 * BIT)
            }
            // Here these take two bytes as well.
            '\u{A0}'..='\u{2FFF}' => (Class::Other, symbol_cost(character) + 5 * BIT),
            _ => (Class::Other, symbol_cost(character)),
        }
    }
}

/// Small kana only modify certain others, and a few kana are out of use.
fn kana_cost(previous: char, kana: char) -> Cost {
    let is_misplaced = match kana {
        'ゃ' | 'ゅ' | 'ょ' => !"きしちにひみりぎじびぴ".contains(previous),
        'ャ' | 'ュ' | 'ョ' => !"キシチニヒミリギジビピテデフ".contains(previous),
        'ァ' | 'ィ' | 'ゥ' | 'ェ' | 'ォ' => !"イウクシジチツテデトドフヴ".contains(previous),
        'ん' | 'ン' | 'っ' | 'ッ' | 'ー' => previous == ' ',
        _ => "ぁぃぅぇぉぢゎゐゑヂヮヰヱヲヵ".contains(kana),
    };
    Cost::from(is_misplaced) * 7 * BIT
}

/// What the bytes' places in a double-byte charset add to their cost. Each national standard has a
/// first level for everyday characters, a second for rare ones, and later extensions.
pub(super) fn layout_cost(encoding: &'static Encoding, mut bytes: &[u8]) -> Cost {
    if encoding.is_single_byte() {
        return 0;
    }
    let is_shift_jis = encoding == rs::SHIFT_JIS;
    let mut total = 0;
    while let [lead, trail, ..] = *bytes {
        if lead <= 0x80 || is_shift_jis && (0xA1..=0xDF).contains(&lead) {
            bytes = &bytes[1..];
            continue;
        }
        let is_euc = lead > 0xA0 && trail > 0xA0;
        let bits = match (encoding.name().as_bytes(), lead) {
            (b"Shift_JIS", ..=0x97) | (b"Big5", 0xA1..=0xC6) => 0,
            (b"Shift_JIS", 0x98) if trail < 0x73 => 0,
            (b"Shift_JIS" | b"Big5", _) => 5,
            (b"EUC-JP", ..=0x8E | 0xA1..=0xCF) => 0,
            (b"GBK", ..=0xD7) | (b"EUC-KR", _) if is_euc => 0,
            (b"EUC-JP" | b"GBK", _) if is_euc => 4,
            // Traditional characters lie here, and so does most Shift_JIS.
            (b"GBK", _) => 5,
            _ => 8,
        };
        total += bits * BIT;
        let length = if encoding == rs::EUC_JP && lead == 0x8F { 3 } else { 2 };
        bytes = bytes.get(length..).unwrap_or_default();
    }
    total
}
