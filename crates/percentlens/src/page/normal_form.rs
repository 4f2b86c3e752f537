//! The normal form, as the URL view shows it.

use crate::compare::normalize::{NormalizeStepKind, normalize};
use crate::document::{Level, UrlReading, browser};
use crate::text::Change;

/// The normal form of `text`, and what each step changed.
pub fn normal_form(text: &str) -> (String, Vec<(NormalizeStepKind, Change)>) {
    let url = Level::of(text);
    // RFC 3986 takes a host with no scheme for a path, and would escape its letters.
    let is_host = url.reading == UrlReading::Host && browser::assumed_href(&url, None).is_some();
    let normal = normalize(&if is_host {
        ["https://", &text[url.trimmed.start..]].concat()
    } else {
        text.to_owned()
    });
    let steps =
        normal.steps.iter().map(|step| (step.kind, Change::between(&step.before, &step.after)));
    (normal.text, steps.collect())
}
