//! What happened between a text that was sent and the text that arrived.

mod cut;
mod probe;
mod scope;
mod search;
pub mod step;

use search::Search;

use crate::codec::decode::decode;
use crate::codec::mode::Mode;
use crate::compare::story::step::StoryStep;
use crate::text::change::{changed, changed_encoded};
use crate::text::span::Span;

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
    let most_steps = if is_slip(expected, got) { 1 } else { effort.most_steps };
    let mut search = Search::new(expected, got, effort.budget);
    let moves = (1..=most_steps).find_map(|length| search.story(length))?;
    Some(step::describe(expected, moves))
}

/// Whether only plain words differ, or one character, as itself or as escapes.
fn is_slip(expected: &str, got: &str) -> bool {
    let cut = |[old, new]: [Span; 2]| [&expected[old.range()], &got[new.range()]];
    let is_single = |text: &str| text.chars().nth(1).is_none();
    let in_characters = cut(changed_encoded(expected, got));
    cut(changed(expected, got)).into_iter().all(is_single)
        || in_characters
            .concat()
            .bytes()
            .all(|byte| byte.is_ascii_alphanumeric() || b" ,.-_".contains(&byte))
        || matches!(in_characters, ["", only] | [only, ""]
            if is_single(&decode(only, Mode::Component).text))
}
