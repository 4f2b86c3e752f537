//! Spaces and characters beyond ASCII that stand in a URL as they are. Browsers escape them, and
//! other clients refuse them or cut the URL there.

use super::prelude::*;
use crate::codec::sets::ByteSet;
use crate::document::url::split::Split;
use crate::text::invisible::is_invisible;

pub(super) fn scan_spaces(context: &Context, report: &mut Report) {
    for url in context.urls_with(|c| c == ' ').filter(|url| !has_words_after(url)) {
        for place in after_host(&url).matches(' ') {
            report.flag_run(Warning, place);
            report.replace(place, "%20");
        }
    }
}

pub(super) fn scan_non_ascii(context: &Context, report: &mut Report) {
    let is_letter = |c: char| !c.is_ascii() && !is_invisible(c) && c != char::REPLACEMENT_CHARACTER;
    let runs = || {
        let urls = context.urls_with(|c| !c.is_ascii()).filter(|url| !has_words_after(url));
        urls.flat_map(move |url| {
            after_host(&url).split(move |c| !is_letter(c)).filter(|run| !run.is_empty())
        })
    };
    // Garbled letters must be mended first.
    if runs().any(|run| report.is_explained(run)) {
        return;
    }
    for place in runs() {
        report.flag(Note, place);
        report.try_replace(place, context.spell(place, ByteSet::COMPONENT));
    }
}

fn after_host<'a>(url: &Split<'a>) -> &'a str {
    let start = url.path.or(url.query).map_or(url.trimmed.end, |part| part.start);
    &url.text[start..url.trimmed.end]
}

/// Whether the line only starts with a URL, as a row of a log or a sentence may.
fn has_words_after(url: &Split) -> bool {
    let whole = url.slice(url.trimmed);
    let Some((first, rest)) = whole.split_once(' ') else { return whole.contains('\t') };
    let is_next_thing =
        |word: &str| word.contains("://") && !word.contains('=') || word.starts_with("HTTP/");
    first.len() <= whole.len() - after_host(url).len()
        || whole.contains('\t')
        || first.ends_with(['/', ';'])
            && url.query.is_none_or(|query| !url.slice(query).contains(' '))
        || rest.split(' ').any(is_next_thing)
}
