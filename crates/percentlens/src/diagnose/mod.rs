//! Names what went wrong with a text, points at it, and offers the repair.

mod clean;

mod context;
pub(crate) mod fields;
pub(crate) mod finding;

pub(crate) mod mend;
mod report;
mod rewrite;
mod rule;
mod rules;
pub(crate) mod signed;
pub(crate) mod subject;
mod vet;
mod view;

pub use crate::document::signs::plus_values::PlusValue;
pub use finding::{Alternative, Evidence, Finding, Severity};
pub use rules::FindingCode;
pub use subject::Subject;

use crate::charset::Charset;
use crate::diagnose::fields::findings_in;
use crate::document::{Carrier, Choices, Document, Syntax};
use crate::text::Text;
use context::Context;
pub(crate) use context::Detail;
use mend::Mend;
use report::Report;
use vet::Vet;

/// Each fix and reading is a copy of the input. Once they fill this many bytes, no more are made.
const COPY_BUDGET: usize = 128 << 20;

/// One finding for each kind of fault in `text`, most useful first. In a command, a message, a
/// header or a log, only the URLs and encoded values are looked at.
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
    let (text, choices) = (text.into(), Choices::in_charset(Some(charset)));
    match subject {
        Subject::Plain => findings_of_whole(&text, subject, &choices, Detail::Fixes),
        Subject::Encoded => findings_of(&Document::read_with(&text, &choices), Detail::Fixes),
    }
}

/// The findings of a document that is about to be decoded.
pub(crate) fn findings_of(document: &Document, detail: Detail) -> Vec<Finding> {
    let Document { text, choices, .. } = document;
    // A field cannot hold a lone surrogate, and no other finding has a fix until that is gone.
    if text.lone_surrogates().next().is_some() {
        return findings_of_whole(text, Subject::Encoded, choices, detail);
    }
    let mut findings = match document.carrier {
        // The line breaks are part of what is wrong.
        Carrier::Wrapped => findings_of_whole(text, Subject::Encoded, choices, detail),
        _ => findings_in(text, &document.fields().collect::<Vec<_>>(), choices, detail),
    };
    // Each fix has passed in its own field. If the whole is then read as something else, it must pass as that too.
    let errors = error_codes(&findings);
    for finding in &mut findings {
        let is_new = |after: &Finding| {
            after.code == finding.code
                || after.severity == Severity::Error && !errors.contains(&after.code)
        };
        let fails = |fix: &mut String| {
            let text = Text::from(&*fix);
            let again = Document::read_with(&text, choices);
            again.carrier != document.carrier
                && findings_of(&again, Detail::Codes).iter().any(is_new)
        };
        if finding.fix.take_if(fails).is_some() {
            (finding.reading, finding.alternatives, finding.changes) = Default::default();
        }
    }
    findings
}

/// The findings of a text that is taken as one URL or value, whatever it looks like.
pub(crate) fn findings_of_whole(
    text: &Text,
    subject: Subject,
    choices: &Choices,
    detail: Detail,
) -> Vec<Finding> {
    let level = Syntax::Url.level(text.as_str(), choices);
    run_rules(&Context::new(text, level, subject, Syntax::Url, detail))
}

fn run_rules(context: &Context) -> Vec<Finding> {
    if context.detail == Detail::Alarms && clean::is_clean(context) {
        return Vec::new();
    }
    let has_lone_surrogates = context.text.lone_surrogates().next().is_some();
    let (mut findings, mut copied) = (Vec::new(), 0);
    for &code in FindingCode::ALL.iter().filter(|code| code.rule().applies_to(context)) {
        let (rule, mut report) = (code.rule(), Report::new(context, code, &findings));
        // A `String` cannot carry a lone surrogate, so any other fix would replace it silently.
        if copied > COPY_BUDGET || has_lone_surrogates && code != FindingCode::LoneSurrogate {
            report.withhold_fix();
        }
        rule.scan(context, &mut report);
        let Some(finding) = report.finish().filter(|it| !is_masked(it, &findings)) else {
            continue;
        };
        debug_assert!(rule.is_fatal || finding.severity != Severity::Error);
        let copies = finding.alternatives.len() + 1 + usize::from(rule.has_reading);
        copied += copies * finding.fix.as_ref().map_or(0, String::len);
        findings.push(finding);
    }
    sort(&mut findings);
    let vet = Vet { original: context, errors: error_codes(&findings) };
    findings.iter_mut().for_each(|finding| complete(finding, &vet));
    findings
}

fn error_codes(findings: &[Finding]) -> Vec<FindingCode> {
    findings.iter().filter(|it| it.severity == Severity::Error).map(|it| it.code).collect()
}

/// Whether an earlier finding hides this one. A problem of the decoder is never hidden, and an
/// error is hidden only by another error.
fn is_masked(finding: &Finding, earlier: &[Finding]) -> bool {
    let can_mask = |other: &&Finding| {
        other.root().rule().masks
            && (other.severity == Severity::Error || finding.severity != Severity::Error)
    };
    let is_covered = |&place| earlier.iter().filter(can_mask).any(|mask| mask.covers(place));
    !finding.code.rule().is_for_problem && finding.places.iter().all(is_covered)
}

/// Keeps the fixes that pass, and adds what follows from them.
fn complete(finding: &mut Finding, vet: &Vet) {
    finding.explains = Vec::new();
    let Some(offered) = finding.fix.take() else { return finding.alternatives.clear() };
    let (rule, context) = (finding.code.rule(), vet.original);
    let mut with_remnant = None;
    finding.fix = vet.passed(finding, offered.clone(), &mut with_remnant);
    if finding.fix.as_ref() != Some(&offered) {
        (finding.changes, finding.edits) = Default::default();
    }
    for other in std::mem::take(&mut finding.alternatives) {
        let fix = match finding.code {
            // These alternatives take off only some of the layers, so the finding is meant to remain.
            FindingCode::DoubleEncoded => vet.adds_no_error(other.fix),
            _ => vet.passed(finding, other.fix, &mut None),
        };
        let is_new = |fix: &String| {
            finding.fix.as_ref().is_some_and(|first| first != fix)
                && finding.alternatives.iter().all(|known| known.fix != *fix)
        };
        if let Some(fix) = fix.filter(is_new) {
            finding.alternatives.push(Alternative { fix, ..other });
        }
    }
    vet.leave_other_hosts_to_user(finding);
    let Some(fix) = &finding.fix else { return };
    finding.breaks_signature = signed::is_signed(fix);
    if rule.has_reading && finding.reading.is_none() {
        finding.reading = Some(context.decode(with_remnant.as_ref().unwrap_or(fix)));
    }
}

/// By severity. An explained problem sorts with its cause, whose code comes earlier.
fn sort(findings: &mut [Finding]) {
    findings.sort_by_cached_key(|it| {
        (it.severity as usize) << 16 | (it.root() as usize) << 8 | it.code as usize
    });
}
