//! The bytes of the input, and the part of them that readings are judged on.

use encoding_rs::{Encoding, UTF_8};

use crate::charset::bytes::{read_lossily, read_units};
use crate::codec::bytes;

/// Some forty words, after which more text seldom changes the order.
pub(super) const SAMPLE_LENGTH: usize = 256;
/// ASCII further than this from a non-ASCII byte says little about it.
const CONTEXT: usize = 16;

pub(super) struct Specimen {
    /// What the input spells, with a NUL for each unescaped non-ASCII character.
    pub bytes: Vec<u8>,
    /// The part of `bytes` that is judged. See [`sample`].
    pub sample: Vec<u8>,
    /// Whether the input ends in half the escape of a UTF-8 continuation byte. `bytes` leaves out
    /// any such half.
    pub ends_mid_continuation: bool,
}

impl Specimen {
    pub fn new(text: &str) -> Self {
        // What follows a cut: a line break, or the dots of a log that shortened the line.
        let text = text.trim_end_matches([' ', '\t', '\r', '\n', '.', '…']);
        let (bytes, ends_mid_continuation) = match text.rsplit_once('%') {
            Some((whole, half))
                if half.len() < 2 && half.chars().all(|c| c.is_ascii_hexdigit()) =>
            {
                (unescape(whole), matches!(half, "8" | "9" | "A" | "B" | "a" | "b"))
            }
            _ => (unescape(text), false),
        };
        Self { sample: sample(&bytes), bytes, ends_mid_continuation }
    }

    /// The sample as words that each end in a space, if it [`is_readable`]. A cut character is U+FFFD.
    pub fn words(&self, encoding: &'static Encoding) -> Option<String> {
        is_readable(encoding, &self.sample).then(|| read_lossily(encoding, &self.sample) + " ")
    }
}

/// The first phrases that hold a non-ASCII byte, with a space after each word. Hosts, paths and
/// parameter names in plain English would only drown them.
fn sample(mut rest: &[u8]) -> Vec<u8> {
    let mut sample = Vec::new();
    while let Some(first) = rest.iter().position(|byte| !byte.is_ascii()) {
        let lead_in = rest[..first].iter().rev().take(CONTEXT);
        rest = &rest[first - lead_in.take_while(|&&byte| !ends_phrase(byte)).count()..];
        let mut ascii_run = 0;
        while let [byte, following @ ..] = rest
            && !ends_phrase(*byte)
            && ascii_run <= CONTEXT
        {
            if sample.len() >= SAMPLE_LENGTH {
                return sample;
            }
            sample.push(if ends_word(*byte) { b' ' } else { *byte });
            ascii_run = if byte.is_ascii() { ascii_run + 1 } else { 0 };
            rest = following;
        }
        if !rest.is_empty() {
            sample.push(b' ');
        }
    }
    sample
}

/// The bytes that text spells, with a NUL for each unescaped non-ASCII character.
pub(super) fn unescape(text: &str) -> Vec<u8> {
    let ascii =
        text.chars().map(|character| if character.is_ascii() { character as u8 } else { 0 });
    bytes::unescape(&Vec::from_iter(ascii))
}

/// No charset but ISO-2022-JP has these inside a character. GB18030 has digits there.
fn ends_word(byte: u8) -> bool {
    byte < b'@' && !byte.is_ascii_digit()
}

fn ends_phrase(byte: u8) -> bool {
    ends_word(byte) && !b" +'-,".contains(&byte)
}

/// Whether no bytes are malformed, other than a last character that was cut short. UTF-8 is
/// recognisable enough to allow a cut at the end of any word, as a limit on the length of one field
/// or file name leaves it.
pub(super) fn is_readable(encoding: &'static Encoding, bytes: &[u8]) -> bool {
    let is_sound = |word| str::from_utf8(word).err().is_none_or(|it| it.error_len().is_none());
    match encoding == UTF_8 {
        true => bytes.split(|&byte| ends_word(byte)).all(is_sound),
        false => !read_units(encoding, bytes).1,
    }
}
