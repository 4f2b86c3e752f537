//! A surrogate pair encoded half by half, as Java's modified UTF-8 and some databases do.

use super::prelude::*;
use crate::codec::encode::encode;
use crate::codec::mode::Mode;
use crate::text::hex::escape_at;
use crate::text::piece::Kind;
use crate::text::problem::ProblemCode;
use crate::text::{units, utf8};

/// Three escapes.
const HALF: usize = 9;

pub(super) fn scan(context: &Context, report: &mut Report) {
    if !context.view().has_problem(FindingCode::Surrogate) {
        return;
    }
    context.for_each_problem(&mut |piece, _| {
        if let Kind::IllFormed(ProblemCode::Surrogate, _) = piece.kind
            && let Some(character) = pair_at(context.input, piece.span.start)
        {
            let place = &context.input[piece.span.start..][..2 * HALF];
            let meant = character.to_string();
            report.flag(Error, place);
            report.explain(place);
            report.describe_sample(place, &meant);
            report.replace(place, &encode(&meant, Mode::Component));
        }
    });
}

pub(super) fn pair_at(input: &str, offset: usize) -> Option<char> {
    let half = |offset: usize| {
        let byte = |index: usize| escape_at(input.as_bytes(), offset + 3 * index);
        let bytes = [byte(0)?, byte(1)?, byte(2)?];
        (utf8::read_sequence(&bytes) == (3, Err(ProblemCode::Surrogate)))
            .then(|| utf8::payload(&bytes) as u16)
    };
    units::pair(half(offset)?, half(offset + HALF)?)
}
