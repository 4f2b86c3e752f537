use super::search::Move;
use crate::document::url::split::{Split, split};
use crate::mishap::characters::UnicodeForm;
use crate::mishap::table::Mishap;
use crate::mishap::way::Way;

/// One mishap of a story.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct StoryStep {
    /// What happened.
    pub code: Mishap,
    /// The whole text after it.
    pub after: String,
    /// Unstable: it is for the page.
    pub(crate) manner: Manner,
}

/// What the page says of a step.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Manner {
    pub code: Mishap,
    /// Which of the mishap's ways it was, where the advice differs.
    pub way: Option<&'static str>,
    /// From and to.
    pub charsets: Vec<&'static str>,
}

pub(super) fn describe(expected: &str, moves: Vec<Move>) -> Vec<StoryStep> {
    let mut steps: Vec<StoryStep> = Vec::new();
    for mut one in moves {
        let before = steps.last().map_or(expected, |last| &last.after);
        if one.mishap == Mishap::OtherEncoder {
            one.mishap = what_an_encoder_did(before, &one.after);
        }
        let manner = manner(before, &one);
        // From one old charset to another, the search goes through UTF-8.
        match steps
            .last_mut()
            .filter(|last| last.code == Mishap::Charset && one.mishap == last.code)
        {
            Some(last) if last.manner.charsets[1] == "UTF-8" && manner.charsets[0] == "UTF-8" => {
                (last.after, last.manner.charsets[1]) = (one.after, manner.charsets[1]);
            }
            _ => steps.push(StoryStep { code: one.mishap, after: one.after, manner }),
        }
    }
    steps
}

/// An encoder that changes what a parser reads has done more than respell the text.
fn what_an_encoder_did(before: &str, after: &str) -> Mishap {
    let read = |url: &Split| {
        url.parts()
            .map(|(part, span)| (part, url.decode(part.kind, url.slice(span))))
            .collect::<Vec<_>>()
    };
    let (old, new) = (split(before), split(after));
    // A value on its own may be a form's or not.
    let is_bare =
        |url: &Split| url.scheme.is_none() && url.query.is_none() && !url.text.starts_with('/');
    match () {
        () if is_bare(&old) || read(&old) == read(&new) => Mishap::OtherEncoder,
        () if after.matches('%').count() < before.matches('%').count() => Mishap::Decoded,
        () => Mishap::EncodedAgain,
    }
}

fn manner(before: &str, one: &Move) -> Manner {
    let charsets = match one.way {
        Some(Way::Transcode { from, to, .. }) => vec![from.name(), to.name()],
        Some(Way::Misread { misreading, .. }) => vec!["UTF-8", misreading.name()],
        _ => Vec::new(),
    };
    Manner { code: one.mishap, way: name_of_way(before, one), charsets }
}

fn name_of_way(before: &str, one: &Move) -> Option<&'static str> {
    Some(match one.way.as_ref() {
        None => match before.strip_prefix(&one.after).and_then(|lost| lost.chars().next()) {
            Some('&') => "at-ampersand",
            Some('#') => "at-hash",
            Some(' ') => "at-space",
            _ => return None,
        },
        Some(Way::Append(_)) => "break-added",
        Some(Way::Replace("%", _)) => "doubled",
        Some(Way::SignExtend) => "sign-extended",
        Some(Way::Normalize(UnicodeForm::Composed)) => "composed",
        Some(Way::Encode(_)) if !before.contains('%') => "first-encoding",
        _ => return None,
    })
}
