//! Bytes in another charset. Words that are UTF-8 stay as they are, because a URL often has a
//! UTF-8 path and a legacy query.

pub mod parts;
mod words;

use super::prelude::*;
use crate::escape::Escaper;
use crate::piece::Kind;
use crate::scan::{holds, leading, strip_prefix};
use crate::{ByteSet, Charset, decode};
use parts::{LegacyWord, find_words};

pub(super) fn scan(context: &Context, report: &mut Report) {
    let words = find_words(context);
    let Some(&LegacyWord { charset, declared, .. }) = words.first() else { return };
    for word in &words {
        convert(&context.input[word.span.range()], word.charset, context, report);
    }
    report.describe(&|| Evidence::Charset {
        charset,
        declared,
        guesses: match context.options.skips_fixes {
            true => Vec::new(),
            false => parts::guesses(context.input, &words, context.options.hints),
        },
    });
    if declared {
        report.amend_fix(context, &|fix| relabel(fix, charset));
    }
}

/// Rewrites `part` of the input from `charset` to UTF-8.
fn convert(part: &str, charset: Charset, context: &Context, report: &mut Report) {
    let view = context.view();
    let fails = view.has_bad_bytes() || view.has_problem(FindingCode::BadEscape);
    let is_shifted = !charset.encoding.is_ascii_compatible();
    let mut spelling = String::new();
    decode::for_each_piece(&part.into(), charset, &mut |piece| {
        let place = &part[piece.span.range()];
        let character = match piece.kind {
            Kind::Character(character) if !character.is_ascii() && place.is_ascii() => {
                Some(character)
            }
            // A shift that directly follows another is faulty, and as empty as any.
            Kind::Shift => None,
            Kind::IllFormed(..) if piece.bytes.starts_with(b"\x1B") => None,
            // High bytes beside ISO-2022-JP are no part of it.
            Kind::IllFormed(..) if is_shifted && !piece.bytes.is_ascii() => return,
            Kind::IllFormed(..) => Some(char::REPLACEMENT_CHARACTER),
            _ => return,
        };
        spelling.clear();
        if let Some(character) = character {
            let mut buffer = [0; 4];
            let bytes = character.encode_utf8(&mut buffer).as_bytes();
            Escaper::new(ByteSet::COMPONENT).push(bytes, &mut spelling);
        }
        report.flag_run(if fails { Error } else { Warning }, place);
        report.explain(place);
        report.replace(place, &spelling);
    });
}

/// Makes `ie=gbk`, `charset=gbk` and `filename*=gbk''` say UTF-8, or the fix would be misread.
fn relabel(text: &str, charset: Charset) -> String {
    let is_in_label = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_".contains(byte);
    let mut relabelled = String::with_capacity(text.len());
    let mut copied = 0;
    for (offset, _) in text.match_indices(['=', '%']) {
        let sign = &text[offset..];
        let Some(value) = sign.strip_prefix('=').or(strip_prefix(sign, "%3D")) else { continue };
        let value = value.strip_prefix('"').unwrap_or(value);
        let label = leading(value, is_in_label);
        let key = text.get(offset.saturating_sub(9)..offset).unwrap_or_default();
        let is_for_input = !(holds(key, "out") || key.ends_with("oe"));
        if is_for_input && Charset::for_label(label) == Ok(charset) {
            let start = text.len() - value.len();
            relabelled.push_str(&text[copied..start]);
            relabelled.push_str("UTF-8");
            copied = start + label.len();
        }
    }
    relabelled + &text[copied..]
}
