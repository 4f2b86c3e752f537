//! A list as a CSV file, as [RFC 4180](https://www.rfc-editor.org/rfc/rfc4180) has it.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::row_choices;
use crate::diagnose::FindingCode;
use crate::document::list::ListFormat;
use crate::document::{Choices, Quote, Syntax};
use crate::lines::row::{Line, escape_controls, formula_sign};
use crate::page::ReadOptions;
use crate::text::Text;

const COLUMNS: [&str; 4] = ["line", "original", "decoded", "problem"];

/// A scanner's requests fill a log with names that nobody wants a column for.
const MOST_PARAMETERS: usize = 20;

/// Excel takes it for UTF-8 by its BOM. The commonest parameters follow the fixed columns.
pub(super) fn table(text: &Text, format: &ListFormat, options: &ReadOptions) -> String {
    let (mut rows, mut counts) = (Vec::new(), HashMap::<String, usize>::new());
    for span in format.rows(text.as_str()) {
        let row = text.slice(span);
        let choices = row_choices(&row, options);
        let line = Line::read(&row, format, &choices);
        let problems: Vec<&str> = line.problems().into_iter().map(FindingCode::name).collect();
        let cells = [row.as_str(), &line.decoded(), &problems.join(" ")].map(cell).join(",");
        let parameters = parameters(row.as_str(), format, &choices);
        parameters.keys().for_each(|name| *counts.entry(name.clone()).or_default() += 1);
        rows.push((cells, parameters));
    }
    let mut names: Vec<&String> = counts.keys().collect();
    names.sort_unstable_by_key(|&name| (Reverse(counts[name]), name));
    names.truncate(MOST_PARAMETERS);

    let mut table = ["\u{FEFF}", &COLUMNS.join(",")].concat();
    for name in &names {
        // A program that reads columns by name would take `?line=2` for the line's number.
        let prefix = if COLUMNS.contains(&name.as_str()) { "?" } else { "" };
        table.extend([",", &cell(&[prefix, name].concat())]);
    }
    for (index, (cells, parameters)) in rows.iter().enumerate() {
        table += &format!("\r\n{},{cells}", index + 1);
        for &name in &names {
            let values = parameters.get(name).map_or(String::new(), |it| it.join("\n"));
            table.extend([",", &cell(&values)]);
        }
    }
    table + "\r\n"
}

/// The values of each name in the row's first URL. A later URL, such as a referer, is another request.
/// A W3C log has the query in a field of its own.
fn parameters(row: &str, format: &ListFormat, choices: &Choices) -> HashMap<String, Vec<String>> {
    let (fields, mut parameters) = (format.fields(row, row), HashMap::<_, Vec<_>>::new());
    let urls = fields.iter().filter_map(|field| Some((field.syntax, field.level(choices)?)));
    let urls = urls.filter(|(_, url)| url.path.is_some() || url.query.is_some()).enumerate();
    for (_, (_, url)) in urls.filter(|(index, (syntax, _))| *index == 0 || *syntax == Syntax::Form)
    {
        for (name, value) in url.pair_nodes().filter(|(name, _)| !name.raw.is_empty()) {
            let value = value.map_or(String::new(), |it| escape_controls(&it.without_loss()));
            parameters.entry(escape_controls(&name.without_loss())).or_default().push(value);
        }
    }
    parameters
}

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe stands before it.
fn cell(text: &str) -> String {
    let is_formula = text.starts_with('\t') || formula_sign(text).is_some();
    Quote::QuotedCell.string(&[if is_formula { "'" } else { "" }, text].concat())
}
