//! One line, read alone.

use crate::charset::Charset;
use crate::codec::encode::encode;
use crate::codec::mode::Mode;
use crate::diagnose::code::FindingCode;
use crate::diagnose::fields::findings_in;
use crate::diagnose::finding::{Finding, Severity};
use crate::diagnose::options::DiagnoseOptions;
use crate::document::field::Field;
use crate::document::list::find::find;
use crate::document::request::http::is_method;
use crate::document::url::part::UrlPartKind;
use crate::document::url::split::split;
use crate::outline::entry::OutlineOptions;
use crate::text::input::Text;
use crate::text::span::Span;
use crate::text::splice::{Splice, spliced};

/// One line of a list.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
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

/// What the page shows of a line. Unstable.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Glance {
    /// The method of a log line.
    pub lead: Option<String>,
    /// From the first URL to the last, decoded, or else the whole line.
    pub text: String,
    /// Whether something stands before that, and after it.
    pub is_cut: [bool; 2],
    /// The URL that has a problem, or else the first.
    pub url: Option<String>,
    pub findings: Vec<Finding>,
}

pub(super) struct Line<'a> {
    text: &'a Text<'a>,
    fields: Vec<Field<'a>>,
    options: &'a DiagnoseOptions,
}

impl<'a> Line<'a> {
    pub fn read(text: &'a Text<'a>, options: &'a DiagnoseOptions) -> Self {
        Self { text, fields: find(text.as_str()), options }
    }

    pub fn findings(&self) -> Vec<Finding> {
        findings_in(self.text, &self.fields, self.options)
    }

    /// The kinds of error and warning, without those that another explains.
    pub fn problems(&self) -> Vec<FindingCode> {
        let findings = findings_in(
            self.text,
            &self.fields,
            &DiagnoseOptions { skips_fixes: true, ..*self.options },
        );
        findings
            .iter()
            .filter(|it| it.severity != Severity::Note && it.explained_by.is_none())
            .map(|it| it.code)
            .collect()
    }

    pub fn decoded(&self) -> String {
        spliced(self.text.as_str(), &self.splices(on_one_line))
    }

    pub fn glance(&self) -> Glance {
        let (line, splices, findings) =
            (self.text.as_str(), self.splices(|text| text), self.findings());
        let around = splices
            .first()
            .zip(splices.last())
            .map_or(Span::new(0, line.len()), |(first, last)| {
                Span::new(first.span.start, last.span.end)
            });
        let (before, after) = (&line[..around.start], &line[around.end..]);
        let word = before.trim_end().rsplit([' ', '"']).next().unwrap_or_default();
        let lead = is_method(word).then(|| word.to_owned());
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

    fn splices(&self, finish: fn(String) -> String) -> Vec<Splice> {
        let charset = Some(self.options.charset).filter(|&charset| charset != Charset::UTF_8);
        let options = OutlineOptions { charset, hints: self.options.hints, ..Default::default() };
        let splice = |field: &Field| {
            Splice::new(field.word.locate(field.span), finish(decode_url(field.text(), &options)))
        };
        self.fields.iter().map(splice).collect()
    }
}

fn decode_url(text: &str, options: &OutlineOptions) -> String {
    if !text.contains(['%', '+']) {
        return text.to_owned();
    }
    let url = split(text);
    let charsets = options.charsets(&url, None);
    let decode = |kind, span| charsets.decode(kind, span, None).text;
    let query = url.query.unwrap_or(Span::new(0, 0));
    let mut decoded =
        decode(UrlPartKind::Path, Span::new(0, query.start)) + &decode(UrlPartKind::Value, query);
    // Single-page apps and OAuth keep a query in the fragment.
    let in_fragment = url
        .fragment
        .and_then(|fragment| Some(fragment.start + split(url.slice(fragment)).query?.start));
    let plain_end = in_fragment.unwrap_or(text.len());
    decoded += &decode(
        if url.path.is_some() { UrlPartKind::Path } else { UrlPartKind::Text },
        Span::new(query.end, plain_end),
    );
    decoded + &decode(UrlPartKind::Value, Span::new(plain_end, text.len()))
}

fn on_one_line(text: String) -> String {
    let breaks_line =
        |character: char| character.is_control() || matches!(character, '\u{2028}' | '\u{2029}');
    let escape = |(at, found): (usize, &str)| {
        Splice::new(Span::new(at, at + found.len()), encode(found, Mode::Component))
    };
    spliced(&text, &text.match_indices(breaks_line).map(escape).collect::<Vec<_>>())
}
