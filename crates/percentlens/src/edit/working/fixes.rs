//! What the findings have to say about a URL that is being made to work.

use super::{Mend, UrlOptions};
use crate::charset::Charset;
use crate::diagnose::options::DiagnoseOptions;
use crate::diagnose::{Evidence, Finding, FindingCode as Code, Severity, findings_of_url};
use crate::guess::parts::binary_spans;

/// The findings that leave no doubt about what was meant, and what each counts as.
const SURE: [(Code, Mend); 12] = [
    (Code::QuotedPrintable, Mend::Mail),
    (Code::ShellEscaped, Mend::Shell),
    (Code::JsonEscaped, Mend::Json),
    (Code::HtmlEscaped, Mend::Html),
    (Code::SpacedEscapes, Mend::Escapes),
    (Code::DoubledPercent, Mend::Escapes),
    (Code::BadHex, Mend::Escapes),
    (Code::PercentU, Mend::Escapes),
    (Code::Cesu8, Mend::Escapes),
    (Code::Ipv6Brackets, Mend::Escapes),
    (Code::FragmentCut, Mend::Colour),
    (Code::PlusAsSpace, Mend::Plus),
];

/// The errors and warnings that no other finding explains.
fn alarms(text: &str, options: &UrlOptions) -> Vec<Finding> {
    let mut findings = findings_of_url(text, &DiagnoseOptions::default());
    // In a chosen charset, the query's bytes are as they should be.
    let is_chosen = |finding: &Finding| {
        finding.code == Code::LegacyCharset && options.charset != Charset::UTF_8
    };
    findings
        .retain(|it| it.severity != Severity::Note && it.explained_by.is_none() && !is_chosen(it));
    findings
}

/// `text` with the sure fixes made, and whether what looks like a stray `%` in it may be something
/// else: the remains of an escape, or a byte of a hash.
pub(super) fn with_sure_fixes(
    mut text: String,
    options: &UrlOptions,
    mends: &mut Vec<Mend>,
) -> (String, bool) {
    let mut left = alarms(&text, options);
    for _ in 0..SURE.len() {
        let sure = |finding: &Finding| {
            let (_, mend) = SURE.iter().find(|(code, _)| *code == finding.code)?;
            let is_sure = finding.alternatives.is_empty() && !options.reversed.contains(mend);
            Some((finding.fix.clone().filter(|_| is_sure)?, *mend))
        };
        let Some((fix, mend)) = left.iter().find_map(sure) else { break };
        mends.push(mend);
        text = fix;
        left = alarms(&text, options);
    }
    let is_damage = |finding: &Finding| {
        let is_percent_sign =
            matches!(finding.evidence, Evidence::Bytes { percent_sign: true, .. });
        finding.severity == Severity::Error
            && !is_percent_sign
            && !matches!(
                finding.code,
                Code::BadEscape | Code::UnescapedUserinfo | Code::LegacyCharset
            )
    };
    let has_other_signs = left.iter().any(is_damage) || !binary_spans(&text).is_empty();
    (text, has_other_signs)
}

/// `working` with the fixes that the user has asked for, and the doubts that are then left.
pub(super) fn with_doubts(mut working: String, options: &UrlOptions) -> (String, Vec<Finding>) {
    let mut doubts = alarms(&working, options);
    for code in &options.fixed {
        if let Some(fix) =
            doubts.iter().find(|doubt| doubt.code == *code).and_then(|doubt| doubt.fix.clone())
        {
            doubts = alarms(&fix, options);
            working = fix;
        }
    }
    // The user has settled these.
    doubts.retain(|doubt| {
        !SURE.iter().any(|(code, mend)| *code == doubt.code && options.reversed.contains(mend))
    });
    (working, doubts)
}
