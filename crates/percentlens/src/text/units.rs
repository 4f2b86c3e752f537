//! UTF-16 units written in hex, as in `%u20AC` and `\u20AC`.

use super::hex::hex_pair;
use super::scan::strip_prefix;

/// The unit that `text` starts with as `u` and four hex digits, and what follows it.
pub(crate) fn unit(text: &str) -> Option<(u16, &str)> {
    let digits = strip_prefix(text, "u")?;
    let &[a, b, c, d] = digits.as_bytes().first_chunk()?;
    Some((u16::from_be_bytes([hex_pair(a, b)?, hex_pair(c, d)?]), &digits[4..]))
}

/// Like [`unit`], but reads on to the second half of a pair, which follows a `marker`.
/// A lone half is no character.
pub(crate) fn character<'a>(text: &'a str, marker: &str) -> Option<(Option<char>, &'a str)> {
    let (first, rest) = unit(text)?;
    let second = strip_prefix(rest, marker).and_then(unit);
    match second.and_then(|(second, rest)| Some((pair(first, second)?, rest))) {
        Some((character, rest)) => Some((Some(character), rest)),
        None => Some((char::from_u32(first.into()), rest)),
    }
}

/// The character of a surrogate pair.
pub(crate) fn pair(high: u16, low: u16) -> Option<char> {
    char::decode_utf16([high, low]).next()?.ok().filter(|character| character.len_utf16() == 2)
}
