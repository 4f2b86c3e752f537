//! A `+` in a query value that only makes sense as a plus.

use super::values::{for_each_form_value, is_bare_base64, judge_pluses};
use crate::codec::decode::decode;
use crate::codec::mode::Mode;
use crate::diagnose::rules::prelude::*;
use crate::text::scan::holds;

pub(in crate::diagnose) fn scan(context: &Context, report: &mut Report) {
    for url in context.lines_with('+') {
        match url.slice(url.trimmed) {
            // It is right as it is, until it is put into a query.
            text if is_bare_base64(text) => scan_value("", text, Note, report),
            _ => {
                for_each_form_value(&url, &mut |key, value| scan_value(key, value, Warning, report))
            }
        }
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
