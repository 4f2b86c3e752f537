//! Collects what one rule finds, and builds the fix as it goes.

use super::FindingCode;
use super::context::{Context, Detail};
use super::finding::{Alternative, Evidence, Finding, Severity};
use super::rewrite::Rewrite;
use crate::mishap::table::Mishap;
use crate::text::{Edit, edited, span_in};

/// For the lists in evidence.
pub(super) const MOST_ITEMS: usize = 16;
const LONGEST_EXCERPT: usize = 32;

/// Places and edits are slices of the input. Each must come after the one before it.
pub(super) struct Report<'a> {
    input: &'a str,
    /// The findings of the rules before this one.
    earlier: &'a [Finding],
    finding: Finding,
    /// Where the last place ends.
    reached: usize,

    /// `None` once the fix is withheld.
    fix: Option<Rewrite<'a>>,
    /// The fix with each doubtful place read the other way, once there is one.
    other_fix: Option<Rewrite<'a>>,
    most_places: usize,
}

impl<'a> Report<'a> {
    pub fn new<'c: 'a>(context: &Context<'c>, code: FindingCode, earlier: &'a [Finding]) -> Self {
        let finding = Finding::new(code);
        let (input, most_places) = (context.input, context.detail.most_places());
        let most_edits = match context.detail {
            Detail::Edits => usize::MAX,
            // A place may take several edits.
            Detail::Changes => 4 * most_places,
            _ => 0,
        };
        let fix = context.detail.has_fixes().then(|| Rewrite::new(input, most_edits));
        Self { input, earlier, finding, reached: 0, fix, other_fix: None, most_places }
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
        if self.finding.count <= self.most_places {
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
            let cause =
                self.earlier.iter().find(|it| it.severity == Severity::Error && it.covers(span));
            self.finding.explained_by =
                cause.map(|cause| self.finding.explained_by.unwrap_or(cause.root()));
        }
        self.flag(Severity::Error, place);
    }

    /// Like [`Self::flag_problem`] for each byte of `signs`. Those past the listed ones are only counted.
    pub fn flag_each_sign(&mut self, signs: &str) {
        let listed = signs.len().min(self.most_places);
        (0..listed).for_each(|at| self.flag_problem(&signs[at..=at]));
        self.finding.count += signs.len() - listed;
    }

    /// Says that this fault is the cause of the decoder's problems in `place`.
    pub fn explain(&mut self, place: &str) {
        let span = span_in(self.input, place);
        match self.finding.explains.last_mut() {
            Some(last) if last.end == span.start => last.end = span.end,
            _ => self.finding.explains.push(span),
        }
    }

    /// Whether an earlier finding accounts for `place`.
    pub fn is_explained(&self, place: &str) -> bool {
        self.earlier.iter().any(|finding| finding.covers(span_in(self.input, place)))
    }

    pub fn replace(&mut self, place: &str, replacement: &str) {
        for fix in self.fix.iter_mut().chain(&mut self.other_fix) {
            fix.replace(span_in(self.input, place), replacement);
        }
    }

    /// Adds a place, and says what the fix writes there.
    pub fn flag_and_fix(&mut self, severity: Severity, place: &str, replacement: &str) {
        self.flag(severity, place);
        self.replace(place, replacement);
    }

    /// For a place with two plausible readings. The less likely goes into an alternative.
    pub fn replace_either(&mut self, place: &str, likely: &str, other: &str) {
        let (Some(fix), span) = (&mut self.fix, span_in(self.input, place)) else { return };
        self.other_fix.get_or_insert_with(|| fix.clone()).replace(span, other);
        fix.replace(span, likely);
    }

    /// A whole input, repaired in a way that is less likely than those before it.
    pub fn offer(&mut self, alternative: Alternative) {
        self.finding.alternatives.push(alternative);
    }

    /// Flags and makes `edits`, which lie in `stretch`, if doing `mishap` to the result gives the
    /// stretch back. Says whether it did.
    pub fn reverse(
        &mut self,
        mishap: Mishap,
        severity: Severity,
        stretch: &str,
        edits: &[Edit],
    ) -> bool {
        let is_reversed = !edits.is_empty() && mishap.turns(&edited(stretch, edits), stretch);
        if is_reversed {
            self.take(severity, stretch, edits);
        }
        is_reversed
    }

    /// Flags and makes `edits`, which account for `stretch` unless they are only a note.
    pub fn take(&mut self, severity: Severity, stretch: &str, edits: &[Edit]) {
        if severity != Severity::Note {
            self.explain(stretch);
        }
        for (place, replacement) in edits {
            self.flag_and_fix(severity, place, replacement);
        }
    }

    /// Like [`Self::replace`]. A place with no replacement leaves the finding without a fix.
    pub fn try_replace(&mut self, place: &str, replacement: Option<String>) {
        match replacement {
            Some(replacement) => self.replace(place, &replacement),
            None => self.withhold_fix(),
        }
    }

    /// Says that the input could be meant as it stands. A working URL then has a doubt, not the fix.
    pub fn lacks_proof(&mut self) {
        self.finding.is_proven = false;
    }

    pub fn withhold_fix(&mut self) {
        (self.fix, self.other_fix) = (None, None);
    }

    pub fn has_fix(&self) -> bool {
        self.fix.is_some()
    }

    /// Where the reading is not what the fix decodes to.
    pub fn read_as(&mut self, reading: String) {
        self.finding.reading = Some(reading);
    }

    /// The evidence is that of the first call.
    pub fn describe(&mut self, evidence: &dyn Fn() -> Evidence) {
        if matches!(self.finding.evidence, Evidence::None) {
            self.finding.evidence = evidence();
        }
    }

    pub fn describe_sample(&mut self, found: &str, meant: &str) {
        self.describe(&|| Evidence::Sample {
            found: excerpt(found),
            meant: excerpt(meant),
            charset: None,
        });
    }

    pub fn describe_character(&mut self, code_point: u32) {
        self.describe(&|| Evidence::Characters { code_points: Vec::new(), hosts: Vec::new() });
        if let Evidence::Characters { code_points, .. } = &mut self.finding.evidence
            && code_points.len() < MOST_ITEMS
            && !code_points.contains(&code_point)
        {
            code_points.push(code_point);
        }
    }

    /// `None` if nothing was flagged.
    pub fn finish(self) -> Option<Finding> {
        let mut finding = self.finding;
        finding.span = *finding.places.first()?;
        if let Some(fix) = self.fix {
            fix.finish(&mut finding);
        }
        if let Some(fix) = self.other_fix.and_then(Rewrite::into_text) {
            finding.alternatives.insert(0, Alternative::new(fix));
        }
        Some(finding)
    }
}

/// The start of `text`, short enough to quote.
pub(super) fn excerpt(text: &str) -> String {
    text.chars().take(LONGEST_EXCERPT).collect()
}
