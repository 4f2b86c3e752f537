//! A quick test for the last step. Most ways fail at the first character that differs, and trying
//! them there alone saves a pass over the whole text.

use crate::mishap::way::Way;
use crate::text::change::{changed_encoded, widened};
use crate::text::span::Span;

/// Two escaped characters, since a double-byte charset reads across the end of the first.
const REACH: usize = 24;

pub(super) struct Probe<'a> {
    /// The text from its first difference on.
    start: &'a str,
    /// What arrived from there on.
    arrived: &'a str,
}

impl<'a> Probe<'a> {
    pub fn of(text: &'a str, got: &'a str) -> Self {
        let at = changed_encoded(text, got)[0].start;
        // `%20` and `%2520` have no character in common, but `%25` and `%2525` seem to.
        let at = text[..at].trim_end_matches("25").strip_suffix('%').map_or(at, str::len);
        let end = widened(text, Span::new(at, at), REACH).end;
        let start =
            text[at..end].split_inclusive(['&', '#', '?', '/', '=']).next().unwrap_or_default();
        Self { start, arrived: &got[at..] }
    }

    /// False only if `way` cannot be the last step.
    pub fn admits(&self, way: &Way) -> bool {
        let starts_alike = |result: String| {
            // The probe's own last character may lie outside the scope.
            let length = if self.start.len() > 3 { 3 } else { 1 };
            result
                .bytes()
                .zip(self.arrived.bytes())
                .take(length)
                .all(|(a, b)| a.eq_ignore_ascii_case(&b))
        };
        !way.is_local() || way.apply(self.start).is_some_and(starts_alike)
    }
}
