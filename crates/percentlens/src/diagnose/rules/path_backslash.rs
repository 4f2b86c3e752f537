//! A web path that was joined as Windows joins folders.

use super::prelude::*;
use crate::charset::Charset;
use crate::document::url::split::split;
use crate::text::scan::{holds, is_among, strip_prefix};
use crate::text::units;

pub(super) fn scan(context: &Context, report: &mut Report) {
    if !context.input.contains('\\') && !holds(context.input, "%5C") {
        return;
    }
    for url in context.input.lines().map(split).filter(|url| {
        is_among(url.scheme_name(), "http https ws wss ftp") || url.text.starts_with('/')
    }) {
        let path = url.path.map_or("", |path| url.slice(path));
        let mut signs = path.match_indices(['\\', '%']).filter_map(|(at, sign)| {
            let place = if sign == "%" {
                path.get(at..at + 3).filter(|it| strip_prefix(it, "%5C").is_some())?
            } else {
                sign
            };
            Some((place, &path[at + place.len()..]))
        });
        // In another charset, it may be the second byte of a character.
        if context.view().has_bad_bytes()
            || context.charset != Charset::UTF_8 && !context.view().text().contains('\\')
            || !signs
                .clone()
                .all(|(place, after)| is_separator(after) && !report.is_explained(place))
        {
            continue;
        }
        for (place, _) in &mut signs {
            // A server may well have a name with an escaped one, such as `corp%5Cbob`.
            report.flag(if place == "\\" { Warning } else { Note }, place);
            report.replace(place, "/");
        }
    }
}

/// Not where it escapes something, as in `\_`, `\u0026` or a final `\n`.
fn is_separator(after: &str) -> bool {
    after.starts_with(|next: char| next.is_alphanumeric() || next == '%' || next == '\\')
        && units::unit(after).is_none()
        && !matches!(after, "n" | "r" | "t")
}
