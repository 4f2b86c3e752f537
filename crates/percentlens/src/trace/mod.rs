//! Encoding and decoding step by step: character → code point → bytes → escapes, and back.
//!
//! ```
//! use percentlens::trace::{Direction, Trace};
//!
//! let trace = Trace::new("é ", Direction::Encode, &Default::default());
//! let steps: Vec<_> = trace.steps().collect();
//! assert_eq!(steps[0].bytes, [0xC3, 0xA9]);
//! assert_eq!(steps[0].outputs.component, "%C3%A9");
//! assert_eq!(steps[1].outputs.form, "+");
//! ```

mod direction;
mod explanation;
mod graphemes;
mod step;
mod summary;

use std::ops::Range;

pub use direction::Direction;
pub use explanation::{ByteBits, CharacterRole, DecidingOption, Explanation};
pub use graphemes::count_characters;
pub use step::{GraphemePlace, Outputs, Step};
pub use summary::{ProblemGroup, Summary, summarize};

use crate::charset::Charset;
use crate::codec::{ByteSet, EncodeOptions, Escaper, Mode, decode, encode};
use crate::text::{Kind, Piece, Span, Text, escape_at};

/// The steps of one conversion, in all modes at once. A [`Step`] is built only when asked for.
#[derive(Clone, Debug)]
pub struct Trace<'a> {
    text: Text<'a>,
    pub(crate) direction: Direction,
    options: EncodeOptions,
    pieces: Vec<Piece>,
    continues_grapheme: Vec<bool>,
}

impl<'a> Trace<'a> {
    /// Traces all of `text`. The mode in `options` is not used, and decoding uses only the charset.
    pub fn new(text: impl Into<Text<'a>>, direction: Direction, options: &EncodeOptions) -> Self {
        Self::within(text, direction, options, Span::new(0, usize::MAX))
    }

    /// Keeps only the steps that start in `part`. The text around it still decides where they are cut.
    pub fn within(
        text: impl Into<Text<'a>>,
        direction: Direction,
        options: &EncodeOptions,
        part: Span,
    ) -> Self {
        let text = text.into();
        // A closing shift sequence starts at the very end.
        let end = if part.end >= text.as_str().len() { usize::MAX } else { part.end };
        Self::keeping(text, direction, options, &|_, start| (part.start..end).contains(&start))
    }

    /// Like [`Self::within`], for the steps with these indices. Its own indices start at 0.
    pub fn window(
        text: impl Into<Text<'a>>,
        direction: Direction,
        options: &EncodeOptions,
        steps: Range<usize>,
    ) -> Self {
        Self::keeping(text.into(), direction, options, &|index, _| steps.contains(&index))
    }

    /// `keeps` gets each step's index and offset.
    fn keeping(
        text: Text<'a>,
        direction: Direction,
        options: &EncodeOptions,
        keeps: &dyn Fn(usize, usize) -> bool,
    ) -> Self {
        let (mut pieces, mut index) = (Vec::new(), 0);
        direction.for_each_piece(&text, options, &mut |piece| {
            if keeps(index, piece.span.start) {
                pieces.push(piece);
            }
            index += 1;
        });
        let continues_grapheme = graphemes::continuing_pieces(&pieces);
        Self { text, direction, options: *options, pieces, continues_grapheme }
    }

    /// The text that spans point into.
    pub fn text(&self) -> &str {
        self.text.as_str()
    }

    /// The number of steps.
    pub fn len(&self) -> usize {
        self.pieces.len()
    }

    /// Whether there are no steps.
    pub fn is_empty(&self) -> bool {
        self.pieces.is_empty()
    }

    /// Every step, in order.
    pub fn steps(&self) -> impl Iterator<Item = Step> + '_ {
        (0..self.len()).filter_map(|index| self.step(index))
    }

    /// One step.
    pub fn step(&self, index: usize) -> Option<Step> {
        let piece = self.pieces.get(index)?;
        let output = |mode: Mode| self.output(index..index + 1, mode);
        let continues = |index: usize| self.continues_grapheme.get(index) == Some(&true);
        Some(Step {
            span: piece.span,
            text: piece.characters().collect(),
            code_point: match piece.kind {
                Kind::Character(character) | Kind::Unmappable(character) => Some(character.into()),
                Kind::LoneSurrogate(unit) => Some(unit.into()),
                _ => None,
            },
            bytes: match piece.kind {
                Kind::LoneSurrogate(_) => Vec::new(),
                _ => piece.bytes.to_vec(),
            },
            outputs: Outputs {
                component: output(Mode::Component),
                uri: output(Mode::Uri),
                form: output(Mode::Form),
            },
            problem: piece.problem().map(|problem| problem.code),
            grapheme: match (continues(index), continues(index + 1)) {
                (false, false) => GraphemePlace::Whole,
                (false, true) => GraphemePlace::First,
                (true, true) => GraphemePlace::Middle,
                (true, false) => GraphemePlace::Last,
            },
        })
    }

    /// The bits and reasons behind one step.
    pub fn explain(&self, index: usize) -> Option<Explanation> {
        let piece = self.pieces.get(index)?;
        let charset = match self.direction {
            Direction::Encode => self.options.charset.for_encoding(),
            Direction::Decode if !self.text()[piece.span.range()].is_ascii() => Charset::UTF_8,
            Direction::Decode => self.options.charset,
        };
        let mut explanation = Explanation::of(piece, charset);
        let spell = |escaper: Escaper| -> Vec<String> {
            piece.bytes.iter().map(|&byte| escaper.escape(&[byte])).collect()
        };
        let options = EncodeOptions { mode: Mode::Component, ..self.options };
        let every_byte = Escaper::new(ByteSet::EVERY_BYTE);
        explanation.escapes = spell(Escaper { lower_hex: options.lower_hex, ..every_byte });
        if self.direction == Direction::Encode {
            explanation.spellings = spell(options.escaper());
            explanation.decided_by = DecidingOption::of(piece, &options);
        } else {
            explanation.spellings = as_written(&self.text()[piece.span.range()]);
        }
        Some(explanation)
    }

    /// The stretch of the result that some steps make. A lone surrogate adds nothing where
    /// encoding fails on it.
    pub fn output(&self, steps: Range<usize>, mode: Mode) -> String {
        let mut output = String::new();
        let escaper = EncodeOptions { mode, ..self.options }.escaper();
        for piece in self.pieces.iter().take(steps.end).skip(steps.start) {
            match (self.direction, piece.kind) {
                (Direction::Decode, _) => {
                    decode::push_decoded(piece, self.text(), mode, &mut output)
                }
                (Direction::Encode, Kind::LoneSurrogate(_)) if mode != Mode::Form => {}
                (Direction::Encode, _) => encode::push_encoded(piece, escaper, &mut output),
            }
        }
        output
    }

    /// The index of the step that holds the byte at `offset`, or else of the nearest.
    pub fn index_at(&self, offset: usize) -> usize {
        let index = self.pieces.partition_point(|piece| piece.span.end <= offset);
        index.min(self.len().saturating_sub(1))
    }

    /// The indices of the steps that some mode changes, or that have a problem.
    pub fn changed(&self) -> impl Iterator<Item = usize> + '_ {
        // Form mode changes every character that either of the others does.
        let escaper = EncodeOptions { mode: Mode::Form, ..self.options }.escaper();
        let is_changed = move |piece: &Piece| {
            let written = &self.text()[piece.span.range()];
            match (self.direction, piece.kind) {
                (Direction::Encode, Kind::Character(_)) => {
                    !written.bytes().eq(piece.bytes.iter().copied())
                        || written.bytes().any(|byte| escaper.set.contains(byte))
                }
                (Direction::Decode, Kind::Character(character)) => {
                    character == '+' || !written.chars().eq([character])
                }
                _ => true,
            }
        };
        (0..self.len()).filter(move |&index| is_changed(&self.pieces[index]))
    }
}

/// Each escape, and each character that is not part of one.
fn as_written(mut written: &str) -> Vec<String> {
    let mut spellings = Vec::new();
    while let Some(first) = written.chars().next() {
        let length = escape_at(written.as_bytes(), 0).map_or(first.len_utf8(), |_| 3);
        spellings.push(written[..length].to_owned());
        written = &written[length..];
    }
    spellings
}
