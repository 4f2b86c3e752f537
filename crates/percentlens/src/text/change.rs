//! Finds the stretch in which two texts differ.

use super::hex::escape_at;
use super::span::Span;
use super::utf8::is_continuation;

/// The length of a four-byte character's escapes.
const LONGEST_CHARACTER: usize = 12;

/// The most bytes that an excerpt shows of its marked stretch.
const LONGEST_MARKED: usize = 96;
/// How many bytes a change shows on each side.
pub(crate) const MARGIN: usize = 24;

/// A marked stretch with a little of what surrounds it. `…` stands for what is left out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Excerpt {
    pub before: String,
    pub marked: String,
    pub after: String,
}

impl Excerpt {
    pub(crate) fn of(text: &str, span: Span, margin: usize) -> Self {
        let around = widened(text, span, margin);
        let dots = |is_cut| if is_cut { "…" } else { "" };
        Self {
            before: [dots(around.start > 0), &text[around.start..span.start]].concat(),
            marked: clipped(&text[span.range()], LONGEST_MARKED),
            after: [&text[span.end..around.end], dots(around.end < text.len())].concat(),
        }
    }
}

/// One stretch, before and after something changed it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Change {
    /// As it was.
    pub old: Excerpt,
    /// As it is now.
    pub new: Excerpt,
}

impl Change {
    /// From the first difference to the last.
    pub fn between(old: &str, new: &str) -> Self {
        let [removed, added] = changed_encoded(old, new);
        Self { old: Excerpt::of(old, removed, MARGIN), new: Excerpt::of(new, added, MARGIN) }
    }
}

/// Up to `length` bytes of an encoded text, which end with a whole character.
pub fn start_of(text: &str, length: usize) -> &str {
    &text[..widened(text, Span::default(), length).end]
}

/// Like [`start_of`], with `…` if there is more.
pub(crate) fn clipped(text: &str, length: usize) -> String {
    let start = start_of(text, length);
    [start, if start.len() < text.len() { "…" } else { "" }].concat()
}

/// What is left of each text without the common start and end, in whole characters.
pub(crate) fn changed(first: &str, second: &str) -> [Span; 2] {
    changed_between(first, second, |_, _| true)
}

/// Like [`changed`] for encoded text, where `%C3%A9` is one character.
pub(crate) fn changed_encoded(first: &str, second: &str) -> [Span; 2] {
    changed_between(first, second, is_between_characters)
}

/// Whether two encoded texts differ only in plain words, as after a slip of the hand.
pub(crate) fn differs_in_words(first: &str, second: &str) -> bool {
    let [old, new] = changed_encoded(first, second);
    let mut bytes = first[old.range()].bytes().chain(second[new.range()].bytes());
    bytes.all(|byte| byte.is_ascii_alphanumeric() || b" ,.-_".contains(&byte))
}

fn changed_between(first: &str, second: &str, may_cut: fn(&[u8], usize) -> bool) -> [Span; 2] {
    let (a, b) = (first.as_bytes(), second.as_bytes());
    let fits = |in_a: usize, in_b: usize| {
        first.is_char_boundary(in_a) && may_cut(a, in_a) && may_cut(b, in_b)
    };
    let common = a.iter().zip(b).take_while(|(a, b)| a == b).count();
    let start = (1..=common).rfind(|&start| fits(start, start)).unwrap_or(0);
    let from_the_end = a[start..].iter().rev().zip(b[start..].iter().rev());
    let common = from_the_end.take_while(|(a, b)| a == b).count();
    let tail = (1..=common).rfind(|tail| fits(a.len() - tail, b.len() - tail)).unwrap_or(0);
    [Span::new(start, a.len() - tail), Span::new(start, b.len() - tail)]
}

fn is_between_characters(text: &[u8], offset: usize) -> bool {
    let escape_before = |distance| escape_at(text, offset.checked_sub(distance)?);
    if escape_before(1).is_some() || escape_before(2).is_some() {
        return false;
    }
    let mut earlier = (3..LONGEST_CHARACTER).step_by(3).map_while(escape_before);
    !escape_at(text, offset).is_some_and(is_continuation)
        || earlier.find(|&byte| !is_continuation(byte)).is_none_or(|lead| lead.is_ascii())
}

/// `span` with up to `margin` more bytes on each side, cut between characters.
pub(crate) fn widened(text: &str, span: Span, margin: usize) -> Span {
    let fits =
        |offset| text.is_char_boundary(offset) && is_between_characters(text.as_bytes(), offset);
    let (from, to) = (span.start.saturating_sub(margin), text.len().min(span.end + margin));
    Span::new(
        (from..span.start).find(|&offset| fits(offset)).unwrap_or(span.start),
        (span.end..=to).rev().find(|&offset| fits(offset)).unwrap_or(span.end),
    )
}

/// `text` with `replacement` in place of `span`.
pub(crate) fn replaced(text: &str, span: Span, replacement: &str) -> String {
    [&text[..span.start], replacement, &text[span.end..]].concat()
}
