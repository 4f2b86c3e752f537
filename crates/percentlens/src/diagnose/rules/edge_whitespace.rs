//! A space or line break at either end, usually picked up in copying.

use super::prelude::*;

pub(super) fn scan(context: &Context, report: &mut Report) {
    let view = context.view();
    let text = view.text();
    let is_blank = |c: char| c.is_ascii_whitespace() || c == '\u{3000}';
    // Nothing but whitespace is someone asking how it is encoded.
    let content = text.trim_matches(is_blank);
    if content.is_empty() {
        return;
    }
    let is_url = content.contains("://") && !content.contains(is_blank);
    let (leading, trailing) = (
        &text[..text.len() - text.trim_start_matches(is_blank).len()],
        &text[text.trim_end_matches(is_blank).len()..],
    );
    for found in [leading, trailing].into_iter().filter(|found| !found.is_empty()) {
        let place = view.source(found);
        // A URL parser trims what is not escaped, and a space after a word may be mid-typing.
        let is_data = context.is_plain() || place.contains('%');
        let is_unmeant = is_url || found.contains(['\r', '\n']) && !content.contains('\n');
        report.flag(if is_data && is_unmeant { Warning } else { Note }, place);
        report.replace(place, "");
        found.chars().for_each(|character| report.describe_character(character.into()));
    }
}
