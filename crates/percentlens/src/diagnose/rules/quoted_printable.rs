//! A URL that was copied from the source of a mail.

use super::prelude::*;
use crate::mishap::quoted_printable::joined;
use crate::text::hex::hex_pair;
use crate::text::scan::leading;

pub(super) fn scan(context: &Context, report: &mut Report) {
    let text = context.input.trim();
    if !text.contains("=3D") && !text.contains("=\n") && !text.contains("=\r\n") {
        return;
    }
    // A shell's backslashes lie over it.
    if text.matches("\\=").count() == text.matches('=').count() {
        return;
    }
    let (Some(doubt), Some(edits)) = (doubt(text), edits(text)) else { return };
    let severity = match context.severity_in(text) {
        Error if joined(text) != text => Error,
        _ => doubt,
    };
    report.reverse(Mishap::QuotedPrintable, severity, text, &edits);
}

/// One `=3D` alone may start a value, as in `?view=3Dmodel`.
fn doubt(text: &str) -> Option<Severity> {
    let mut later_lines = text.lines().skip(1);
    let is_list = later_lines
        .any(|line| line[leading(line, u8::is_ascii_alphabetic).len()..].starts_with("://"));
    let is_broken = (text.contains("=\n") || text.contains("=\r\n")) && !is_list;
    // Mail leaves no parameter its own `=`, so `&limit=20` ends in a number, not in a space.
    let is_untouched = |pair: &str| pair.matches('=').count() == 1 && !pair.contains("=3D");
    if !is_broken && text.split('&').skip(1).any(is_untouched) {
        return None;
    }
    match text.split_once("=3D") {
        None => {
            // A list of padded Base64 has the same line ends.
            let first = text.lines().next()?;
            (is_broken && (first.contains("://") || first.contains('%') && first.len() > 70))
                .then_some(Warning)
        }
        Some((_, value)) if is_broken || value.contains("=3D") => Some(Warning),
        Some((_, value)) => (!value.is_empty()).then_some(Note),
    }
}

/// `None` if a `=` starts neither a soft line break nor the hex of a byte.
fn edits(text: &str) -> Option<Vec<Edit<'_>>> {
    let (mut edits, mut bytes, mut start) = (Vec::new(), Vec::new(), None);
    for (at, _) in text.match_indices('=') {
        let length = match text.as_bytes()[at + 1..] {
            [b'\n', ..] => 2,
            [b'\r', b'\n', ..] => 3,
            [high, low, ..] => hex_pair(high, low).map(|byte| bytes.push(byte)).map(|()| 3)?,
            _ => return None,
        };
        // The bytes of one character may stand on two lines.
        let first = *start.get_or_insert(at);
        if let Ok(characters) = str::from_utf8(&bytes) {
            edits.push((&text[first..at + length], characters.to_owned()));
            (bytes, start) = (Vec::new(), None);
        } else if bytes.len() > 3 {
            return None;
        }
    }
    Some(edits)
}
