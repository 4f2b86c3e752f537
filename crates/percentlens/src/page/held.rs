//! The page asks many questions about one text. Its document is held here between them, so the text
//! is read once, and so are each part's charset and the findings.

use std::cell::{Cell, OnceCell};

use super::options::ReadOptions;
use crate::diagnose::{Detail, Finding, findings_of};
use crate::document::{Choices, Document};
use crate::text::Text;

type Judged<'a> = (Document<'a>, OnceCell<Vec<Finding>>);

self_cell::self_cell!(
    struct Held {
        owner: (Text<'static>, Choices),
        #[not_covariant]
        dependent: Judged,
    }
);

thread_local!(static HELD: Cell<Option<Held>> = const { Cell::new(None) });

impl ReadOptions {
    /// Gives `work` the document of `text`, as read with these options.
    pub(super) fn read<R>(&self, text: &str, work: impl FnOnce(&Document) -> R) -> R {
        with_held(&text.into(), self.choices(), |(document, _)| work(document))
    }

    /// The first `count` findings of `text`, which is about to be decoded.
    pub(super) fn findings(&self, text: &Text, count: usize) -> Vec<Finding> {
        with_held(text, self.choices(), |(document, findings)| {
            let findings = findings.get_or_init(|| findings_of(document, Detail::Changes));
            findings.iter().take(count).cloned().collect()
        })
    }
}

fn with_held<R>(text: &Text, choices: Choices, work: impl FnOnce(&Judged) -> R) -> R {
    let is_same = |held: &Held| held.borrow_owner().0 == *text && held.borrow_owner().1 == choices;
    let held = HELD.take().filter(is_same).unwrap_or_else(|| {
        Held::new((text.to_static(), choices), |(text, choices)| {
            (Document::read_with(text, choices), OnceCell::new())
        })
    });
    let result = held.with_dependent(|_, judged| work(judged));
    HELD.set(Some(held));
    result
}
