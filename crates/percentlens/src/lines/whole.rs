//! What the page does with all the lines of a list. Unstable.

use super::row::{Glance, Line};
use crate::diagnose::code::FindingCode;
use crate::diagnose::options::DiagnoseOptions;
use crate::document::list::find::find;
use crate::document::list::line_spans;
use crate::document::read::{Carrier, Request};
use crate::document::wrapped::{has_soft_breaks, is_cut_in_escapes};
use crate::edit::working::to_url;
use crate::outline::is_structured;
use crate::text::input::Text;
use crate::text::scan::strip_prefix;
use crate::text::span::Span;
use crate::text::splice::{Splice, spliced};

/// How many lines are read between two reports of progress.
const BATCH: usize = 2048;

/// The answer that suits a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum Layout {
    Plain,
    Outline,
    List,
}

pub fn layout_for_decoding(text: &str) -> Layout {
    let request = Request::read(text);
    if is_structured(&request) {
        return Layout::Outline;
    }
    let is_one_thing = request.carrier != Carrier::None
        || request.obstacle.is_some()
        || strip_prefix(text.trim_start(), "data:").is_some() && !text.contains("\ndata:");
    let mut with_urls = line_spans(text).filter(|span| !find(&text[span.range()]).is_empty());
    if !is_one_thing
        && with_urls.nth(1).is_some()
        && !is_cut_in_escapes(text)
        && !has_soft_breaks(text)
    {
        Layout::List
    } else {
        Layout::Plain
    }
}

/// Whether a text is a command, a message or a header, which nobody means to encode.
pub fn is_request(text: &str) -> bool {
    matches!(Request::read(text).carrier, Carrier::Curl | Carrier::Http | Carrier::Header)
}

pub fn layout_for_encoding(text: &str) -> Layout {
    let lines =
        || line_spans(text).map(|span| &text[span.range()]).filter(|line| !line.trim().is_empty());
    let urls = lines().filter(|line| to_url(line).is_some()).count();
    if urls >= 2 && 2 * urls >= lines().count() { Layout::List } else { Layout::Plain }
}

pub fn glance(line: &Text, options: &DiagnoseOptions) -> Glance {
    Line::read(line, options).glance()
}

/// The lines, by their index, that have each kind of problem.
#[derive(Default)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Survey {
    pub lines: Vec<usize>,
    pub kinds: Vec<(FindingCode, Vec<usize>)>,
}

/// `progress` gets the share of the text that is done.
pub fn survey(text: &Text, options: &DiagnoseOptions, progress: &dyn Fn(f64)) -> Survey {
    let mut survey = Survey::default();
    for (index, span) in line_spans(text.as_str()).enumerate() {
        if index % BATCH == 0 {
            progress(span.start as f64 / text.as_str().len() as f64);
        }
        let problems = Line::read(&text.slice(span), options).problems();
        survey.lines.extend(problems.first().map(|_| index));
        for code in problems {
            match survey.kinds.iter_mut().find(|(known, _)| *known == code) {
                Some((_, lines)) => lines.push(index),
                None => survey.kinds.push((code, vec![index])),
            }
        }
    }
    survey
}

/// Mends one kind of problem in each line that has it. A line where it is only a note is left alone.
pub fn fix_all(text: &Text, code: FindingCode, options: &DiagnoseOptions) -> Vec<Splice> {
    let fix = |span| {
        let line = text.slice(span);
        let line = Line::read(&line, options);
        line.problems()
            .contains(&code)
            .then(|| line.findings().into_iter().find(|finding| finding.code == code)?.fix)?
    };
    line_spans(text.as_str()).filter_map(|span| Some(Splice::new(span, fix(span)?))).collect()
}

/// One line for each line, with the same line ends.
fn map_lines(text: &str, map: &dyn Fn(Span) -> String) -> String {
    let splices: Vec<Splice> = line_spans(text).map(|span| Splice::new(span, map(span))).collect();
    spliced(text, &splices).trim_start_matches('\u{FEFF}').to_owned()
}

pub fn decoded(text: &Text, options: &DiagnoseOptions) -> String {
    map_lines(text.as_str(), &|span| Line::read(&text.slice(span), options).decoded())
}

/// A line that is no URL, such as a header, stays as it is.
pub fn working(text: &str) -> String {
    map_lines(text, &|span| {
        to_url(&text[span.range()]).map_or_else(|| text[span.range()].to_owned(), |url| url.working)
    })
}

/// Line, original, decoded and problem, as [RFC 4180](https://www.rfc-editor.org/rfc/rfc4180) has it.
/// Excel takes it for UTF-8 by its BOM.
pub fn table(text: &Text, options: &DiagnoseOptions) -> String {
    let mut table = String::from("\u{FEFF}line,original,decoded,problem\r\n");
    for (index, span) in line_spans(text.as_str()).enumerate() {
        let original = text.slice(span);
        let line = Line::read(&original, options);
        let problems: Vec<&str> = line.problems().into_iter().map(FindingCode::name).collect();
        let cells = [original.as_str(), &line.decoded(), &problems.join(" ")].map(cell);
        table += &format!("{},{}\r\n", index + 1, cells.join(","));
    }
    table
}

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe stands before it.
fn cell(text: &str) -> String {
    let is_formula = text.starts_with('\t')
        || text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    ["\"", if is_formula { "'" } else { "" }, &text.replace('"', "\"\""), "\""].concat()
}
