//! A `#` in the data of a `data:` URL, such as an SVG colour, which ends the data there.

use super::prelude::*;
use crate::text::scan::{holds, leading, strip_prefix};

pub(super) fn scan(context: &Context, report: &mut Report) {
    // Data may span lines, so it is one URL until a line starts another.
    let mut start = None;
    for line in context.input.lines() {
        let url = data_url(line);
        if url.is_none() && !starts_other_url(line) {
            continue;
        }
        if let Some(start) = start {
            scan_url(&context.before(line)[start..], report);
        }
        start = url.map(|url| context.span_of(url).start);
    }
    if let Some(start) = start {
        scan_url(&context.input[start..], report);
    }
}

fn starts_other_url(line: &str) -> bool {
    let line = line.trim_start();
    line[leading(line, u8::is_ascii_alphabetic).len()..].starts_with("://")
}

/// What follows `data:`, which may be inside CSS's `url("…")`.
fn data_url(line: &str) -> Option<&str> {
    let line = line
        .split_once("url(")
        .filter(|(before, _)| !holds(before, "data:"))
        .map_or(line, |(_, url)| url);
    strip_prefix(line.trim_start_matches(|c: char| !c.is_ascii_alphanumeric()), "data:")
}

fn scan_url(url: &str, report: &mut Report) {
    let Some((header, data)) = url.split_once(',') else { return };
    if holds(header, ";base64") {
        return;
    }
    let data = match data.rsplit_once('#') {
        Some((document, fragment)) if is_meant_as_fragment(document, fragment) => document,
        _ => data,
    };
    for place in data.matches('#') {
        report.flag(Warning, place);
        report.replace(place, "%23");
    }
}

/// A name after the end of the markup picks an element of it.
fn is_meant_as_fragment(document: &str, fragment: &str) -> bool {
    ["%3E", "%3e", ">"].iter().any(|end| document.ends_with(end))
        && !fragment.contains(['<', '>', '%'])
        && !fragment.trim_end().contains(' ')
}
