//! Names what went wrong with a text, points at it, and offers the repair.

mod code;
mod context;
mod finding;
mod kinds;
mod options;
mod report;
mod rules;
mod subject;
pub(crate) mod units;
mod view;

pub use code::FindingCode;
pub use finding::{Alternative, Change, Evidence, Finding, PlusValue, Severity};
pub use options::DiagnoseOptions;
pub(crate) use rules::legacy_charset::parts::{LegacyWord, guesses, legacy_words};
pub(crate) use rules::line_wrapped::is_wrapped;
pub use subject::Subject;

use crate::{Charset, Text};
use context::Context;
use report::{Cause, Report};
use rules::{RULES, Rule};

/// A repair can uncover another fault of its kind, as in text that was garbled twice.
const MOST_REPAIR_PASSES: usize = 6;
/// Each fix and reading is a copy of the input. Once they fill this many bytes, no more are made.
const COPY_BUDGET: usize = 128 << 20;

/// One finding for each kind of fault in `text`, most useful first.
///
/// ```
/// use percentlens::diagnose::{FindingCode, Subject, diagnose};
///
/// let findings = diagnose("Cami%F3n", Subject::Encoded);
/// assert_eq!(findings[0].code, FindingCode::LegacyCharset);
/// assert_eq!(findings[0].reading.as_deref(), Some("Camión"));
/// assert_eq!(findings[0].fix.as_deref(), Some("Cami%C3%B3n"));
/// // What the decoder trips on comes after its cause.
/// assert_eq!(findings[1].explained_by, Some(FindingCode::LegacyCharset));
///
/// assert!(diagnose("/search?q=red+shoes", Subject::Encoded).is_empty());
/// ```
pub fn diagnose<'a>(text: impl Into<Text<'a>>, subject: Subject) -> Vec<Finding> {
    diagnose_in(text, subject, Charset::UTF_8)
}

/// Like [`diagnose`], where the charset is known: escapes are read in it and fixes written in it.
///
/// ```
/// use percentlens::Charset;
/// use percentlens::diagnose::{FindingCode, Subject, diagnose_in};
///
/// let latin = Charset::for_label("latin1").unwrap();
/// assert!(diagnose_in("Cami%F3n", Subject::Encoded, latin).is_empty());
/// assert_eq!(diagnose_in("東京", Subject::Plain, latin)[0].code, FindingCode::Unmappable);
/// ```
pub fn diagnose_in<'a>(
    text: impl Into<Text<'a>>,
    subject: Subject,
    charset: Charset,
) -> Vec<Finding> {
    diagnose_with(text, subject, &DiagnoseOptions { charset, ..Default::default() })
}

/// Like [`diagnose`], with options. It is for the page, and is unstable.
#[doc(hidden)]
pub fn diagnose_with<'a>(
    text: impl Into<Text<'a>>,
    subject: Subject,
    options: &DiagnoseOptions,
) -> Vec<Finding> {
    run_rules(&Context::new(&text.into(), subject, *options))
}

fn run_rules(context: &Context) -> Vec<Finding> {
    let has_lone_surrogates = context.text.lone_surrogates().next().is_some();
    let mut findings: Vec<Finding> = Vec::new();
    let mut causes: Vec<Cause> = Vec::new();
    let mut copied = 0;
    for rule in RULES.iter().filter(|rule| rule.applies_to(context)) {
        let mut report = Report::new(context.input, rule.code, &causes);
        // A `String` cannot carry a lone surrogate, so any other fix would replace it silently.
        if context.options.skips_fixes
            || copied > COPY_BUDGET
            || has_lone_surrogates && rule.code != FindingCode::LoneSurrogate
        {
            report.withhold_fix();
        }
        (rule.scan)(context, &mut report);
        let Some((mut finding, cause)) = report.finish() else { continue };
        causes.push(cause);
        finding.fix = finding.fix.and_then(|fix| settle(rule, context, fix));
        if rule.has_reading && finding.reading.is_none() {
            finding.reading = finding.fix.as_deref().map(|fix| context.decode(fix));
        }
        copied +=
            [&finding.fix, &finding.reading].into_iter().flatten().map(String::len).sum::<usize>();
        let place = findings.iter().take_while(|other| rank(other) <= rank(&finding)).count();
        findings.insert(place, finding);
    }
    findings
}

/// Repairs again until the rule finds nothing, so that a fix always removes its finding.
fn settle(rule: &Rule, original: &Context, mut fix: String) -> Option<String> {
    for _ in 0..MOST_REPAIR_PASSES {
        let text = Text::from(&fix);
        let context = Context::new(&text, original.subject, original.options);
        let mut report = Report::new(context.input, rule.code, &[]);
        (rule.scan)(&context, &mut report);
        match report.finish() {
            Some((finding, _)) => fix = finding.fix?,
            None => return Some(fix),
        }
    }
    None
}

/// An explained problem sorts with its cause, which was found earlier and so stays ahead.
fn rank(finding: &Finding) -> (Severity, u8) {
    (finding.severity, finding.explained_by.unwrap_or(finding.code) as u8)
}
