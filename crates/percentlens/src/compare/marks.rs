//! Marks the characters in which two texts differ. An escaped character is one, as a raw one is.

use similar::algorithms::{Capture, Replace, myers};
use similar::{DiffOp, DiffTag};

use crate::charset::Charset;
use crate::codec::decode::for_each_piece;
use crate::text::{Span, changed_encoded, clipped, start_of, widened};

/// Aligning takes quadratic time at worst, so a longer stretch is marked as a whole.
const LONGEST_ALIGNED: usize = 4000;
/// How many bytes of a shared stretch are shown at each of its ends, and of one that differs.
const CONTEXT: usize = 30;
pub(crate) const LONGEST_SHOWN: usize = 240;

/// A text in stretches, each with whether it is marked.
pub type Stretches = Vec<(String, bool)>;

/// Characters or stretches of one text, each with whether it is marked.
type Pieces<'a> = Vec<(&'a str, bool)>;

/// Each text with what the other lacks marked, and without the middle of a long stretch.
pub(crate) fn marked(texts: [&str; 2]) -> [Stretches; 2] {
    let spans = changed_encoded(texts[0], texts[1]);
    let middles = [0, 1].map(|at| &texts[at][spans[at].range()]);
    let inner = by_character(middles).unwrap_or_else(|| middles.map(|it| vec![(it, true)]));
    [0, 1].map(|at| {
        let (head, tail) = (&texts[at][..spans[at].start], &texts[at][spans[at].end..]);
        let mut pieces = [&[(head, false)], &inner[at][..], &[(tail, false)]].concat();
        pieces.retain(|(piece, _)| !piece.is_empty());
        let stretches = pieces.chunk_by(|one, next| one.1 == next.1);
        stretches.map(|all| shortened(all.iter().map(|it| it.0).collect(), all[0].1)).collect()
    })
}

/// `None` where the texts are better marked as wholes.
fn by_character(texts: [&str; 2]) -> Option<[Pieces<'_>; 2]> {
    let is_short = texts.iter().all(|text| text.len() <= LONGEST_ALIGNED);
    let [first, second] = is_short.then(|| texts.map(characters))?;
    let mut sides = [Pieces::new(), Pieces::new()];
    for operation in aligned(&first, &second) {
        let (tag, old, new) = operation.as_tag_tuple();
        sides[0].extend(first[old].iter().map(|&it| (it, tag != DiffTag::Equal)));
        sides[1].extend(second[new].iter().map(|&it| (it, tag != DiffTag::Equal)));
    }
    // Where most letters and digits changed, as between two signatures, the rest match by chance.
    // That would only scatter the marks.
    let changed = sides.iter().flatten().filter(|(_, is_marked)| *is_marked);
    let letters = changed.filter(|(it, _)| it.starts_with(char::is_alphanumeric)).count();
    (2 * letters <= first.len() + second.len()).then_some(sides)
}

/// `similar`'s own shorthand for this would bring all of its algorithms into the wasm module.
pub(crate) fn aligned(first: &[&str], second: &[&str]) -> Vec<DiffOp> {
    let mut operations = Replace::new(Capture::new());
    let (old, new) = (0..first.len(), 0..second.len());
    let Ok(()) = myers::diff_deadline_raw(&mut operations, first, old, second, new, None);
    operations.into_inner().into_ops()
}

fn characters(text: &str) -> Vec<&str> {
    let mut characters = Vec::new();
    for_each_piece(&text.into(), Charset::UTF_8, &mut |it| characters.push(&text[it.span.range()]));
    characters
}

fn shortened(stretch: String, is_marked: bool) -> (String, bool) {
    let head = start_of(&stretch, CONTEXT);
    let tail = widened(&stretch, Span::new(stretch.len(), stretch.len()), CONTEXT).start;
    match is_marked {
        false if tail > head.len() + CONTEXT => ([head, "…", &stretch[tail..]].concat(), false),
        _ => (clipped(&stretch, LONGEST_SHOWN), is_marked),
    }
}
