//! A `+` in a query value that only makes sense as a plus.

use super::values::{is_bare_base64, is_form_value, judge_pluses};
use crate::codec::decode::decode;
use crate::codec::mode::Mode;
use crate::diagnose::rules::prelude::*;
use crate::document::field::Syntax;
use crate::text::scan::holds;

pub(in crate::diagnose) fn scan(context: &Context, part: Leaf, report: &mut Report) {
    let whole = context.field().slice(context.field().trimmed);
    let is_first = part.span.start == context.field().trimmed.start;
    // It is right as it is, until it is put into a query.
    if is_first && context.syntax == Syntax::Url && is_bare_base64(whole) {
        scan_value("", whole, Note, report);
    } else if is_form_value(part) {
        scan_value(part.name, part.raw, Warning, report);
    }
}

fn scan_value(key: &str, value: &str, severity: Severity, report: &mut Report) {
    // Whoever escaped one plus knew that the others are spaces.
    if !value.contains('+') || holds(value, "%2B") {
        return;
    }
    let plain = decode(value, Mode::Component).text;
    // Both have the same pluses, since none is escaped.
    for (place, kind) in value.matches('+').zip(judge_pluses(key, value, &plain)) {
        let Some(looks_like) = kind else { continue };
        report.flag(severity, place);
        report.describe(&|| Evidence::Plus { looks_like });
        report.replace(place, "%2B");
    }
}
