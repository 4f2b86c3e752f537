//! A stretch of the input with its quoting taken off, and the way back.

use std::borrow::Cow;

use super::quote::Quote;
use crate::text::{Span, Splice, find_any, span_in};

/// Text that stands in the input as it is, or one escape.
#[derive(Clone, Copy)]
struct Stretch {
    in_text: Span,
    in_input: Span,
    quote: Quote,
}

#[derive(Clone, Default)]
pub(crate) struct Word<'a> {
    pub text: Cow<'a, str>,
    stretches: Vec<Stretch>,
    /// The quoting of the program that gets the word, which lies inside that of the stretches.
    inner: Option<Quote>,
    /// In a command: where it ends in the input, with its closing quote.
    pub end: usize,
    /// In a Windows command with no caret, which may be run in PowerShell too. There, a caret is text.
    pub avoids_carets: bool,
}

impl<'a> Word<'a> {
    /// `part` is a slice of `input`.
    pub fn verbatim(input: &str, part: &'a str, quote: Quote) -> Self {
        let stretch =
            Stretch { in_text: Span::new(0, part.len()), in_input: span_in(input, part), quote };
        Self { text: part.into(), stretches: vec![stretch], ..Self::default() }
    }

    /// `content` is a slice of `input` in which any of `signs` starts an escape.
    pub fn unescaped(
        input: &str,
        content: &'a str,
        quote: Quote,
        signs: &[u8],
        unescape: Unescape,
    ) -> Self {
        let next_sign = |text: &str| Some(find_any(text, signs)).filter(|&at| at < text.len());
        if next_sign(content).is_none() {
            return Self::verbatim(input, content, quote);
        }
        let (mut word, mut rest) = (Self::default(), content);
        while let Some(at) = next_sign(rest) {
            let (meant, length) = unescape(&rest[at..]);
            word.push(&rest[..at], span_in(input, &rest[..at]), quote);
            word.push(&meant, span_in(input, &rest[at..at + length]), quote);
            rest = &rest[at + length..];
        }
        word.push(rest, span_in(input, rest), quote);
        word
    }

    /// `content`, a slice of this word's text, as the program reads it: there, a backslash escapes
    /// each of the characters that `inner` has it for.
    pub fn within(&self, content: &str, inner: Quote) -> Word<'static> {
        let mut word = Word { inner: Some(inner), end: self.end, ..Word::default() };
        word.avoids_carets = self.avoids_carets;
        let mut push = |meant: &str, written: &str| {
            let [(start, quote), (end, _)] = self.ends(span_in(&self.text, written));
            word.push(meant, Span::new(start, end), quote);
        };
        push("", &content[..0]);
        let mut rest = content;
        while let Some(first) = rest.chars().next() {
            let is_escape =
                first == '\\' && rest[1..].starts_with(|next| inner.backslashed().contains(next));
            let (written, after) = rest.split_at(first.len_utf8() + usize::from(is_escape));
            push(&written[usize::from(is_escape)..], written);
            rest = after;
        }
        word
    }

    /// Adds `text`, which the input spells at `in_input`.
    pub fn push(&mut self, text: &str, in_input: Span, quote: Quote) {
        let in_text = Span::new(self.text.len(), self.text.len() + text.len());
        self.text.to_mut().push_str(text);
        self.end = self.end.max(in_input.end);
        let stretch = Stretch { in_text, in_input, quote };
        let adjoins = |last: &Stretch| last.quote == quote && last.in_input.end == in_input.start;
        match self.stretches.last_mut() {
            Some(last) if adjoins(last) && last.is_verbatim() && stretch.is_verbatim() => {
                (last.in_text.end, last.in_input.end) = (in_text.end, in_input.end);
            }
            _ => self.stretches.push(stretch),
        }
    }

    pub fn is_started(&self) -> bool {
        !self.stretches.is_empty()
    }

    /// Where a stretch of the text stands in the input.
    pub fn locate(&self, span: Span) -> Span {
        let [(start, _), (end, _)] = self.ends(span);
        Span::new(start, end)
    }

    /// The quoting in force at a stretch of the text.
    pub fn quote_at(&self, span: Span) -> Quote {
        self.ends(span)[0].1
    }

    /// The splice of the input that makes `change` to the text.
    pub fn rewrite(&self, change: &Splice) -> Splice {
        let [(start, first), (end, last)] = self.ends(change.span);
        if let Quote::BareCell(separator) = first
            && change.replacement.contains([separator, '"', '\r', '\n'])
        {
            let cell = Quote::QuotedCell.string(&change.apply(&self.text));
            return Splice::new(self.locate(Span::new(0, self.text.len())), cell);
        }
        let inner = self.inner.map(|inner| inner.write(&change.replacement));
        let text = inner.as_ref().unwrap_or(&change.replacement);
        let stays = self.avoids_carets && first.suits_both_windows_shells(text);
        let mut written = if stays { text.clone() } else { first.write(text) };
        if first != last {
            written.extend([first.marks()[1], last.marks()[0]]);
        }
        Splice::new(Span::new(start, end), written)
    }

    /// The input's offset and quoting at each end of `span`. An empty span has the quoting of the text before it.
    fn ends(&self, span: Span) -> [(usize, Quote); 2] {
        let stretch_after = |is_past: &dyn Fn(&Stretch) -> bool| {
            self.stretches[self.stretches.partition_point(is_past).min(self.stretches.len() - 1)]
        };
        let end = stretch_after(&|stretch| stretch.in_text.end < span.end).locate(span.end);
        let start = || stretch_after(&|it| it.in_text.end <= span.start).locate(span.start);
        [if span.is_empty() { end } else { start() }, end]
    }
}

/// Given a text that starts with an escape, it says what that stands for, and how long it is.
pub(crate) type Unescape = fn(&str) -> (String, usize);

impl Stretch {
    fn is_verbatim(&self) -> bool {
        self.in_text.range().len() == self.in_input.range().len()
    }

    /// An offset inside an escape moves to the escape's end.
    fn locate(&self, offset: usize) -> (usize, Quote) {
        let within = offset - self.in_text.start;
        let is_exact = self.is_verbatim() || within == 0;
        (if is_exact { self.in_input.start + within } else { self.in_input.end }, self.quote)
    }
}
