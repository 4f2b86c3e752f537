//! A character that the chosen charset lacks.

use super::prelude::*;
use crate::piece::Kind;
use crate::{Charset, EncodeOptions, encode};

pub(super) fn scan(context: &Context, report: &mut Report) {
    if context.charset == Charset::UTF_8 {
        return;
    }
    let options = EncodeOptions { charset: context.charset, ..EncodeOptions::default() };
    encode::for_each_piece(context.text, &options, &mut |piece| {
        if let Kind::Unmappable(_) = piece.kind {
            let place = &context.input[piece.span.range()];
            report.flag(Warning, place);
            // Not the piece's character: ISO-2022-JP reports its three controls as U+FFFD.
            place.chars().for_each(|character| report.describe_character(character.into()));
        }
    });
}
