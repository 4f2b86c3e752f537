//! What mishaps leave among the escapes. The findings name these, and the charset guess must not take
//! them for another charset.

use crate::codec::{Mode, decode, decode_faultless};
use crate::document::wrapped::{has_soft_breaks, is_cut_in_escapes};
use crate::text::{
    Edit, Kind, Piece, ProblemCode, edited, ends_in_percentage, escape_at, hex_pair, holds,
    is_everyday, is_in_escape, multibyte_character, strip_prefix, units, utf8,
};

/// Three escapes.
pub(crate) const SURROGATE_LENGTH: usize = 9;

/// Whether the bad bytes of `text` come from software that broke its escapes.
pub(crate) fn has_broken_escapes(text: &str) -> bool {
    let is_doubled =
        |(at, _)| escape_at(text.as_bytes(), at + 1).is_some_and(|byte| !byte.is_ascii());
    has_percent_u(text)
        || is_cut_in_escapes(text)
        || has_soft_breaks(text)
        || text.contains("(MISSING)")
        || text.match_indices("%%").any(is_doubled)
        || holds(text, "%FFFFFF")
        || text.split('&').any(|part| !missing_zeros(part).is_empty())
}

pub(crate) fn has_percent_u(input: &str) -> bool {
    let mut signs = input.match_indices("%u").chain(input.match_indices("%U"));
    signs.any(|(at, _)| units::unit(&input[at + 1..]).is_some())
}

/// The character of the two encoded surrogates at `offset`.
pub(crate) fn pair_at(input: &str, offset: usize) -> Option<char> {
    let half = |offset: usize| {
        let byte = |index: usize| escape_at(input.as_bytes(), offset + 3 * index);
        let bytes = [byte(0)?, byte(1)?, byte(2)?];
        (utf8::read_sequence(&bytes) == (3, Err(ProblemCode::Surrogate)))
            .then(|| utf8::payload(&bytes) as u16)
    };
    units::pair(half(offset)?, half(offset + SURROGATE_LENGTH)?)
}

/// The `%` or `%A` that `text` starts with, if it is what a cut left of a continuation byte.
pub(crate) fn half_escape(text: &str) -> Option<&str> {
    let digit = text.strip_prefix('%')?.starts_with(['8', '9', 'A', 'B', 'a', 'b']);
    let (half, rest) = text.split_at(1 + usize::from(digit));
    (!rest.starts_with(|next: char| next.is_ascii_alphanumeric())).then_some(half)
}

/// If a stray byte follows `before` at the very start of a text: the digits of the escape that the
/// cut went through, which may be none.
pub(crate) fn cut_start(before: &str) -> Option<&str> {
    let digits = (before.len() <= 8).then_some(before)?.trim_start().trim_start_matches(['.', '…']);
    (digits.len() <= 2 && digits.bytes().all(|byte| byte.is_ascii_hexdigit())).then_some(digits)
}

/// The sequence that a faulty piece would complete if a byte had its `%`, and its character.
pub(crate) fn completion<'a>(input: &'a str, piece: &Piece) -> Option<(&'a str, char)> {
    let start = piece.span.start;
    match piece.kind {
        Kind::IllFormed(ProblemCode::Truncated, _) => sequence_at(input, start),
        // It was the lead byte, and perhaps the next too, that lost its sign.
        Kind::IllFormed(ProblemCode::StrayContinuation, _) => [2, 4].into_iter().find_map(|back| {
            let lead = start.checked_sub(back)?;
            let is_free = !is_in_escape(input.get(..lead + 1)?);
            sequence_at(input, lead).filter(|(place, _)| is_free && place.len() > back)
        }),
        _ => None,
    }
}

fn sequence_at(input: &str, start: usize) -> Option<(&str, char)> {
    let text = input.as_bytes();
    let mut bytes = [0; 4];
    let (mut length, mut end) = (0, start);
    while length < utf8::announced_length(bytes[0]) {
        end += usize::from(text.get(end) == Some(&b'%'));
        bytes[length] = hex_pair(*text.get(end)?, *text.get(end + 1)?)?;
        length += 1;
        end += 2;
    }
    let (character, _) = multibyte_character(&bytes[..length])?;
    let place = &input[start..end];
    let has = |class: fn(&u8) -> bool| place.as_bytes().iter().any(class);
    let is_one_case = !(has(u8::is_ascii_lowercase) && has(u8::is_ascii_uppercase));
    // Two bytes fit by chance too often, as in the Latin-1 `120%D790`. Outside Latin-1's own range
    // they count only beside another character of their alphabet.
    let is_sibling = |offset| escape_at(text, offset).is_some_and(|lead| lead | 1 == bytes[0] | 1);
    let is_supported = length > 2
        || bytes[0] <= 0xC5 && place.bytes().last().is_some_and(|last| last.is_ascii_digit())
        || bytes[0] <= 0xC3
        || is_sibling(end)
        || start.checked_sub(6).is_some_and(is_sibling);
    (is_everyday(character) && is_one_case && is_supported).then_some((place, character))
}

/// The edits that give `%A` its zero. Text has no bytes below 16 but tab, LF and CR.
pub(crate) fn missing_zeros(part: &str) -> Vec<Edit<'_>> {
    let bytes = part.as_bytes();
    let signs = part.match_indices('%').map(|(at, _)| at);
    let is_candidate = |at: &usize| part[at + 1..].starts_with(['9', 'A', 'a', 'D', 'd']);
    let mut places: Vec<usize> = signs.filter(is_candidate).collect();
    if places.is_empty() {
        return Vec::new();
    }
    let is_bare = |at: usize| escape_at(bytes, at).is_none();
    let is_sure = |at: usize| {
        let (before, after) = (&part[..at], &part[at + 2..]);
        let follows_text =
            before.ends_with(|last: char| !"=/?'\" ".contains(last)) && !ends_in_percentage(before);
        match bytes[at + 1] {
            b'D' | b'd' if strip_prefix(after, "%A").is_some() => true,
            // `%d` is a format, and at the end `%D` is what a cut leaves of `%D0`.
            b'd' => false,
            b'D' | b'9' | b'a' if after.trim_end().is_empty() => false,
            _ => follows_text,
        }
    };
    let problems = decode(part, Mode::Component).problems;
    // `%A` before a hex digit makes an escape by chance, but no character.
    places.retain(|&at| is_bare(at) || !bytes[at + 1].eq_ignore_ascii_case(&b'D'));
    places.retain(|at| problems.binary_search_by_key(at, |it| it.span.start).is_ok());
    let is_mixed_case = |at: usize| matches!(bytes[at + 1..], [b'A', b'a'..=b'f', b'a'..=b'z', ..]);
    let with_zero = |&at: &usize| (&part[at..at + 2], ["%0", &part[at + 1..at + 2]].concat());
    let edits: Vec<Edit> = places.iter().map(with_zero).collect();
    let is_convincing = places.iter().any(|&at| (is_bare(at) || is_mixed_case(at)) && is_sure(at))
        && decode_faultless(&edited(part, &edits), Mode::Component).is_some();
    if is_convincing { edits } else { Vec::new() }
}
