//! The input with edits made from left to right, and what each did.

use super::finding::Change;
use crate::text::change::widened;
use crate::text::span::Span;

/// How many bytes are shown around an edit, and of it.
const CONTEXT: usize = 24;
const LONGEST_SHOWN: usize = 96;

#[derive(Clone)]
pub(super) struct Rewrite<'a> {
    input: &'a str,
    text: String,
    /// Where the last edit ends.
    copied: Option<usize>,
    /// Where the first edits stand in the input and in `text`. Those that touch are one.
    edits: Vec<[Span; 2]>,
    most_edits: usize,
}

impl<'a> Rewrite<'a> {
    pub fn new(input: &'a str, most_edits: usize) -> Self {
        Self { input, text: String::new(), copied: None, edits: Vec::new(), most_edits }
    }

    pub fn replace(&mut self, span: Span, replacement: &str) {
        self.text.push_str(&self.input[self.copied.unwrap_or(0)..span.start]);
        let made = Span::new(self.text.len(), self.text.len() + replacement.len());
        self.text.push_str(replacement);
        self.copied = Some(span.end);
        let has_room = self.edits.len() < self.most_edits;
        match self.edits.last_mut() {
            Some([old, new]) if old.end == span.start => (old.end, new.end) = (span.end, made.end),
            _ if has_room => self.edits.push([span, made]),
            _ => {}
        }
    }

    /// `None` if nothing was edited.
    pub fn into_text(self) -> Option<String> {
        Some(self.text + &self.input[self.copied?..])
    }

    /// The text, and the edit of each place for as long as they have one.
    pub fn into_text_and_changes(mut self, places: &[Span]) -> Option<(String, Vec<Change>)> {
        let (input, edits) = (self.input, std::mem::take(&mut self.edits));
        let text = self.into_text()?;
        let change = |place: &Span| {
            let first = edits.partition_point(|[old, _]| old.end < place.start);
            let end = edits.partition_point(|[old, _]| old.start <= place.end);
            let (first, last) = (edits[first..end].first()?, edits[end - 1]);
            let [old, new] = [0, 1].map(|side| Span::new(first[side].start, last[side].end));
            Some(Change { now: excerpt(input, old), fixed: excerpt(&text, new) })
        };
        let changes = places.iter().map_while(change).collect();
        Some((text, changes))
    }
}

/// What stands before `span`, in it and after it. `…` marks what is left out.
fn excerpt(text: &str, span: Span) -> [String; 3] {
    let around = widened(text, span, CONTEXT);
    let shown = widened(text, Span::new(span.start, span.start), LONGEST_SHOWN).end.min(span.end);
    let dots = |is_cut| if is_cut { "…" } else { "" };
    [
        [dots(around.start > 0), &text[around.start..span.start]].concat(),
        [&text[span.start..shown], dots(shown < span.end)].concat(),
        [&text[span.end..around.end], dots(around.end < text.len())].concat(),
    ]
}
