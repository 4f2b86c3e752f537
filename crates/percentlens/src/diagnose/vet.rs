//! What every fix must pass, whichever rule made it: it removes its finding, adds no error, and
//! leaves the other parts of the URL as they were read, the host above all.

use super::FindingCode;
use super::context::Context;
use super::finding::{Alternative, Finding, Severity};
use super::report::Report;
use crate::document::{Split, UrlPartKind, browser};
use crate::text::{Text, changed};

/// A repair can uncover another fault, as in text that was garbled twice.
const MOST_PASSES: usize = 6;

pub(super) struct Vet<'a, 'c> {
    pub original: &'a Context<'c>,
    /// The errors that the input has.
    pub errors: Vec<FindingCode>,
}

impl Vet<'_, '_> {
    /// Checks a fix. If it uncovers another fault, that one's fix is made too, until nothing is left.
    /// Where this deletes the remnant of a cut character, `with_remnant` gets the text that still has it.
    pub fn passed(
        &self,
        finding: &Finding,
        mut fix: String,
        with_remnant: &mut Option<String>,
    ) -> Option<String> {
        let reached = finding.places.last().map_or(0, |place| place.end);
        for _ in 0..MOST_PASSES {
            let text = Text::from(&fix);
            let context = self.original.with_text(&text);
            let Some(uncovered) = find(finding.code, &context).or_else(|| self.new_error(&context))
            else {
                let is_kept = keeps_other_parts(&self.original.level, &context.level, reached);
                return (context.is_plain() || is_kept).then_some(fix);
            };
            let before = std::mem::replace(&mut fix, uncovered.fix?);
            let is_new_problem =
                uncovered.code.rule().is_for_problem && !finding.code.rule().is_for_problem;
            if is_new_problem && fix.len() < before.len() {
                with_remnant.get_or_insert(before);
            }
        }
        None
    }

    /// A repair that sends a web URL to another host is never the fix. It is an alternative, and
    /// names both hosts.
    pub fn leave_other_hosts_to_user(&self, finding: &mut Finding) {
        let hosts = |fix: &str| browser::changed_host(self.original.input, fix);
        if let Some(fix) = finding.fix.take_if(|fix| hosts(fix).is_some()) {
            finding.alternatives.insert(0, Alternative::new(fix));
            (finding.reading, finding.changes) = Default::default();
        }
        for other in &mut finding.alternatives {
            other.hosts.extend(hosts(&other.fix).into_iter().flatten());
        }
    }

    pub fn adds_no_error(&self, fix: String) -> Option<String> {
        let added = self.new_error(&self.original.with_text(&Text::from(&fix)));
        added.is_none().then_some(fix)
    }

    fn new_error(&self, context: &Context) -> Option<Finding> {
        let is_new = |code: &&FindingCode| code.rule().is_fatal && !self.errors.contains(code);
        let mut findings =
            FindingCode::ALL.iter().filter(is_new).filter_map(|&it| find(it, context));
        findings.find(|finding| finding.severity == Severity::Error)
    }
}

/// What one rule finds on its own, with no other finding to go by.
fn find(code: FindingCode, context: &Context) -> Option<Finding> {
    let mut report = Report::new(context, code, &[]);
    if code.rule().applies_to(context) {
        code.rule().scan(context, &mut report);
    }
    report.finish()
}

/// Whether the parts after the last change, and after `reached`, are of the kinds that they were.
fn keeps_other_parts(old: &Split, new: &Split, reached: usize) -> bool {
    let tail = old.text.len() - changed(old.text, new.text)[0].end.max(reached);
    let kinds_after = |url: &Split| -> Vec<UrlPartKind> {
        let later = url.parts().filter(|(_, span)| span.start > url.text.len() - tail);
        later.map(|(part, _)| part.kind).collect()
    };
    let is_one_url = (old.host.is_some() || old.query.is_some()) && !old.text.trim().contains('\n');
    // A fix that mends a delimiter finds more parts in the one that it touched.
    !is_one_url || kinds_after(new).ends_with(&kinds_after(old))
}
