//! Collects what one rule finds, and builds the fix as it goes.

use super::code::FindingCode;
use super::context::Context;
use super::finding::{Evidence, Finding, Severity};
use crate::Span;
use crate::scan::span_in;

const MOST_PLACES: usize = 100;
/// For the lists in evidence.
pub(super) const MOST_ITEMS: usize = 16;
const LONGEST_EXCERPT: usize = 32;

/// The stretches of the input where a finding accounts for the decoder's problems.
pub(super) struct Cause {
    code: FindingCode,
    spans: Vec<Span>,
}

impl Cause {
    fn covers(&self, place: Span) -> bool {
        let index = self.spans.partition_point(|span| span.end <= place.start);
        self.spans.get(index).is_some_and(|span| span.start < place.end)
    }
}

/// Places and edits are slices of the input. Each must come after the one before it.
pub(super) struct Report<'a> {
    input: &'a str,
    causes: &'a [Cause],
    finding: Finding,
    /// Where the last place ends.
    reached: usize,
    explains: Vec<Span>,
    /// The fix so far, or `None` once it is withheld.
    fix: Option<String>,
    /// Where the last edit ends.
    copied: Option<usize>,
}

impl<'a> Report<'a> {
    pub fn new(input: &'a str, code: FindingCode, causes: &'a [Cause]) -> Self {
        let finding = Finding {
            code,
            severity: Severity::Note,
            span: Span::default(),
            places: Vec::new(),
            count: 0,
            fix: None,
            reading: None,
            explained_by: None,
            evidence: Evidence::None,
            alternatives: Vec::new(),
            breaks_signature: false,
            changes: Vec::new(),
        };
        let fix = Some(String::new());
        Self { input, causes, finding, reached: 0, explains: Vec::new(), fix, copied: None }
    }

    pub fn code(&self) -> FindingCode {
        self.finding.code
    }

    pub fn is_empty(&self) -> bool {
        self.finding.count == 0
    }

    /// Adds a place. The finding is as severe as its worst one.
    pub fn flag(&mut self, severity: Severity, place: &str) {
        let span = span_in(self.input, place);
        self.finding.severity = self.finding.severity.min(severity);
        self.finding.count += 1;
        self.reached = span.end;
        if self.finding.count <= MOST_PLACES {
            self.finding.places.push(span);
        }
    }

    /// Like [`Self::flag`], but a place that touches the last one joins it.
    pub fn flag_run(&mut self, severity: Severity, place: &str) {
        let span = span_in(self.input, place);
        if self.is_empty() || span.start != self.reached {
            return self.flag(severity, place);
        }
        self.finding.severity = self.finding.severity.min(severity);
        self.reached = span.end;
        if let Some(last) = self.finding.places.get_mut(self.finding.count - 1) {
            last.end = span.end;
        }
    }

    /// Adds the place of one of the decoder's problems, which an earlier finding may explain.
    pub fn flag_problem(&mut self, place: &str) {
        if self.is_empty() || self.finding.explained_by.is_some() {
            let span = span_in(self.input, place);
            let cause = self.causes.iter().find(|cause| cause.covers(span));
            self.finding.explained_by =
                cause.map(|cause| self.finding.explained_by.unwrap_or(cause.code));
        }
        self.flag(Severity::Error, place);
    }

    /// Says that this fault is the cause of the decoder's problems in `place`.
    pub fn explain(&mut self, place: &str) {
        let span = span_in(self.input, place);
        match self.explains.last_mut() {
            Some(last) if last.end == span.start => last.end = span.end,
            _ => self.explains.push(span),
        }
    }

    pub fn replace(&mut self, place: &str, replacement: &str) {
        let span = span_in(self.input, place);
        if let Some(fix) = &mut self.fix {
            fix.push_str(&self.input[self.copied.unwrap_or(0)..span.start]);
            fix.push_str(replacement);
        }
        self.copied = Some(span.end);
    }

    /// Like [`Self::replace`]. A place with no replacement leaves the finding without a fix.
    pub fn try_replace(&mut self, place: &str, replacement: Option<String>) {
        match replacement {
            Some(replacement) => self.replace(place, &replacement),
            None => self.withhold_fix(),
        }
    }

    pub fn withhold_fix(&mut self) {
        self.fix = None;
    }

    /// Takes the reading from the edits so far, then lets `amend` change what only the fix should.
    pub fn amend_fix(&mut self, context: &Context, amend: &dyn Fn(&str) -> String) {
        self.replace(&self.input[self.input.len()..], "");
        if let Some(fix) = &mut self.fix {
            self.finding.reading = Some(context.decode(fix));
            *fix = amend(fix);
        }
    }

    /// The evidence is that of the first call.
    pub fn describe(&mut self, evidence: &dyn Fn() -> Evidence) {
        if matches!(self.finding.evidence, Evidence::None) {
            self.finding.evidence = evidence();
        }
    }

    pub fn describe_sample(&mut self, found: &str, meant: &str) {
        self.describe(&|| Evidence::Sample { found: excerpt(found), meant: excerpt(meant) });
    }

    pub fn describe_character(&mut self, code_point: u32) {
        self.describe(&|| Evidence::Characters { code_points: Vec::new() });
        if let Evidence::Characters { code_points } = &mut self.finding.evidence
            && code_points.len() < MOST_ITEMS
            && !code_points.contains(&code_point)
        {
            code_points.push(code_point);
        }
    }

    /// The input with every edit made, if there were any.
    pub fn take_fix(&mut self) -> Option<String> {
        Some(self.fix.take()? + &self.input[self.copied?..])
    }

    pub fn finish(mut self) -> Option<(Finding, Cause)> {
        self.finding.span = *self.finding.places.first()?;
        self.finding.fix = self.take_fix();
        let code = self.finding.explained_by.unwrap_or(self.finding.code);
        Some((self.finding, Cause { code, spans: self.explains }))
    }
}

/// The start of `text`, short enough to quote.
pub(super) fn excerpt(text: &str) -> String {
    text.chars().take(LONGEST_EXCERPT).collect()
}
