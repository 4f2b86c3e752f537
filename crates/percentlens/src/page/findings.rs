use crate::diagnose::options::DiagnoseOptions;
use crate::diagnose::{Finding, FindingCode, Severity, Subject, diagnose_with};
use crate::text::change::Change;
use crate::text::input::Text;

/// The findings, each fix with what it changes.
pub fn findings(text: &Text, subject: Subject, options: &DiagnoseOptions) -> Vec<Finding> {
    let mut findings = diagnose_with(text, subject, options);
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
