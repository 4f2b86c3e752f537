//! The decoder's problems with bytes. What they stood for is unknown, so the fix removes them,
//! unless they are a percent sign and the start of a word.

use super::prelude::*;
use crate::likelihood::is_percent_before_word;
use crate::piece::Kind;
use crate::unescape::escape_at;
use crate::{Charset, ProblemCode, utf8};

pub(super) fn scan(context: &Context, report: &mut Report) {
    if !context.view().has_problem(report.code()) {
        return;
    }
    context.for_each_problem(&mut |piece, place| {
        let Kind::IllFormed(code, _) = piece.kind else { return };
        if FindingCode::from(code) != report.code() {
            return;
        }
        report.flag_problem(place);
        let percent_sign = piece.bytes.len() == 1
            && place.starts_with('%')
            && is_percent_before_word(context.before(place), context.after(&place[..1]));
        match percent_sign {
            true => report.replace(&place[..1], "%25"),
            false => report.replace(place, ""),
        }
        if percent_sign && let Some(closing) = closing_sign(context.after(&place[..1])) {
            report.explain(closing);
            report.replace(closing, "%25");
        }
        report.describe(&|| Evidence::Bytes {
            bytes: piece.bytes.to_vec(),
            announced: (piece.bytes.first().filter(|_| context.charset == Charset::UTF_8))
                .map(|&lead| utf8::announced_length(lead)),
            percent_sign,
        });
        if code == ProblemCode::Truncated
            && !percent_sign
            && context.charset == Charset::UTF_8
            && let Some(half) = half_escape(context.after(place))
        {
            report.explain(half);
            report.replace(half, "");
        }
    });
}

/// The `%` that ends the word of `%DATE%`, which `text` starts with.
fn closing_sign(text: &str) -> Option<&str> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_alphabetic() || c == '_');
    rest.get(..1).filter(|&sign| sign == "%" && escape_at(rest.as_bytes(), 0).is_none())
}

/// The `%` or `%A` that `text` starts with, if it is what a cut left of a continuation byte.
pub(super) fn half_escape(text: &str) -> Option<&str> {
    let digit = text.strip_prefix('%')?.starts_with(['8', '9', 'A', 'B', 'a', 'b']);
    let (half, rest) = text.split_at(1 + usize::from(digit));
    (!rest.starts_with(|next: char| next.is_ascii_alphanumeric())).then_some(half)
}
