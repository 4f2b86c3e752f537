//! Two hex digits that would complete a UTF-8 sequence if they had their `%`.

use super::prelude::*;
use crate::text::hex::{escape_at, hex_pair};
use crate::text::likelihood::{is_everyday, is_in_escape, multibyte_character};
use crate::text::piece::{Kind, Piece};
use crate::text::problem::ProblemCode;
use crate::text::utf8;

pub(super) fn scan(context: &Context, report: &mut Report) {
    if !context.view().has_bad_bytes() {
        return;
    }
    let mut reached = 0;
    context.for_each_problem(&mut |piece, _| {
        let Some((place, character)) = completion(context.input, &piece) else { return };
        if context.span_of(place).start < reached {
            return;
        }
        reached = context.span_of(place).end;
        report.flag(Error, place);
        report.explain(place);
        report.describe_sample(place, &character.to_string());
        let mut rest = place;
        while !rest.is_empty() {
            let is_bare = !rest.starts_with('%');
            if is_bare {
                report.replace(&rest[..0], "%");
            }
            rest = &rest[if is_bare { 2 } else { 3 }..];
        }
    });
}

/// The whole sequence that a faulty piece belongs to, and its character.
pub(super) fn completion<'a>(input: &'a str, piece: &Piece) -> Option<(&'a str, char)> {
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
