//! The decoded text with a way back to the input, so that a rule about characters need not care
//! whether they were escaped.

use std::borrow::Cow;
use std::cell::Cell;

use super::FindingCode;
use super::subject::Subject;
use crate::charset::Charset;
use crate::codec::decode;
use crate::text::{Kind, Span, Text, span_in};

/// Stands for bytes that are no character. It is a noncharacter, so U+FFFD is always a real one.
pub(super) const UNREADABLE: char = '\u{FFFF}';

#[derive(Default)]
pub(super) struct View<'a> {
    input: &'a str,
    text: Cow<'a, str>,
    /// For each byte of `text`, how many bytes of the input it accounts for. Empty if the two are
    /// the same. A table of offsets would be four times the size.
    widths: Vec<u8>,
    /// The last offsets looked up, in `text` and in the input. Rules ask in order.
    cursor: Cell<(usize, usize)>,
    /// One bit for the code of each problem that decoding meets.
    problems: u64,
    /// From the first problem to the last.
    troubled: Option<Span>,
}

impl<'a> View<'a> {
    pub fn new(text: &'a Text, subject: Subject, charset: Charset) -> Self {
        let input = text.as_str();
        let mut view = Self { input, text: input.into(), ..Self::default() };
        if subject == Subject::Plain || charset == Charset::UTF_8 && !input.contains('%') {
            return view;
        }
        let mut decoded = String::with_capacity(input.len());
        view.widths.reserve(input.len());
        decode::for_each_piece(text, charset, &mut |piece| {
            if let Some(problem) = piece.problem() {
                view.problems |= bit(problem.code.into());
                view.troubled.get_or_insert(problem.span).end = problem.span.end;
            }
            decoded.push(match piece.kind {
                Kind::Character(character) => character,
                Kind::BadEscape => '%',
                _ => UNREADABLE,
            });
            view.widths.push(piece.span.range().len() as u8);
            view.widths.resize(decoded.len(), 0);
        });
        view.text = decoded.into();
        view
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn has_problem(&self, code: FindingCode) -> bool {
        self.problems & bit(code) != 0
    }

    pub fn troubled(&self) -> Option<Span> {
        self.troubled
    }

    pub fn has_bad_bytes(&self) -> bool {
        self.problems & !bit(FindingCode::BadEscape) & !bit(FindingCode::LoneSurrogate) != 0
    }

    /// The slice of the input that spells `part`, a slice of [`Self::text`].
    pub fn source(&self, part: &str) -> &'a str {
        let span = span_in(&self.text, part);
        &self.input[self.locate(span.start)..self.locate(span.end)]
    }

    fn locate(&self, offset: usize) -> usize {
        if self.widths.is_empty() {
            return offset;
        }
        let (last, located) = self.cursor.get();
        let between = &self.widths[last.min(offset)..last.max(offset)];
        let distance: usize = between.iter().map(|&width| usize::from(width)).sum();
        let located = if offset < last { located - distance } else { located + distance };
        self.cursor.set((offset, located));
        located
    }
}

fn bit(code: FindingCode) -> u64 {
    1 << code as u8
}
