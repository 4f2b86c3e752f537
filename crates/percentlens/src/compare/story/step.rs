use super::search::Move;
use crate::codec::decode::decode;
use crate::codec::mode::Mode;
use crate::document::url::split::split;
use crate::mishap::characters::UnicodeForm;
use crate::mishap::table::Mishap;
use crate::mishap::way::Way;
use crate::runtimes::fit::{Fit, fit_of_values};
use crate::text::span::Span;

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
    /// The names of the parameters that it was done to. None, if it was the whole text or its path.
    pub parameters: Vec<String>,
    /// Which of the mishap's ways it was, where the advice differs.
    pub way: Option<&'static str>,
    /// From and to.
    pub charsets: Vec<&'static str>,
    /// The encoders that fit, before and after.
    pub fits: Vec<Option<Fit>>,
}

pub(super) fn describe(expected: &str, moves: Vec<Move>) -> Vec<StoryStep> {
    let mut steps: Vec<StoryStep> = Vec::new();
    for one in moves {
        let before = steps.last().map_or(expected, |last| &last.after);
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

fn manner(before: &str, one: &Move) -> Manner {
    let url = split(before);
    let changes = |span: &Span| {
        one.way
            .as_ref()
            .and_then(|way| way.apply(url.slice(*span)))
            .is_none_or(|it| it != url.slice(*span))
    };
    let changed: Vec<Span> = one.spans.iter().copied().filter(changes).collect();
    let pairs = url.pairs().filter(|pair| pair.value.is_some_and(|value| changed.contains(&value)));
    let mut parameters: Vec<String> =
        pairs.map(|pair| decode(url.slice(pair.key), Mode::Form).text).collect();
    if parameters.len() < changed.len() {
        parameters.clear();
    }
    let charsets = match one.way {
        Some(Way::Transcode { from, to, .. }) => vec![from.name(), to.name()],
        Some(Way::Misread { misreading, .. }) => vec!["UTF-8", misreading.name()],
        _ => Vec::new(),
    };
    let fits = match &one.way {
        Some(way @ Way::Reencode(..)) => {
            let old: Vec<String> = changed.iter().map(|&span| url.slice(span).to_owned()).collect();
            let new: Vec<String> = old.iter().filter_map(|value| way.apply(value)).collect();
            [old, new]
                .iter()
                .map(|values| fit_of_values(&values.iter().map(String::as_str).collect::<Vec<_>>()))
                .collect()
        }
        _ => Vec::new(),
    };
    Manner { parameters, way: name_of_way(before, one), charsets, fits }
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
        Some(Way::HexCase { .. }) => "hex-case",
        Some(Way::Normalize(UnicodeForm::Composed)) => "composed",
        Some(Way::Encode(_)) if !before.contains('%') => "first-encoding",
        _ => return None,
    })
}
