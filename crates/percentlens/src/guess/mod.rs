use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use crate::unescape::escape_at;
use crate::{Charset, Mode, decode_with};

/// One way to read the bytes of an encoded text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Guess {
    /// The charset.
    #[cfg_attr(feature = "typescript", tsify(type = "string"))]
    pub charset: Charset,
    /// The whole input, decoded in it.
    pub text: String,
    /// Whether the input names this charset itself.
    pub declared: bool,
}

/// A place in the ranking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ranked {
    pub charset: Charset,
    pub declared: bool,
}

/// The likely readings of encoded text, best first.
pub fn guess_charsets(text: &str) -> Vec<Guess> {
    let guess = |Ranked { charset, declared }| Guess {
        charset,
        text: decode_with(text, Mode::Component, charset).text,
        declared,
    };
    rank_charsets(text).into_iter().map(guess).collect()
}

/// The charsets that fit, best first. Empty if none does.
pub(crate) fn rank_charsets(text: &str) -> Vec<Ranked> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Allow);
    let mut offset = 0;
    while let Some(&byte) = text.as_bytes().get(offset) {
        let escaped = escape_at(text.as_bytes(), offset);
        detector.feed(&[escaped.unwrap_or(byte)], false);
        offset += if escaped.is_some() { 3 } else { 1 };
    }
    detector.feed(&[], true);
    let charset = Charset { encoding: detector.guess(None, Utf8Detection::Allow) };
    vec![Ranked { charset, declared: false }]
}
