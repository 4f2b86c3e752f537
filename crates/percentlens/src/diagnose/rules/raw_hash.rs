//! A `#` that was meant as data. A correct URL with a fragment can look the same.

use super::prelude::*;
use crate::document::url::reading::has_file_ending;
use crate::text::scan::leading;

pub(super) fn scan(_: &Context, url: &Split, report: &mut Report) {
    let Some(fragment) = url.fragment else { return };
    let is_data = match (url.path, url.query) {
        (_, Some(query)) => is_in_value(url.slice(query), url.slice(fragment)),
        (Some(path), None) => is_in_file_name(url.slice(path), url.slice(fragment)),
        (None, None) => false,
    };
    for place in url.text[fragment.start - 1..fragment.end].matches('#').filter(|_| is_data) {
        report.flag(Note, place);
        report.replace(place, "%23");
    }
}

/// `take#2.txt`, and not `page.html#notes.txt`.
fn is_in_file_name(path: &str, fragment: &str) -> bool {
    let rest = fragment.split('?').next().unwrap_or(fragment);
    !path.is_empty()
        && !path.ends_with('/')
        && !has_file_ending(path)
        && has_file_ending(rest)
        && !rest.contains(['=', '!'])
}

/// `?color=#fff`, `?q=C#&page=2` and `?to=Suite+#4`.
fn is_in_value(query: &str, fragment: &str) -> bool {
    let word = leading(fragment, u8::is_ascii_alphanumeric);
    let goes_on = fragment[word.len()..].starts_with('&');
    let lacks_value =
        query.ends_with(['=', '+', ' ']) && !query.ends_with("==") || query.ends_with("%20");
    query.contains('=') && (goes_on || lacks_value && !word.is_empty() && word == fragment)
}
