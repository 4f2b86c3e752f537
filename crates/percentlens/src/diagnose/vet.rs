//! What every fix must pass, whichever rule made it: it removes its finding, adds no error, and
//! leaves the other parts of the URL as they were read.

use super::code::FindingCode;
use super::context::Context;
use super::finding::{Finding, Severity};
use super::options::DiagnoseOptions;
use super::rules::{RULES, Rule};
use crate::document::url::browser;
use crate::document::url::part::UrlPartKind;
use crate::document::url::split::split;
use crate::text::change::changed;
use crate::text::input::Text;

/// A repair can uncover another fault, as in text that was garbled twice.
const MOST_PASSES: usize = 6;

pub(super) struct Vet<'a, 'c> {
    pub original: &'a Context<'c>,
    /// The errors that the input has.
    pub errors: Vec<FindingCode>,
}

impl Vet<'_, '_> {
    /// Goes on with the fix of whatever it uncovers, until it passes.
    pub fn passed(&self, finding: &Finding, mut fix: String) -> Option<String> {
        let rule = &RULES[finding.code as usize];
        let reached = finding.places.last().map_or(0, |place| place.end);
        let Context { input, subject, options, .. } = *self.original;
        for _ in 0..MOST_PASSES {
            let text = Text::from(&fix);
            let context =
                Context::new(&text, subject, DiagnoseOptions { shows_changes: false, ..options });
            match rule.find(&context).or_else(|| self.new_error(&context)) {
                Some(uncovered) => fix = uncovered.fix?,
                None => {
                    let is_kept =
                        keeps_other_parts(input, &fix, reached) && keeps_password_host(input, &fix);
                    return (context.is_plain() || is_kept).then_some(fix);
                }
            }
        }
        None
    }

    pub fn adds_no_error(&self, fix: String) -> Option<String> {
        let Context { subject, options, .. } = *self.original;
        let added = self.new_error(&Context::new(&Text::from(&fix), subject, options));
        added.is_none().then_some(fix)
    }

    fn new_error(&self, context: &Context) -> Option<Finding> {
        let is_new = |rule: &&Rule| rule.is_fatal && !self.errors.contains(&rule.code);
        let mut findings = RULES.iter().filter(is_new).filter_map(|rule| rule.find(context));
        findings.find(|finding| finding.severity == Severity::Error)
    }
}

/// A password that a browser would send to one host must not go to another.
fn keeps_password_host(input: &str, fix: &str) -> bool {
    let host = |text: &str| {
        let href = browser::href(text).ok()?;
        let url = split(&href);
        url.password
            .and(url.host)
            .filter(|_| url.is_special())
            .map(|host| url.slice(host).to_owned())
    };
    split(input).password.is_none()
        || host(input).is_none_or(|old| host(fix).is_none_or(|new| new == old))
}

/// Whether the parts after the last change, and after `reached`, are of the kinds that they were.
fn keeps_other_parts(input: &str, fix: &str, reached: usize) -> bool {
    let tail = input.len() - changed(input, fix)[0].end.max(reached);
    let kinds_after = |text: &str| -> Vec<UrlPartKind> {
        split(text)
            .parts()
            .filter(|(_, span)| span.start > text.len() - tail)
            .map(|(part, _)| part.kind)
            .collect()
    };
    let url = split(input);
    let is_one_url = (url.host.is_some() || url.query.is_some()) && !input.trim().contains('\n');
    // A fix that mends a delimiter finds more parts in the one that it touched.
    !is_one_url || kinds_after(fix).ends_with(&kinds_after(input))
}
