//! A `+` in a query value that only makes sense as a plus.

use super::values::{is_bare_base64, is_form_value, judge_pluses};
use crate::codec::decode::decode;
use crate::codec::mode::Mode;
use crate::diagnose::finding::PlusValue;
use crate::diagnose::rules::prelude::*;
use crate::document::field::Syntax;
use crate::document::nested::is_surely_url;
use crate::document::url::reading::looks_like_key;
use crate::text::scan::holds;

pub(in crate::diagnose) fn scan(context: &Context, part: Leaf, report: &mut Report) {
    let whole = context.field().slice(context.field().trimmed);
    let is_first = part.span.start == context.field().trimmed.start;
    // It is right as it is, until it is put into a query.
    if is_first && context.syntax == Syntax::Url && is_bare_base64(whole) {
        scan_value("", whole, Note, false, report);
    } else if is_form_value(part) {
        scan_value(
            part.name,
            part.raw,
            Warning,
            is_surely_url(context.field()) || looks_like_key(part.name) && part.raw.contains("%20"),
            report,
        );
    }
}

fn scan_value(key: &str, value: &str, severity: Severity, is_in_url: bool, report: &mut Report) {
    // Whoever escaped one plus knew that the others are spaces.
    if !value.contains('+') || holds(value, "%2B") {
        return;
    }
    let plain = decode(value, Mode::Component).text;
    // Both have the same pluses, since none is escaped.
    let kinds = judge_pluses(key, value, &plain);
    let has_spaces = is_in_url && plain.contains(' ');
    for ((place, (at, _)), kind) in value.matches('+').zip(plain.match_indices('+')).zip(kinds) {
        // Beside other spaces, a `+` between two words may still be one. `C++` and `1 + 1` are not that.
        let is_gap = |neighbour: Option<char>| neighbour.is_none_or(|c| matches!(c, ' ' | '+'));
        let is_sign = has_spaces
            && (is_gap(plain[..at].chars().next_back()) || is_gap(plain[at + 1..].chars().next()));
        let Some(looks_like) = kind.or(is_sign.then_some(PlusValue::Text)) else { continue };
        report.flag(severity, place);
        report.describe(&|| Evidence::Plus { looks_like });
        report.replace(place, "%2B");
    }
}
