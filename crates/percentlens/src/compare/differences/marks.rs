//! Marks the characters in which two texts differ. An escaped character is one, as a raw one is.

use crate::charset::Charset;
use crate::codec::decode;
use crate::text::change::clipped;
use crate::text::change::{changed_encoded, widened};
use crate::text::span::Span;

/// Finding what two middles share takes the product of their lengths, in characters.
const LONGEST_ALIGNED: usize = 400;
/// How many bytes of a shared stretch are shown at each of its ends, and of one that differs.
const CONTEXT: usize = 30;
const LONGEST_SHOWN: usize = 240;

pub(super) type Stretches = Vec<(String, bool)>;

pub(super) fn start_of(text: &str) -> String {
    clipped(text, LONGEST_SHOWN)
}

pub(super) fn marked(raws: [Option<&str>; 2]) -> [Option<Stretches>; 2] {
    let [Some(first), Some(second)] = raws else {
        return raws.map(|raw| Some(vec![(start_of(raw?), true)]));
    };
    let [one, other] = differing([first, second]);
    [Some(stretches(first, &one)), Some(stretches(second, &other))]
}

/// The spans of each text that the other lacks.
pub(super) fn differing(texts: [&str; 2]) -> [Vec<Span>; 2] {
    let middles = changed_encoded(texts[0], texts[1]);
    let whole = || middles.map(|middle| vec![middle]);
    if middles.iter().any(|middle| middle.range().len() > 12 * LONGEST_ALIGNED) {
        return whole();
    }
    let [mut first, mut second] = [0, 1].map(|side| characters(texts[side], middles[side]));
    let (width, height) = (first.len(), second.len());
    if width.max(height) > LONGEST_ALIGNED {
        return whole();
    }
    // The length of the longest common subsequence from each pair of places on.
    let mut shared = vec![vec![0_u16; height + 1]; width + 1];
    let is_same = |a: Span, b: Span| texts[0][a.range()] == texts[1][b.range()];
    for (a, b) in (0..width).rev().flat_map(|a| (0..height).rev().map(move |b| (a, b))) {
        shared[a][b] = if is_same(first[a], second[b]) {
            shared[a + 1][b + 1] + 1
        } else {
            shared[a + 1][b].max(shared[a][b + 1])
        };
    }
    // Two signatures share some digits by chance, which would only scatter the marks.
    let is_alphanumeric = |side: usize| {
        texts[side][middles[side].range()].bytes().filter(u8::is_ascii_alphanumeric).count() * 10
            >= middles[side].range().len() * 9
    };
    if 2 * usize::from(shared[0][0]) < width.min(height) && is_alphanumeric(0) && is_alphanumeric(1)
    {
        return whole();
    }
    let (mut a, mut b) = (0, 0);
    while a < width && b < height {
        if is_same(first[a], second[b]) {
            (first[a], second[b]) = Default::default();
            (a, b) = (a + 1, b + 1);
        } else if shared[a + 1][b] >= shared[a][b + 1] {
            a += 1;
        } else {
            b += 1;
        }
    }
    [first, second].map(|spans| {
        let runs = spans.chunk_by(|one, next| !one.is_empty() && one.end == next.start);
        runs.map(|run| Span::new(run[0].start, run[run.len() - 1].end))
            .filter(|run| !run.is_empty())
            .collect()
    })
}

fn characters(text: &str, within: Span) -> Vec<Span> {
    let mut spans = Vec::new();
    decode::for_each_piece(&text[within.range()].into(), Charset::UTF_8, &mut |piece| {
        spans.push(Span::new(within.start + piece.span.start, within.start + piece.span.end));
    });
    spans
}

fn stretches(text: &str, marks: &[Span]) -> Stretches {
    let shortened = |shared: &str| {
        let head = widened(shared, Span::new(0, 0), CONTEXT).end;
        let tail = widened(shared, Span::new(shared.len(), shared.len()), CONTEXT).start;
        if tail > head + CONTEXT {
            [&shared[..head], "…", &shared[tail..]].concat()
        } else {
            shared.to_owned()
        }
    };
    let (mut all, mut copied) = (Vec::new(), 0);
    for mark in marks {
        all.extend([
            (shortened(&text[copied..mark.start]), false),
            (start_of(&text[mark.range()]), true),
        ]);
        copied = mark.end;
    }
    all.push((shortened(&text[copied..]), false));
    all.retain(|(stretch, _)| !stretch.is_empty());
    all
}
