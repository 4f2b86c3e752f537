//! One line, read alone.

use std::rc::Rc;

use crate::codec::{Mode, decode, encode};
use crate::diagnose::fields::findings_in;
use crate::diagnose::{Detail, Evidence, Finding, FindingCode};
use crate::document::list::ListFormat;
use crate::document::list::find::method_before;
use crate::document::tree::legacy_words::legacy_words;
use crate::document::{Choices, Field};
use crate::text::{Span, Splice, Text, apply_all, leading, span_in, spliced, widened};

/// One line of a list.
#[apply(record)]
pub struct Row {
    /// Its number, from 1.
    pub line: usize,
    /// The line as it is.
    pub original: String,
    /// The whole line with its URLs decoded. Line breaks, tabs and other controls stay escaped.
    pub text: String,
    /// Their spans and fixes are those of `original`.
    pub findings: Vec<Finding>,
}

/// What the page shows of a line.
#[apply(record)]
pub struct Glance {
    /// The method of a log line.
    pub lead: Option<String>,
    /// From the first URL to the last, decoded, or else the whole line.
    pub text: String,
    /// Whether something stands before that, and after it.
    pub is_cut: [bool; 2],
    /// The URL that has a problem, or else the first.
    pub url: Option<String>,
    /// Their spans and fixes are those of the line.
    pub findings: Vec<Finding>,
}

pub(crate) struct Line<'a> {
    text: &'a Text<'a>,
    format: &'a ListFormat,
    fields: Vec<Field<'a>>,
    choices: &'a Choices,
}

impl<'a> Line<'a> {
    pub fn read(text: &'a Text<'a>, format: &'a ListFormat, choices: &'a Choices) -> Self {
        Self { text, format, fields: format.fields(text.as_str(), text.as_str()), choices }
    }

    pub fn findings(&self, detail: Detail) -> Vec<Finding> {
        findings_in(self.text, &self.fields, self.choices, detail)
    }

    /// The kinds of error and warning, without those that another explains.
    pub fn problems(&self) -> Vec<FindingCode> {
        self.findings(Detail::Alarms).iter().filter(|it| it.is_alarm()).map(|it| it.code).collect()
    }

    /// The line with its problem `code` fixed. A fix that rests on a guessed charset is given only if
    /// that is `charset`, and no fix is given that would turn bytes into U+FFFD.
    pub fn fixed(&self, code: FindingCode, charset: Option<&str>) -> Option<String> {
        let findings = self.problems().contains(&code).then(|| self.findings(Detail::Fixes))?;
        let finding = findings.into_iter().find(|it| it.code == code)?;
        let levels = self.fields.iter().filter_map(|field| field.level(self.choices));
        let mut words = levels.flat_map(|level| legacy_words(&level, self.choices.hints()));
        let is_as_seen = match finding.evidence {
            Evidence::Charset { .. } => words.all(|word| Some(word.charset.name()) == charset),
            Evidence::Sample { charset: own, .. } => own.as_deref() == charset,
            _ => true,
        };
        let lost = |text: &str| text.to_ascii_uppercase().matches("%EF%BF%BD").count();
        finding.fix.filter(|fix| is_as_seen && lost(fix) <= lost(self.text.as_str()))
    }

    pub fn decoded(&self) -> String {
        let splice = |field: &Field| match decode_field(field, self.choices, true) {
            decoded if self.format.escapes_again() => Splice::new(field.in_input(), decoded),
            decoded => field.rewrite(Splice::new(Span::new(0, field.text().len()), decoded)),
        };
        let cells = self.fields.chunk_by(|a, b| Rc::ptr_eq(&a.word, &b.word));
        let splices: Vec<Splice> = match self.format.is_table() {
            true => cells.map(|fields| self.decoded_cell(fields)).collect(),
            false => self.fields.iter().map(splice).collect(),
        };
        spliced(self.text.as_str(), &splices)
    }

    /// One splice for all the `fields` of a cell, since it may need quotes as a whole. Where decoding
    /// would make the cell a formula, its first sign stays escaped.
    fn decoded_cell(&self, fields: &[Field]) -> Splice {
        let cell = &fields[0].word;
        let decoded =
            fields.iter().map(|field| (field.span, decode_field(field, self.choices, true)));
        let mut text = apply_all(&cell.text, decoded);
        if let Some(sign) = formula_sign(&text)
            && text.split_whitespace().next() != cell.text.split_whitespace().next()
        {
            let escaped: String = sign.bytes().map(|byte| format!("%{byte:02X}")).collect();
            text = Splice::new(span_in(&text, sign), escaped).apply(&text);
        }
        cell.rewrite(&Splice::between(&cell.text, &text))
    }

    pub fn glance(&self) -> Glance {
        let (line, findings) = (self.text.as_str(), self.findings(Detail::Changes));
        let decoded =
            |field| Splice::new(Field::in_input(field), decode_field(field, self.choices, false));
        let splices: Vec<Splice> = self.fields.iter().map(decoded).collect();
        let before = splices.first().map_or("", |first| &line[..first.span.start]);
        let after = splices.last().map_or("", |last| &line[last.span.end..]);
        let lead = method_before(before).map(String::from);
        let whole = spliced(line, &splices);
        let troubled = findings.first().and_then(|finding| {
            splices.iter().position(|splice| splice.span.end >= finding.span.end)
        });
        Glance {
            is_cut: [before.trim() != lead.as_deref().unwrap_or(""), !after.trim().is_empty()],
            lead,
            text: whole[before.len()..whole.len() - after.len()].to_owned(),
            url: self.fields.get(troubled.unwrap_or(0)).map(|field| field.text().to_owned()),
            findings,
        }
    }
}

/// The sign that makes a spreadsheet run `cell` as a formula, if it starts with one.
pub(crate) fn formula_sign(cell: &str) -> Option<&str> {
    let start = cell.trim_start();
    let rest = start.strip_prefix(['=', '+', '-', '@', '＝', '＋', '－', '＠'])?;
    Some(&start[..start.len() - rest.len()])
}

/// The field with each part decoded by its own rule. On one line, controls stay escaped.
fn decode_field(field: &Field, choices: &Choices, on_one_line: bool) -> String {
    let Some(url) = field.level(choices).filter(|url| url.text.contains(['%', '+'])) else {
        return field.text().to_owned();
    };
    url.rewritten(&|node| match node.binary() {
        // Decoding would lose its bytes.
        Some(_) => node.raw.to_owned(),
        None if on_one_line => escape_controls(node.decoded()),
        None => node.decoded().to_owned(),
    })
}

/// A `%` that would then look like such an escape stays one too, so `%250A` is not taken for `%0A`.
pub(crate) fn escape_controls(text: &str) -> String {
    let breaks_line =
        |character: char| character.is_control() || matches!(character, '\u{2028}' | '\u{2029}');
    let looks_escaped = |rest: &str| {
        let escapes = leading(rest, |byte| *byte == b'%' || byte.is_ascii_hexdigit());
        let start = escapes[1..].trim_start_matches("25");
        decode(&["%", &start[..start.len().min(8)]].concat(), Mode::Component)
            .text
            .starts_with(breaks_line)
    };
    let kept = text.match_indices(|c| c == '%' || breaks_line(c));
    let kept = kept.filter(|&(at, found)| {
        found != "%" || looks_escaped(&text[at..widened(text, Span::new(at, at + 1), 32).end])
    });
    apply_all(text, kept.map(|(_, found)| (span_in(text, found), encode(found, Mode::Component))))
}
