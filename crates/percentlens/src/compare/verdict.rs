//! Whether two URLs, or two encoded strings, are the same.

use super::causes::{NearMatchCause, near_match_causes};
use super::normalize::{NormalizeStep, NormalizeStepKind, RULES, normalize, run};
use super::parts::{PartDifference, compare_parts};
use crate::codec::Mode;
use crate::document::{Level, PartAddress, UrlPartKind, UrlReading, part_bytes};
use crate::text::{Span, Text, apply_all, changed_encoded};

const LISTED_BYTES: usize = 64;

/// How alike two texts are.
#[apply(code)]
pub enum Verdict {
    /// The same, character for character.
    Identical,
    /// The same once normalised. A signature or a cache key still tells them apart.
    Equivalent,
    /// Not the same, even once normalised.
    Different,
}

/// A verdict and its reasons.
#[apply(record)]
pub struct Comparison {
    /// How alike they are.
    pub verdict: Verdict,
    /// The first text.
    pub first: ComparedText,
    /// The second text.
    pub second: ComparedText,
    /// The first part that differs. `None` unless the verdict is `Different`, and when only
    /// delimiters differ, as in `/a` and `/a?`.
    pub part: Option<PartAddress>,
    /// When they differ but nearly match: the causes that together explain all of the difference.
    pub causes: Vec<NearMatchCause>,
    /// Whether the stretch that differs is above 1 MiB, so that no cause was looked for.
    pub is_unsearched: bool,
    /// One for each part that is written differently. Those whose value differs come first.
    pub parts: Vec<PartDifference>,
}

/// One side of a [`Comparison`].
#[apply(record)]
#[derive(Default)]
pub struct ComparedText {
    /// Its normal form, in which a lone surrogate is spelled as three escapes (`%ED%A0%BD`).
    pub text: String,
    /// The steps that brought it closer to the other. One that changed both alike is left out.
    pub steps: Vec<NormalizeStep>,
    /// From the first difference to the last, in `text`, in whole characters. Empty if this side
    /// only lacks something, or if nothing differs.
    pub span: Span,
    /// The bytes that `span` spells: the first 64.
    pub bytes: Vec<u8>,
    /// How many bytes `span` spells.
    pub byte_count: usize,
}

/// Compares two texts by their normal forms.
///
/// ```
/// use percentlens::url::{NearMatchCause, Verdict, compare};
///
/// assert_eq!(compare("/caf%c3%a9", "/café").verdict, Verdict::Equivalent);
///
/// let comparison = compare("?q=a+b", "?q=a%20b");
/// assert_eq!(comparison.verdict, Verdict::Different);
/// assert_eq!(comparison.causes, [NearMatchCause::PlusOrSpace]);
/// ```
pub fn compare<'a, 'b>(first: impl Into<Text<'a>>, second: impl Into<Text<'b>>) -> Comparison {
    let (first, second) = (&first.into(), &second.into());
    let (verdict, [mut a, mut b]) = normal_forms(first, second);
    let (mut part, mut causes) = (None, Some(Vec::new()));
    if verdict == Verdict::Different {
        let spans = changed_encoded(&a.text, &b.text);
        for (side, span) in [&mut a, &mut b].into_iter().zip(spans) {
            let bytes = part_bytes(&side.text[span.range()], Mode::Component);
            (side.span, side.byte_count) = (span, bytes.len());
            side.bytes = bytes.into_iter().take(LISTED_BYTES).collect();
        }
        part = first_differing_part(&a.text, &b.text);
        let has_surrogates = surrogates(first).chain(surrogates(second)).next().is_some();
        let are_equal_as_sent =
            || normalize(first.as_str()).text == normalize(second.as_str()).text;
        causes = match has_surrogates && (a.text == b.text || are_equal_as_sent()) {
            true => Some(vec![NearMatchCause::LoneSurrogate]),
            false => near_match_causes([&a.text, &b.text], spans),
        };
    }
    let (is_unsearched, causes) = (causes.is_none(), causes.unwrap_or_default());
    let parts = compare_parts([first.as_str(), second.as_str()], &mut Vec::new());
    Comparison { verdict, first: a, second: b, part, causes, is_unsearched, parts }
}

/// The verdict, and each text's normal form with the steps that brought it closer to the other.
pub(crate) fn normal_forms(first: &Text, second: &Text) -> (Verdict, [ComparedText; 2]) {
    // Whitespace around a URL is padding. At the end of a plain text or a form, it is data.
    let is_data =
        |it: &Text| matches!(Level::of(it.as_str()).reading, UrlReading::Text | UrlReading::Query);
    let keeps_padding = is_data(first) || is_data(second);
    let rules = RULES.into_iter().filter(|it| !keeps_padding || it.0 != NormalizeStepKind::Trim);
    let (mut a, mut b) = (side(first), side(second));
    for (kind, rule) in rules {
        let were_equal = a.text == b.text;
        let steps = (run(kind, rule, &mut a.text), run(kind, rule, &mut b.text));
        let is_shared = matches!(&steps, (Some(a), Some(b)) if are_alike(a, b));
        if !were_equal && (!is_shared || a.text == b.text) {
            a.steps.extend(steps.0);
            b.steps.extend(steps.1);
        }
    }
    let verdict = match () {
        () if first == second => Verdict::Identical,
        () if a.text == b.text && surrogates(first).eq(surrogates(second)) => Verdict::Equivalent,
        () => Verdict::Different,
    };
    (verdict, [a, b])
}

fn surrogates<'a>(text: &'a Text) -> impl Iterator<Item = u16> + 'a {
    text.lone_surrogates().filter_map(|lone| text.surrogate_at(lone.span.start))
}

/// Spells lone surrogates out, so that they differ from each other and from U+FFFD.
fn side(input: &Text) -> ComparedText {
    let spelled = input.lone_surrogates().zip(surrogates(input)).map(|(lone, unit)| {
        (lone.span, format!("%ED%{:X}%{:X}", 0x80 | unit >> 6 & 0x3F, 0x80 | unit & 0x3F))
    });
    ComparedText { text: apply_all(input.as_str(), spelled), ..ComparedText::default() }
}

/// Whether two steps replaced the same text with the same text. An excerpt cannot prove that.
fn are_alike(a: &NormalizeStep, b: &NormalizeStep) -> bool {
    !(a.is_excerpt || b.is_excerpt)
        && a.before[a.before_span.range()] == b.before[b.before_span.range()]
        && a.after[a.after_span.range()] == b.after[b.after_span.range()]
}

fn first_differing_part<'a>(first: &'a str, second: &'a str) -> Option<PartAddress> {
    let parts = |text: &'a str| Level::of(text).parts().map(|(it, span)| (it, &text[span.range()]));
    let shared = parts(first).zip(parts(second)).take_while(|(one, other)| one == other).count();
    let next = [first, second].into_iter().filter_map(|text| Some(parts(text).nth(shared)?.0));
    next.min_by_key(|&address| rank(address))
}

/// Orders parts as they stand in a URL, so that the part that one side lacks comes first.
fn rank(address: PartAddress) -> (u8, usize) {
    match address.kind {
        UrlPartKind::Value => (UrlPartKind::Key as u8, 2 * address.index + 1),
        kind => (kind as u8, 2 * address.index),
    }
}
