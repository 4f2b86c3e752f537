use super::options::ReadOptions;
use crate::diagnose::{Detail, Finding, FindingCode, Severity, Subject, findings_of_whole};
use crate::guess::{Guess, guess_charsets_with};
use crate::text::{Change, Text, clipped};

/// In bytes: how much ASCII a reading shows before its first other character, and how much in all.
const LONGEST_LEAD: usize = 16;
const LONGEST_READING: usize = 120;

/// The findings, each fix with what it changes.
pub fn findings(text: &Text, subject: Subject, options: &ReadOptions) -> Vec<Finding> {
    let mut findings = match subject {
        Subject::Plain => findings_of_whole(text, subject, &options.choices(), Detail::Changes),
        Subject::Encoded => options.findings(text, usize::MAX),
    };
    let change = |fix: &str| Change::between(text.as_str(), fix);
    for finding in &mut findings {
        // The page reads the text in that charset, so nothing fails there.
        if finding.root() == FindingCode::LegacyCharset {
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

/// How a text reads in each likely charset. The readings differ only from their first word that is
/// not ASCII, so each is cut to a stretch that starts there.
pub fn readings(text: &str, options: &ReadOptions) -> Vec<Guess> {
    let shorten = |guess: Guess| {
        let first = guess.text.find(|c| !matches!(c, ' '..='~')).unwrap_or(0);
        let word = guess.text[..first]
            .trim_end_matches(|c: char| c.is_ascii_alphanumeric() || "_=".contains(c));
        let start = if first < LONGEST_LEAD { 0 } else { word.len().max(first - LONGEST_LEAD) };
        let text =
            [if start > 0 { "…" } else { "" }, &clipped(&guess.text[start..], LONGEST_READING)]
                .concat();
        Guess { text, ..guess }
    };
    guess_charsets_with(text, &options.choices().hints()).into_iter().map(shorten).collect()
}
