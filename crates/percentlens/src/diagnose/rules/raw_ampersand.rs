//! A `&` inside a value, which cuts it in two. What follows is then a name with no value.

use super::prelude::*;
use crate::document::url::split::Pair;
use crate::text::likelihood::is_prose_key;

pub(super) fn scan(context: &Context, url: &Split, report: &mut Report) {
    // The name of the last pair that has a value, and the end of that value.
    let mut last: Option<(&str, &str)> = None;
    for Pair { key, value } in url.pairs() {
        let name = url.slice(key);
        let sign = url.text.get(key.start.wrapping_sub(1)..key.start).unwrap_or_default();
        let severity = last
            .filter(|(_, before)| {
                context.after(before).as_ptr() == sign.as_ptr() && !report.is_explained(sign)
            })
            .and_then(|(owner, before)| judge(owner, before, name, value.is_some()));
        if let Some(severity) = severity {
            report.flag(severity, sign);
            report.replace(sign, "%26");
        }
        last = match (value, last) {
            (None, Some((owner, _))) if severity.is_some() => Some((owner, name)),
            _ => value.filter(|value| !value.is_empty()).map(|value| (name, url.slice(value))),
        };
    }
}

const SPACES: [&str; 3] = [" ", "+", "%20"];

fn judge(owner: &str, before: &str, after: &str, has_value: bool) -> Option<Severity> {
    // `&amp;` has a finding of its own, and JSON or a list can be a name.
    if has_value
        || after.starts_with("amp")
        || after.starts_with(['{', '['])
        || after.starts_with("%7B")
    {
        return None;
    }
    let is_name = |text: &str| {
        text.starts_with(|first: char| first.is_uppercase() || !first.is_ascii() || first == '%')
    };
    match () {
        () if SPACES.iter().any(|space| after.contains(space) || before.ends_with(space)) => {
            Some(Warning)
        }
        // `AT&T`, but `&debug` is a switch and `&1700000000` defeats a cache.
        () if is_name(after) && is_name(before) || is_prose_key(owner) => Some(Note),
        () => None,
    }
}
