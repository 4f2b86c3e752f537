use super::direction::Direction;
use super::graphemes::count_characters;
use crate::codec::{EncodeOptions, Mode};
use crate::text::{Kind, Problem, ProblemCode, Span, Text};

/// The size of the plain side of a conversion, and its problems.
#[apply(record)]
#[derive(Default)]
pub struct Summary {
    /// Extended grapheme clusters.
    pub characters: usize,
    /// Code points.
    pub code_points: usize,
    /// Bytes in the charset.
    pub bytes: usize,
    /// One for each code, in order of first appearance.
    pub problems: Vec<ProblemGroup>,
    /// The modes whose JavaScript function throws a `URIError` on these problems.
    pub throws_in: Vec<Mode>,
}

/// All the problems with one code.
#[apply(record)]
pub struct ProblemGroup {
    /// What is wrong.
    pub code: ProblemCode,
    /// The first place.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub span: Span,
    /// How many places there are.
    pub count: usize,
}

/// Counts what a trace would hold, without keeping its steps.
pub fn summarize<'a>(
    text: impl Into<Text<'a>>,
    direction: Direction,
    options: &EncodeOptions,
) -> Summary {
    let mut summary = Summary::default();
    let text = text.into();
    let mut plain = String::with_capacity(text.as_str().len());
    direction.for_each_piece(&text, options, &mut |piece| {
        piece.push_characters(&mut plain);
        if !matches!(piece.kind, Kind::LoneSurrogate(_)) {
            summary.bytes += piece.bytes.len();
        }
        let Some(Problem { code, span }) = piece.problem() else { return };
        match summary.problems.iter_mut().find(|group| group.code == code) {
            Some(group) => group.count += 1,
            None => summary.problems.push(ProblemGroup { code, span, count: 1 }),
        }
    });
    summary.code_points = plain.chars().count();
    summary.characters = count_characters(&plain);
    // The encoders throw only on a lone surrogate, and the decoders on everything else.
    let throws = |group: &ProblemGroup| {
        (group.code == ProblemCode::LoneSurrogate) == (direction == Direction::Encode)
    };
    if summary.problems.iter().any(throws) {
        summary.throws_in = vec![Mode::Component, Mode::Uri];
    }
    summary
}
