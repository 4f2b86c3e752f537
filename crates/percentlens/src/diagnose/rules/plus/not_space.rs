//! Form encoding where `+` is no space: `mailto:`, `sms:`, `data:` text and `filename*=`.

use crate::codec::mode::Mode;
use crate::diagnose::rules::prelude::*;
use crate::text::scan::{holds, is_among, strip_prefix};

pub(in crate::diagnose) fn scan(context: &Context, report: &mut Report) {
    for url in context.lines_with('+') {
        if url.query_mode() != Mode::Form {
            // In the addresses, a plus is a plus.
            let texts = url.pairs().filter(|pair| is_among(url.slice(pair.key), "subject body"));
            for value in texts.filter_map(|pair| pair.value) {
                scan_text(url.slice(value), report);
            }
        } else if let Some(text) = other_text(url.slice(url.trimmed)) {
            scan_text(text, report);
        }
    }
}

fn other_text(line: &str) -> Option<&str> {
    if let Some((header, data)) = strip_prefix(line, "data:").and_then(|url| url.split_once(',')) {
        let is_text = header.is_empty() || strip_prefix(header, "text/plain").is_some();
        return (is_text && !holds(header, "base64")).then_some(data);
    }
    // Inside a query, the value is form data after all.
    let (before, extended) = line.split_once("*=")?;
    let name = extended.split(';').next()?.splitn(3, '\'').nth(2)?;
    (holds(before, "filename") && !before.contains('?')).then_some(name)
}

fn scan_text(text: &str, report: &mut Report) {
    // Whoever wrote a space another way means a plus by `+`. So do `C++`, `1+1` and an address.
    let joins_words =
        |(offset, _): (usize, &str)| match &text.as_bytes()[offset.saturating_sub(1)..] {
            [b'+', ..] | [_, b'+'] | [_, b'+', b'+', ..] => false,
            [before, b'+', after, ..] => !(before.is_ascii_digit() && after.is_ascii_digit()),
            _ => false,
        };
    let is_address = text.contains('@') && text.matches('+').count() == 1;
    if text.contains(' ')
        || text.contains("%20")
        || is_address
        || !text.match_indices('+').any(joins_words)
    {
        return;
    }
    for (offset, place) in text.match_indices('+') {
        let (before, after) = text.split_at(offset);
        if before.ends_with("C+") || before.ends_with('C') && after.starts_with("++") {
            continue;
        }
        report.flag(Warning, place);
        report.replace(place, "%20");
    }
}
