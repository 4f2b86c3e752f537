//! Which charset the bytes of an encoded text are probably in.

#[cfg(feature = "diagnose")]
pub mod binary;
mod cost;
mod declared;
mod frequent;
pub mod hints;
mod ideographic;
mod languages;
mod letters;
pub mod ranking;
mod specimen;
mod spelling;
mod tiers;
mod writing;

use encoding_rs::{Encoding, ISO_2022_JP, UTF_8, WINDOWS_1252};

use crate::charset::Charset;
use crate::charset::bytes::read_lossily;
use crate::codec::{Mode, decode_with};
use hints::Hints;
use specimen::{SAMPLE_LENGTH, Specimen, is_readable, unescape};

const MOST_GUESSES: usize = 6;

/// One way to read the bytes of an encoded text.
#[apply(record)]
pub struct Guess {
    /// The charset. Where several give the same text, the likeliest of them.
    pub charset: Charset,
    /// The whole input, decoded in it. A character that was cut short is U+FFFD.
    pub text: String,
    /// Whether the input names this charset itself, as in `ie=gbk` or `filename*=koi8-r''`.
    pub declared: bool,
    /// Whether the ranking rests on only the first 256 bytes of the words that are not ASCII.
    pub sampled: bool,
}

/// A place in the ranking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ranked {
    pub charset: Charset,
    pub declared: bool,
}

/// The likely readings of encoded text: best first, all different, from one to six.
///
/// A charset that the input declares comes first, then ISO-2022-JP if its shift sequences are
/// there, then valid UTF-8. The rest are ordered by how much they look like words. No reading has
/// malformed bytes, other than a character that was cut short.
///
/// ```
/// let guesses = percentlens::guess_charsets("q=%83J%83%81%83%89");
/// assert_eq!(guesses[0].charset.name(), "Shift_JIS");
/// assert_eq!(guesses[0].text, "q=カメラ");
/// ```
pub fn guess_charsets(text: &str) -> Vec<Guess> {
    guess_charsets_with(text, &Hints::default())
}

/// Like [`guess_charsets`], with hints.
pub fn guess_charsets_with(text: &str, hints: &Hints) -> Vec<Guess> {
    let mut guesses: Vec<Guess> = Vec::new();
    let specimen = Specimen::new(text);
    let sampled = specimen.sample.len() >= SAMPLE_LENGTH;
    for Ranked { charset, declared } in rank(&specimen, hints) {
        let text = decode_whole(text, charset);
        if guesses.iter().all(|guess| guess.text != text) {
            guesses.push(Guess { charset, text, declared, sampled });
        }
    }
    guesses
}

/// The charsets of [`guess_charsets`] without their texts. Never empty.
pub(crate) fn rank_charsets(text: &str, hints: &Hints) -> Vec<Ranked> {
    rank(&Specimen::new(text), hints)
}

/// The first charset that a text names, as in `ie=gbk`.
pub(crate) fn declared_charset(text: &str) -> Option<Charset> {
    declared::declared_charsets(&unescape(text)).first().copied()
}

fn rank(specimen: &Specimen, hints: &Hints) -> Vec<Ranked> {
    let Specimen { bytes, sample, .. } = specimen;
    let declared = declared::declared_charsets(bytes);
    let is_shifted = sample.is_empty() && has_japanese_shift(bytes);
    let is_utf8 = str::from_utf8(bytes).is_ok();
    let named = hints.chosen.iter().chain(&declared).filter(|_| is_shifted || !sample.is_empty());
    let mut encodings = Vec::from_iter(named.map(|charset| charset.encoding));
    encodings.extend(is_shifted.then_some(ISO_2022_JP));
    encodings.extend(is_utf8.then_some(UTF_8));
    let likely = if sample.is_empty() { vec![] } else { ranking::by_likelihood(specimen, hints) };
    // `ie=utf-8&q=caf%E9` is a false declaration, not a cut.
    encodings.retain(|&encoding| encoding != UTF_8 || is_utf8 || likely.first() == Some(&UTF_8));
    // A single escape with no word around it gives no clue, so the commonest charset leads.
    if sample.trim_ascii().len() == 1 && !specimen.ends_mid_continuation {
        encodings.push(WINDOWS_1252);
    }
    encodings.extend(likely);

    let readable = distinct(encodings).filter(|encoding| is_readable(encoding, bytes));
    let charsets = readable.take(MOST_GUESSES).map(|encoding| Charset { encoding });
    charsets.map(|charset| Ranked { charset, declared: declared.contains(&charset) }).collect()
}

/// Each encoding once, where it first appears.
fn distinct(
    all: impl IntoIterator<Item = &'static Encoding>,
) -> impl Iterator<Item = &'static Encoding> {
    let mut seen = Vec::new();
    all.into_iter().filter(move |&encoding| {
        let is_new = !seen.contains(&encoding);
        seen.extend(is_new.then_some(encoding));
        is_new
    })
}

/// The shift back to ASCII does not count: terminals write it too.
fn has_japanese_shift(bytes: &[u8]) -> bool {
    bytes.windows(3).any(|w| matches!(w, [0x1B, b'$', b'@' | b'B'] | [0x1B, b'(', b'I' | b'J']))
}

/// What [`decode_with`] gives, many times faster where the input is nothing but bytes.
fn decode_whole(text: &str, charset: Charset) -> String {
    match text.is_ascii() {
        true => read_lossily(charset.encoding, &unescape(text)),
        false => decode_with(text, Mode::Component, charset).text,
    }
}
