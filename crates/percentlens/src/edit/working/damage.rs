//! Undoes what mail, HTML, JSON or a shell did to a URL. Only these mends delete typed characters,
//! so they come before anything is escaped, and each needs proof.

use super::Mend;
use super::draft::Draft;
use crate::charset::Charset;
use crate::codec::Mode;
use crate::diagnose::{
    Detail, Evidence, Finding, FindingCode, Severity, Subject, findings_of_whole,
};
use crate::document::{Choices, Level, meant_userinfo, part_bytes};
use crate::text::{Span, Splice, escapes_in, span_in};

/// Each round undoes one kind of damage, which may have hidden another.
const MOST_ROUNDS: usize = 12;

/// The errors and warnings that no other finding explains, without the places in the user's marks.
pub(super) fn alarms(draft: &Draft) -> Vec<Finding> {
    let is_settled = |finding: &Finding| {
        // In a chosen charset, the query's bytes are as they should be.
        finding.code == FindingCode::LegacyCharset && draft.options.charset != Charset::UTF_8
            || finding.code.mend().is_some_and(|mend| draft.options.reversed.contains(&mend))
    };
    let text = &draft.text;
    // Nothing in a user or password is damage, whatever it looks like.
    let login = meant_userinfo(text).map(|userinfo| span_in(text, userinfo.text).range());
    let is_in_login = |span: Span| login.as_ref().is_some_and(|it| it.contains(&span.start));
    let without_excused = |finding: Finding| {
        let is_damage = finding.code.mend().is_some_and(|mend| !mend.is_guessed_by_reader());
        finding.without(text, &|span| draft.is_marked(span) || is_damage && is_in_login(span))
    };
    let findings = findings_of_whole(&text.into(), Subject::Encoded, Choices::NONE, Detail::Edits);
    let alarms = findings.into_iter().filter(|it| it.is_alarm() && !is_settled(it));
    alarms.filter_map(without_excused).collect()
}

/// Gives the alarms that are left.
pub(super) fn undo(draft: &mut Draft) -> Vec<Finding> {
    let mut left = alarms(draft);
    for _ in 0..MOST_ROUNDS {
        if !left.iter().any(|finding| undo_one(draft, finding)) {
            break;
        }
        left = alarms(draft);
    }
    left
}

fn undo_one(draft: &mut Draft, finding: &Finding) -> bool {
    let Some(mend) = finding.code.mend().filter(|mend| !mend.is_guessed_by_reader()) else {
        return false;
    };
    let is_wanted = draft.options.fixed.contains(&finding.code);
    if finding.fix.is_none() || !is_wanted && !is_proven(&draft.text, finding) {
        return false;
    }
    let is_allowed = |edit: &&Splice| is_wanted || !changes_escaped_character(&draft.text, edit);
    let edits: Vec<Splice> = finding.edits.iter().filter(is_allowed).cloned().collect();
    edits.iter().for_each(|edit| draft.ask(edit.span, mend, true, true));
    draft.mend(mend, edits)
}

/// Whether the text cannot be meant as it stands.
fn is_proven(text: &str, finding: &Finding) -> bool {
    // In `?q=what is \u00e9` the escape may be the subject. Only `&amp;` is undone in a sentence.
    let is_sentence = |query: &str| query.replace("% ", "").contains(' ');
    let sentence = Level::of(text).query.filter(|query| is_sentence(&text[query.range()]));
    let is_in_sentence = |edit: &Splice| {
        sentence.is_some_and(|query| edit.span.start >= query.start) && edit.replacement != "&"
    };
    finding.is_proven
        && finding.alternatives.is_empty()
        && !finding.edits.iter().any(is_in_sentence)
}

/// Whoever wrote `%5C%2F` meant a backslash and a slash.
fn changes_escaped_character(text: &str, edit: &Splice) -> bool {
    let old = &text[edit.span.range()];
    escapes_in(old).any(|(_, byte)| byte.is_ascii())
        && part_bytes(old, Mode::Component) != part_bytes(&edit.replacement, Mode::Component)
}

/// Whether a `%` that starts no escape may be something other than a percent sign: the remains of
/// an escape that some damage has broken.
pub(super) fn has_broken_escapes(alarms: &[Finding]) -> bool {
    use FindingCode::{BadEscape, LegacyCharset, UnescapedUserinfo};
    alarms.iter().any(|finding| {
        finding.severity == Severity::Error
            && !matches!(finding.evidence, Evidence::Bytes { percent_sign: true, .. })
            && !matches!(finding.code, BadEscape | UnescapedUserinfo | LegacyCharset)
    })
}

impl Mend {
    /// These are made where the reader is sure, and not from a finding's fix.
    fn is_guessed_by_reader(self) -> bool {
        matches!(self, Self::Password | Self::Signs | Self::Plus)
    }
}
