//! The problems of a whole list: which rows have them, and "Fix all".

use super::{format_of, row_choices, working_row};
use crate::diagnose::FindingCode;
use crate::lines::row::Line;
use crate::page::{AnswerOptions, ReadOptions};
use crate::text::{Splice, Text};
use crate::trace::Direction;

/// How many lines are read between two reports of progress.
const BATCH: usize = 2048;

/// The lines, by their index, that have each kind of problem.
#[apply(record)]
#[derive(Default)]
pub struct Survey {
    pub lines: Vec<usize>,
    pub kinds: Vec<(FindingCode, Vec<usize>)>,
}

/// In Encode a row's problems are the doubts about its working URLs. `progress` gets the share of
/// the text that is done.
pub fn survey(
    text: &Text,
    direction: Direction,
    AnswerOptions { read, url, .. }: &AnswerOptions,
    progress: &dyn Fn(f64),
) -> Survey {
    let (mut survey, format) = (Survey::default(), format_of(text.as_str(), read));
    for (index, span) in format.rows(text.as_str()).enumerate() {
        if index % BATCH == 0 {
            progress(span.start as f64 / text.as_str().len() as f64);
        }
        let row = text.slice(span);
        let problems = match direction {
            Direction::Decode => Line::read(&row, &format, &row_choices(&row, read)).problems(),
            Direction::Encode => working_row(row.as_str(), &format, url).unwrap_or_default().doubts,
        };
        survey.lines.extend(problems.first().map(|_| index));
        for code in problems {
            match survey.kinds.iter_mut().find(|(known, _)| *known == code) {
                Some((_, lines)) => lines.extend((lines.last() != Some(&index)).then_some(index)),
                None => survey.kinds.push((code, vec![index])),
            }
        }
    }
    survey
}

/// Mends one kind of problem in each line that has it. A line where it is only a note is left alone.
/// `charset` is that of the finding which the user saw, if it has one. Lines in another are left alone too.
pub fn fix_all(
    text: &Text,
    code: FindingCode,
    charset: Option<&str>,
    options: &ReadOptions,
) -> Vec<Splice> {
    let format = format_of(text.as_str(), options);
    let fix =
        |row: Text| Line::read(&row, &format, &row_choices(&row, options)).fixed(code, charset);
    let fixes =
        format.rows(text.as_str()).map(|span| Some(Splice::new(span, fix(text.slice(span))?)));
    fixes.flatten().collect()
}
