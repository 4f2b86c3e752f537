//! A line break inside an escape or a character, where mail or a terminal wrapped the text.

use super::prelude::*;
use super::quoted_printable;
use crate::codec::decode::decode;
use crate::codec::mode::Mode;
use crate::diagnose::options::DiagnoseOptions;
use crate::diagnose::report::finds;
use crate::diagnose::subject::Subject;
use crate::text::likelihood::is_in_escape;

/// The longest character, as escapes.
const REACH: usize = 12;

pub(super) fn scan(context: &Context, report: &mut Report) {
    if !is_present(context) {
        return;
    }
    report.explain(context.input);
    for wrap in wraps(context) {
        report.flag(Error, wrap);
        report.replace(wrap, "");
    }
}

/// Whether the lines of a text are one encoded text that was wrapped inside an escape or a
/// character, or by mail.
pub(crate) fn is_wrapped(text: &str) -> bool {
    let text = text.into();
    let context = Context::new(&text, Subject::Encoded, DiagnoseOptions::counting());
    let has_soft_break = context.input.contains("=\n") || context.input.contains("=\r\n");
    is_present(&context) || has_soft_break && finds(quoted_printable::scan, &context).is_some()
}

/// Two lines of a list can fit together by chance, so joining must mend every problem.
pub(super) fn is_present(context: &Context) -> bool {
    let view = context.view();
    if !view.has_bad_bytes() && !view.has_problem(FindingCode::BadEscape) {
        return false;
    }
    let edits: Vec<Edit> = wraps(context).map(|wrap| (wrap, String::new())).collect();
    !edits.is_empty() && problem_count(&edited(context.input, &edits)) == 0
}

/// The line breaks, with the indentation after them, that part what belongs together.
fn wraps<'a>(context: &Context<'a>) -> impl Iterator<Item = &'a str> {
    let input = context.input;
    input.match_indices('\n').filter_map(move |(offset, _)| {
        let before = input[..offset].strip_suffix('\r').unwrap_or(&input[..offset]);
        let after = input[offset + 1..].trim_start_matches([' ', '\t']);
        let reach = |byte: &u8| byte.is_ascii_graphic();
        let end =
            &before[before.len() - before.bytes().rev().take(REACH).take_while(reach).count()..];
        let start = &after[..after.bytes().take(REACH).take_while(reach).count()];
        let is_split = end.contains('%')
            && !is_percentage(end)
            && problem_count(&[end, start].concat()) < problem_count(end) + problem_count(start);
        is_split.then(|| &input[before.len()..input.len() - after.len()])
    })
}

/// Whether `text` ends like `50%`.
fn is_percentage(text: &str) -> bool {
    let ends_in_number = |text: &str| text.ends_with(|last: char| last.is_ascii_digit());
    text.strip_suffix('%').is_some_and(|number| ends_in_number(number) && !is_in_escape(number))
}

fn problem_count(text: &str) -> usize {
    decode(text, Mode::Component).problems.len()
}
