//! Bytes in another charset. Words that are UTF-8 stay as they are, because a URL often has a
//! UTF-8 path and a legacy query.

mod words;

use super::prelude::*;
use super::{line_wrapped, percent_u};
use crate::escape::Escaper;
use crate::guess::{Ranked, rank_charsets};
use crate::piece::Kind;
use crate::scan::{holds, leading, strip_prefix};
use crate::{ByteSet, Charset, decode};
use words::{Verdict, for_each_word};

pub(super) fn scan(context: &Context, report: &mut Report) {
    let Some(Ranked { charset, declared }) =
        convert_iso_2022_jp(context, report).or_else(|| convert_words(context, report))
    else {
        return;
    };
    report.describe(&|| Evidence::Charset { charset, declared });
    if declared {
        report.amend_fix(context, &|fix| relabel(fix, charset));
    }
}

/// ISO-2022-JP has only ASCII bytes, so it passes as UTF-8. Its shift sequences give it away.
fn convert_iso_2022_jp(context: &Context, report: &mut Report) -> Option<Ranked> {
    // The shift back to ASCII proves nothing: terminals use it too.
    let is_shift = |after: &str| ["$B", "$@", "(J", "(I"].iter().any(|&to| after.starts_with(to));
    if !context.view().text().split('\x1B').skip(1).any(is_shift) {
        return None;
    }
    let charset = Charset { encoding: encoding_rs::ISO_2022_JP };
    convert(context.input, charset, context, report);
    let declared = rank_charsets(context.input).contains(&Ranked { charset, declared: true });
    Some(Ranked { charset, declared })
}

fn convert_words(context: &Context, report: &mut Report) -> Option<Ranked> {
    let view = context.view();
    let is_binary = |byte: u8| byte < b' ' && !b"\t\r\n".contains(&byte);
    if !view.has_bad_bytes()
        || percent_u::is_present(context.input)
        || line_wrapped::is_present(context)
        || view.text().bytes().any(is_binary)
    {
        return None;
    }
    let (mut has_legacy, mut has_mistyped, mut has_utf8) = (false, false, false);
    for_each_word(context, &mut |_, verdict| {
        has_legacy |= verdict == Verdict::Legacy;
        has_mistyped |= verdict == Verdict::Mistyped;
        has_utf8 |= verdict == Verdict::Utf8;
    });
    has_legacy |= has_mistyped && !has_utf8;
    let stays = |verdict| verdict == Verdict::Utf8 || verdict == Verdict::Valid && has_utf8;

    let mut without_utf8 = String::new();
    let mut rest = context.input;
    for_each_word(context, &mut |word, verdict| {
        if stays(verdict) {
            without_utf8.push_str(&context.before(word)[context.span_of(rest).start..]);
            rest = context.after(word);
        }
    });
    let best = rank_charsets(&(without_utf8 + rest)).into_iter().find(|ranked| {
        ranked.charset != Charset::UTF_8 && ranked.charset.encoding.is_ascii_compatible()
    });
    let best = best.filter(|best| has_legacy || best.declared)?;

    for_each_word(context, &mut |word, verdict| {
        if !stays(verdict) {
            convert(word, best.charset, context, report);
        }
    });
    Some(best)
}

/// Rewrites `part` of the input from `charset` to UTF-8.
fn convert(part: &str, charset: Charset, context: &Context, report: &mut Report) {
    let view = context.view();
    let fails = view.has_bad_bytes() || view.has_problem(FindingCode::BadEscape);
    let is_whole = part.len() == context.input.len() && !charset.encoding.is_ascii_compatible();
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
            Kind::IllFormed(..) if is_whole && !piece.bytes.is_ascii() => return,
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
