//! One URL on its way to working, with the way back from each stretch to what was typed.

use super::{Mend, Question, UrlOptions};
use crate::diagnose::Finding;
use crate::document::{Mark, browser};
use crate::text::{Span, Splice, spliced};

/// No one flips more by hand, and a huge text would otherwise have millions.
const MOST_QUESTIONS: usize = 1000;

pub(super) struct Draft<'a> {
    pub text: String,
    pub mends: Vec<Mend>,
    /// Their `written` spans are not filled in yet.
    pub questions: Vec<Question>,
    /// Those that escaping may hide, with their places in the input.
    pub doubts: Vec<Finding>,
    pub options: &'a UrlOptions,
    /// Where the URL stands in the input.
    pub typed: Span,
    /// For each step so far: where its changes stood before it, and where after it.
    steps: Vec<Vec<[Span; 2]>>,
}

impl<'a> Draft<'a> {
    pub fn new(input: &str, typed: Span, options: &'a UrlOptions) -> Self {
        let (mends, questions, doubts, steps) = Default::default();
        Self {
            text: input[typed.range()].to_owned(),
            mends,
            questions,
            doubts,
            options,
            typed,
            steps,
        }
    }

    /// Makes a mend, but not inside the user's marks, and not if a browser would then go to another
    /// host. Says whether anything changed.
    pub fn mend(&mut self, mend: Mend, mut splices: Vec<Splice>) -> bool {
        splices.retain(|splice| !self.is_marked(splice.span));
        let is_made = !splices.is_empty()
            && browser::changed_host(&self.text, &spliced(&self.text, &splices)).is_none();
        if is_made {
            self.force(Some(mend), &splices);
        }
        is_made
    }

    /// Makes changes that the user has asked for.
    pub fn force(&mut self, mend: Option<Mend>, splices: &[Splice]) {
        let (mut old_end, mut new_end) = (0, 0);
        let changes = splices.iter().map(|Splice { span, replacement }| {
            let start = new_end + span.start - old_end;
            (old_end, new_end) = (span.end, start + replacement.len());
            [*span, Span::new(start, new_end)]
        });
        self.steps.push(changes.collect());
        self.text = spliced(&self.text, splices);
        self.mends.extend(mend.filter(|_| !splices.is_empty()));
    }

    /// Records that `span` of the text as it is now could be written in two ways.
    pub fn ask(&mut self, span: Span, mend: Mend, is_made: bool, is_sure: bool) {
        if self.questions.len() < MOST_QUESTIONS && !self.is_marked(span) {
            let typed = self.to_typed(span);
            self.questions.push(Question { typed, written: typed, mend, is_made, is_sure });
        }
    }

    pub fn is_marked(&self, span: Span) -> bool {
        !self.options.marks.all().is_empty() && !self.marks_in(span).is_empty()
    }

    /// The user's marks that touch `span`, with their places in the text as it is now.
    pub fn marks_in(&self, span: Span) -> Vec<Mark> {
        let marks = self.options.marks.touching(self.to_typed(span)).iter();
        marks.map(|it| Mark { span: self.to_written(it.span.clipped(self.typed)), ..*it }).collect()
    }

    pub fn whole(&self) -> Span {
        Span::new(0, self.text.len())
    }

    /// From the text as it is now to the input.
    pub fn to_typed(&self, span: Span) -> Span {
        let span = self.steps.iter().rfold(span, |span, changes| moved(span, changes, 1, 0));
        span.shifted(self.typed.start)
    }

    /// From the input to the text as it is now.
    pub fn to_written(&self, span: Span) -> Span {
        let span = Span::new(span.start - self.typed.start, span.end - self.typed.start);
        self.steps.iter().fold(span, |span, changes| moved(span, changes, 0, 1))
    }
}

/// Carries `span` from one side of some changes to the other. It takes in all of a change that it
/// touches, but not an insertion at its edge.
fn moved(span: Span, changes: &[[Span; 2]], from: usize, to: usize) -> Span {
    let carry = |offset: usize, is_start: bool| {
        let passed = changes.partition_point(|change| {
            let Span { start, end } = change[from];
            end < offset || end == offset && (is_start || start < end)
        });
        match changes.get(passed).filter(|change| change[from].start < offset) {
            Some(change) if is_start => change[to].start,
            Some(change) => change[to].end,
            None => {
                changes[..passed].last().map_or(offset, |it| it[to].end + offset - it[from].end)
            }
        }
    };
    let start = carry(span.start, true);
    Span::new(start, carry(span.end, false).max(start))
}
