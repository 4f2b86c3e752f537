//! UTF-8 that was read as windows-1252 or Latin-1: `é` became `Ã©`.

use crate::likelihood::{is_everyday, multibyte_character};

/// What windows-1252 has for the bytes 0x80 to 0x9F. Latin-1 has controls there.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8D}Ž\u{8F}\u{90}‘’“”•–—˜™š›œ\u{9D}žŸ";
/// What honest text has straight after an accented letter.
const AFTER_LETTERS: &str = "\u{A0}\u{AD}»«›‹”“’‘…†™®°–—²³¹•·ŠšŽž";

/// Visits each garbled character with what it should be.
pub(super) fn for_each_garbled(text: &str, visit: &mut dyn FnMut(&str, &str)) {
    for garbled in sequences(text) {
        if is_everyday(garbled.meant) || garbled.is_in_run {
            visit(garbled.found, &garbled.meant.to_string());
        }
    }
}

/// One sure sign is enough to trust the doubtful ones too.
pub(in crate::diagnose) fn is_present(text: &str) -> bool {
    !text.is_ascii() && sequences(text).any(|garbled| garbled.is_convincing())
}

/// Characters whose bytes in windows-1252 are one character in UTF-8.
struct Garbled<'a> {
    found: &'a str,
    meant: char,
    previous: Option<char>,
    next: Option<char>,
    /// Whether another stands directly before or after it.
    is_in_run: bool,
}

impl Garbled<'_> {
    fn is_convincing(&self) -> bool {
        let is_natural =
            self.found.chars().skip(1).all(|follower| AFTER_LETTERS.contains(follower));
        let follows = |class: fn(char) -> bool| self.previous.is_some_and(class);
        let precedes = |class: fn(char) -> bool| self.next.is_some_and(class);
        is_everyday(self.meant)
            && match self.found.chars().next() {
                _ if self.is_in_run => true,
                Some('Â' | 'â') => true,
                // `IRMÃ”` ends a Portuguese word in capitals, and `PÅ”` a Swedish one.
                Some('Ã') => {
                    !(is_natural && follows(char::is_uppercase)) || precedes(char::is_alphabetic)
                }
                Some('Ä' | 'Å') => {
                    !is_natural || follows(char::is_lowercase) || precedes(char::is_lowercase)
                }
                _ => self.meant.len_utf8() > 2 && !is_natural,
            }
    }
}

fn sequences(text: &str) -> impl Iterator<Item = Garbled<'_>> {
    let mut last_end = None;
    text.match_indices(|lead| matches!(lead, 'Â'..='ô')).filter_map(move |(start, _)| {
        let (found, meant) = sequence(&text[start..])?;
        let after = &text[start + found.len()..];
        let is_in_run = last_end == Some(start) || sequence(after).is_some();
        last_end = Some(start + found.len());
        let (previous, next) = (text[..start].chars().next_back(), after.chars().next());
        Some(Garbled { found, meant, previous, next, is_in_run })
    })
}

fn sequence(text: &str) -> Option<(&str, char)> {
    let mut bytes = [0; 4];
    for (slot, byte) in bytes.iter_mut().zip(text.chars().map_while(byte_of)) {
        *slot = byte;
    }
    let (meant, length) = multibyte_character(&bytes)?;
    Some((&text[..text.chars().take(length).map(char::len_utf8).sum()], meant))
}

fn byte_of(character: char) -> Option<u8> {
    let special = || WINDOWS_1252.chars().position(|listed| listed == character);
    u8::try_from(character).ok().or_else(|| special().map(|index| 0x80 + index as u8))
}
