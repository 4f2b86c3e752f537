//! Tells what was probably meant from what is valid by accident.

use super::hex::escape_at;
use super::scan::{is_among, strip_prefix};
use super::utf8;

/// Whether a parameter of this name holds prose, as a rule.
pub(crate) fn is_prose_key(name: &str) -> bool {
    is_among(
        name,
        "q s k p wd kw query search search_query term terms keyword keywords text title subject \
         body message msg comment description note",
    )
}

/// Whether everyday text has this non-ASCII character. Bytes that are valid UTF-8 only by accident
/// tend to spell something else, such as Syriac or a phonetic letter.
pub(crate) fn is_everyday(character: char) -> bool {
    matches!(
        u32::from(character),
        0xA0..=0x17F | 0x1A0 | 0x1A1 | 0x1AF | 0x1B0 | 0x218..=0x21B // Latin
        | 0x300..=0x30C // accents
        | 0x386..=0x3CE | 0x400..=0x45F | 0x490 | 0x491 | 0x531..=0x586 // Greek to Armenian
        | 0x5D0..=0x5EA | 0x60C..=0x66D | 0x67E | 0x686 | 0x698 | 0x6A9 | 0x6AF | 0x6CC // Hebrew, Arabic
        | 0x900..=0x11FF | 0x1780..=0x17FF | 0x1E00..=0x1EFF // India to Vietnam
        | 0x2000..=0x27BF | 0x2B00..=0x2B55 // punctuation and symbols
        | 0x3000..=0x30FF | 0x4E00..=0x9FFF | 0xAC00..=0xD7A3 // China, Japan, Korea
        | 0xFE0F | 0xFEFF..=0xFFFD | 0x1F000..=0x1FAFF // full-width forms and emoji
    )
}

/// The character that `bytes` starts with, and its length, if it is valid UTF-8 and not ASCII.
pub(crate) fn multibyte_character(bytes: &[u8]) -> Option<(char, usize)> {
    bytes.first().filter(|lead| !lead.is_ascii())?;
    let (length, character) = utf8::read_sequence(bytes);
    Some((character.ok()?, length))
}

/// Whether a percent sign between `before` and `after` is part of the wording, though two hex
/// digits follow it: `100%effective`, `50%FAQ`, `%DATE%`, `LIKE '%face%'`.
pub(crate) fn is_percent_before_word(before: &str, after: &str) -> bool {
    // `%FFFFFFA9` is a byte that was printed as a negative number.
    let is_negative_byte = strip_prefix(after, "FFFFFF").is_some();
    let word = after.bytes().take_while(|&byte| byte.is_ascii_alphabetic() || byte == b'_').count();
    let rest = &after[word..];
    let rest = rest.strip_prefix("%25").or(rest.strip_prefix('%'));
    let is_closed = rest.is_some_and(|rest| !rest.starts_with(|c: char| c.is_ascii_hexdigit()));
    // `%CE%` at the end is a cut, but `%CD%` is Windows's current folder.
    let is_cut = word == 2 && rest.map(str::trim) == Some("") && !after.starts_with("CD");
    let is_spelled = after.bytes().take(word).skip(1).all(|byte| byte.is_ascii_lowercase());
    let number = before.bytes().rev().take(4).take_while(u8::is_ascii_digit).count();
    let follows_number = number > 0 && !(number <= 2 && is_in_escape(before));
    // In a legacy charset, more bytes beyond ASCII would follow: `2%ABH%A5%F3`.
    let is_last_byte =
        rest.is_none() || escape_at(after.as_bytes(), word).is_some_and(|it| it.is_ascii());
    let is_acronym = word > 2 && after.bytes().take(word).all(|byte| byte.is_ascii_uppercase());
    let is_after_percentage = (is_spelled || is_acronym) && follows_number && is_last_byte;
    word >= 2 && !is_negative_byte && !is_cut && (is_closed || is_after_percentage)
}

/// Whether the last character of `text` is a digit of an escape.
pub(crate) fn is_in_escape(text: &str) -> bool {
    matches!(text.as_bytes(), [.., b'%', _, _] | [.., b'%', _])
}

/// Whether encoders write `byte` as an escape. They leave letters and digits, and text has no
/// controls but tab, line breaks and ISO-2022-JP's escape.
pub(crate) fn is_usually_escaped(byte: u8) -> bool {
    !byte.is_ascii_alphanumeric() && (!byte.is_ascii_control() || b"\t\r\n\x1B".contains(&byte))
}

/// Whether `text` ends in a number of its own, which a percent sign may follow.
pub(crate) fn ends_in_percentage(text: &str) -> bool {
    let bytes = text.as_bytes();
    let digits = bytes.iter().rev().take(5).take_while(|byte| byte.is_ascii_digit()).count();
    // The first of them may end an escape.
    let escape = (0..=3).find_map(|back| {
        let at = (text.len() - digits).checked_sub(back)?;
        Some((escape_at(bytes, at)?, at + 3))
    });
    let previous = bytes[..text.len() - digits].last().copied().unwrap_or(b' ');
    let (before, start) = escape.unwrap_or((previous, text.len() - digits));
    let is_apart =
        !before.is_ascii() || before == b' ' || escape.is_none() && !before.is_ascii_alphanumeric();
    is_apart && text.len() - start <= 3 && text[start..].parse::<u8>().is_ok()
}
