//! What happened between a text that was sent and the text that arrived.

mod cut;
mod probe;
mod scope;
mod search;
pub mod step;

use search::Search;

use crate::compare::story::step::StoryStep;
use crate::text::change::changed;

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
    search(expected, got, Effort::FULL)
}

/// How far a search goes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Effort {
    most_steps: usize,
    /// How many bytes the mishaps may be done to, for each length of story.
    budget: usize,
}

impl Effort {
    pub const ONE_PART: Self = Self { most_steps: 2, budget: 1 << 17 };
    pub const ACROSS_PARTS: Self = Self { most_steps: 3, budget: 1 << 18 };
    const FULL: Self = Self { most_steps: 3, budget: 12 << 20 };
}

/// Like [`explain`], with a bound.
pub(crate) fn search(expected: &str, got: &str, effort: Effort) -> Option<Vec<StoryStep>> {
    if expected == got || expected.len().max(got.len()) > LONGEST {
        return (expected == got).then(Vec::new);
    }
    // Several steps can reach almost any text that is one slip away, so only one step may explain that.
    let is_slip = changed(expected, got)
        .iter()
        .zip([expected, got])
        .all(|(span, text)| text[span.range()].chars().nth(1).is_none());
    let mut search = Search::new(expected, got, effort.budget);
    let moves =
        (1..=if is_slip { 1 } else { effort.most_steps }).find_map(|length| search.story(length));
    moves.map(|moves| step::describe(expected, moves))
}
