//! A list or a log, which is read a line at a time.

pub mod find;

use crate::text::scan::find_any;
use crate::text::span::Span;

/// Where each line stands. LF, CR LF and CR end one, and a BOM belongs to none.
pub(crate) fn line_spans(text: &str) -> impl Iterator<Item = Span> {
    let mut start = text.len() - text.trim_start_matches('\u{FEFF}').len();
    let ends: &[u8] = if text.contains('\r') { b"\r\n" } else { b"\n" };
    std::iter::from_fn(move || {
        let line = Span::new(
            start,
            start + find_any(text.get(start..).filter(|rest| !rest.is_empty())?, ends),
        );
        start = line.end + if text[line.end..].starts_with("\r\n") { 2 } else { 1 };
        Some(line)
    })
}
