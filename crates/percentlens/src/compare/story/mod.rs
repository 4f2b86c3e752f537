//! What happened between a text that was sent and the text that arrived.

mod search;

use search::Search;

use crate::codec::{Mode, decode};
use crate::document::Level;
use crate::mishap::table::Mishap;
use crate::text::{Span, changed, changed_encoded, differs_in_words};

/// A longer text is not searched.
const LONGEST: usize = 1 << 20;

/// One mishap of a story.
#[apply(record)]
pub struct StoryStep {
    /// What happened.
    pub code: Mishap,
    /// The whole text after it.
    pub after: String,
}

/// The shortest sequence of up to three mishaps that turns `expected` into exactly `got`, each done
/// to the whole text or to parts of it. It is empty for equal texts. Steps that give the same
/// text in either order may come in either order.
///
/// `None` means that none was found. The search is bounded, so a long text may still have one.
///
/// ```
/// use percentlens::explain::{Mishap, explain};
///
/// let steps = explain("?q=caf%C3%A9&p=2", "?q=caf%25C3%25A9&amp;p=2").unwrap();
/// assert_eq!((steps[0].code, &*steps[0].after), (Mishap::EncodedAgain, "?q=caf%25C3%25A9&p=2"));
/// assert_eq!(steps[1].code, Mishap::HtmlEscaped);
///
/// assert_eq!(explain("?page=1", "?page=2"), None);
/// ```
pub fn explain(expected: &str, got: &str) -> Option<Vec<StoryStep>> {
    if expected == got || expected.len().max(got.len()) > LONGEST {
        return (expected == got).then(Vec::new);
    }
    // Several steps can reach almost any text that is one slip away, so only one step may explain that.
    let most_steps = if is_slip(expected, got) { 1 } else { 3 };
    let mut steps: Vec<StoryStep> = Vec::new();
    for StoryStep { code, after } in Search::new(expected, got).shortest(most_steps)? {
        // From one old charset to another, the search goes through UTF-8.
        steps.pop_if(|last| last.code == Mishap::Charset && code == last.code);
        let before = steps.last().map_or(expected, |last| &last.after);
        let code =
            if code == Mishap::OtherEncoder { what_an_encoder_did(before, &after) } else { code };
        steps.push(StoryStep { code, after });
    }
    Some(steps)
}

/// Whether only plain words differ, or one character, as itself or as escapes.
fn is_slip(expected: &str, got: &str) -> bool {
    let cut = |[old, new]: [Span; 2]| [&expected[old.range()], &got[new.range()]];
    let is_single = |text: &str| text.chars().nth(1).is_none();
    cut(changed(expected, got)).into_iter().all(is_single)
        || differs_in_words(expected, got)
        || matches!(cut(changed_encoded(expected, got)), ["", only] | [only, ""]
            if is_single(&decode(only, Mode::Component).text))
}

/// An encoder that changes what a parser reads has done more than respell the text.
fn what_an_encoder_did(before: &str, after: &str) -> Mishap {
    let (old, new) = (Level::of(before), Level::of(after));
    let read =
        |url: &Level| Vec::from_iter(url.nodes().map(|it| (it.address, it.decoded().to_owned())));
    // A value on its own may be a form's or not.
    let is_bare = old.scheme.is_none() && old.query.is_none() && !before.starts_with('/');
    match () {
        () if is_bare || read(&old) == read(&new) => Mishap::OtherEncoder,
        () if after.matches('%').count() < before.matches('%').count() => Mishap::Decoded,
        () => Mishap::EncodedAgain,
    }
}
