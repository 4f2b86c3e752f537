//! What happened between a text that was sent and the text that arrived.

mod cut;
mod probe;
mod scope;
mod search;
pub mod step;

use search::Search;

use crate::compare::story::step::StoryStep;

/// A longer text is not searched.
const LONGEST: usize = 1 << 20;

/// The shortest sequence of up to three mishaps that turns `expected` into exactly `got`, each done
/// to the whole text or to parts of it. It is empty for equal texts.
///
/// `None` means that none was found. The search is bounded, so a long text may still have one.
///
/// ```
/// use percentlens::explain::{Mishap, explain};
///
/// let steps = explain("?q=caf%C3%A9&p=2", "?q=caf%25C3%25A9&amp;p=2").unwrap();
/// assert_eq!((steps[0].code, &*steps[0].after), (Mishap::HtmlEscaped, "?q=caf%C3%A9&amp;p=2"));
/// assert_eq!(steps[1].code, Mishap::EncodedAgain);
///
/// assert_eq!(explain("?page=1", "?page=2"), None);
/// ```
pub fn explain(expected: &str, got: &str) -> Option<Vec<StoryStep>> {
    search(expected, got, Effort::FULL).steps
}

/// How far a search goes.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    most_steps: usize,
    /// How many bytes the mishaps may be done to, for each length of story.
    budget: usize,
}

impl Effort {
    /// What fits between two keystrokes.
    pub const QUICK: Self = Self { most_steps: 1, budget: 1 << 20 };
    pub(crate) const ONE_PART: Self = Self { most_steps: 2, budget: 1 << 16 };
    /// That of [`explain`].
    pub const FULL: Self = Self { most_steps: 3, budget: 12 << 20 };
}

/// The outcome of a search.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Story {
    /// `None` if none was found.
    pub steps: Option<Vec<StoryStep>>,
    /// Whether the search ran out of its budget without a story.
    pub stopped_early: bool,
}

/// Like [`explain`], with a bound.
pub fn search(expected: &str, got: &str, effort: Effort) -> Story {
    if expected == got || expected.len().max(got.len()) > LONGEST {
        return Story { steps: (expected == got).then(Vec::new), stopped_early: expected != got };
    }
    let mut search = Search::new(expected, got, effort.budget);
    let moves = (1..=effort.most_steps).find_map(|length| search.story(length));
    let stopped_early = moves.is_none() && search.has_stopped;
    Story { steps: moves.map(|moves| step::describe(expected, moves)), stopped_early }
}
