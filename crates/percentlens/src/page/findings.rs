use super::options::ReadOptions;
use crate::diagnose::{Detail, Finding, FindingCode, Severity, Subject, findings_of_whole};
use crate::text::{Change, Text};

/// The findings, each fix with what it changes.
pub fn findings(text: &Text, subject: Subject, options: &ReadOptions) -> Vec<Finding> {
    let mut findings = match subject {
        Subject::Plain => findings_of_whole(text, subject, &options.choices(), Detail::Changes),
        Subject::Encoded => options.findings(text, usize::MAX),
    };
    let change = |fix: &str| Change::between(text.as_str(), fix);
    for finding in &mut findings {
        // The page reads the text in that charset, so nothing fails there.
        if finding.explained_by.unwrap_or(finding.code) == FindingCode::LegacyCharset {
            finding.severity = finding.severity.max(Severity::Warning);
        }
        if finding.changes.is_empty() {
            finding.changes.extend(finding.fix.as_deref().map(change));
        }
        for other in &mut finding.alternatives {
            other.change = Some(change(&other.fix));
        }
    }
    findings
}
