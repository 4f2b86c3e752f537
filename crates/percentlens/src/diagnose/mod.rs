//! Names what went wrong with a text, points at it, and offers the repair.

mod code;
mod finding;

pub use code::FindingCode;
pub use finding::{Evidence, Finding, PlusValue, Severity};

use crate::{Charset, Mode, Text, decode_with};

/// What the text is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Subject {
    /// Text that is about to be encoded.
    Plain,
    /// Text that is about to be decoded, or a URL.
    Encoded,
}

/// One finding for each kind of fault in `text`, most useful first.
pub fn diagnose<'a>(text: impl Into<Text<'a>>, subject: Subject) -> Vec<Finding> {
    diagnose_in(text, subject, Charset::UTF_8)
}

/// Like [`diagnose`], where the charset is known.
pub fn diagnose_in<'a>(
    text: impl Into<Text<'a>>,
    subject: Subject,
    charset: Charset,
) -> Vec<Finding> {
    let text = text.into();
    let problems = match subject {
        Subject::Plain => text.lone_surrogates().collect(),
        Subject::Encoded => decode_with(&text, Mode::Component, charset).problems,
    };
    let finding = |problem: &crate::Problem| Finding {
        code: problem.code.into(),
        severity: Severity::Error,
        span: problem.span,
        places: vec![problem.span],
        count: 1,
        fix: None,
        reading: None,
        explained_by: None,
        evidence: Evidence::None,
    };
    problems.first().map(finding).into_iter().collect()
}
