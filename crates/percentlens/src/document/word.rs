//! A stretch of the input with its quoting taken off, and the way back.

use std::borrow::Cow;

use crate::text::quoting;
use crate::text::quoting::backslashed;
use crate::text::scan::span_in;
use crate::text::span::Span;
use crate::text::splice::Splice;

/// The quoting in force at a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Quote {
    /// Raw HTTP, or a URL on its own.
    None,
    Json,
    ShellBare,
    ShellSingle,
    ShellDouble,
    /// `$'…'`
    ShellAnsi,
    CmdBare,
    /// `"…"`
    CmdDouble,
    /// `^"…^"`, as browsers write it.
    CmdCaret,
}

impl Quote {
    fn marks(self) -> [&'static str; 2] {
        match self {
            Self::None | Self::Json | Self::ShellBare | Self::CmdBare => ["", ""],
            Self::ShellSingle => ["'", "'"],
            Self::ShellAnsi => ["$'", "'"],
            Self::ShellDouble | Self::CmdDouble => ["\"", "\""],
            Self::CmdCaret => ["^\"", "^\""],
        }
    }

    /// How `text` is written here, so that it stays text.
    fn write(self, text: &str) -> String {
        let is_plain = |c: char| c.is_ascii_alphanumeric() || "-_./:=+,".contains(c);
        match self {
            _ if text.chars().all(is_plain) => text.to_owned(),
            Self::None => text.to_owned(),
            Self::Json => quoting::json(text, |_| false),
            Self::ShellBare => quoting::single_quoted(text),
            Self::ShellSingle => text.replace('\'', "'\\''"),
            // An interactive shell expands `!` in double quotes, and would keep a backslash before it.
            Self::ShellDouble => backslashed(text, "\\\"$`").replace('!', "\"'!'\""),
            Self::ShellAnsi => backslashed(text, "\\'").replace('\n', "\\n").replace('\r', "\\r"),
            // Nothing is escaped inside cmd's own quotes, so they are left for a moment.
            Self::CmdDouble => ["\"", &Self::CmdBare.write(text), "\""].concat(),
            Self::CmdBare => ["^\"", &Self::CmdCaret.write(text), "^\""].concat(),
            Self::CmdCaret => {
                let mut written = String::new();
                for character in for_windows_program(text).chars() {
                    // A caret after `%` keeps cmd from finding a variable's name there.
                    written.extend(
                        (!is_plain(character) && character != ' ' || written.ends_with('%'))
                            .then_some('^'),
                    );
                    written.extend(std::iter::repeat_n(
                        character,
                        if character == '\n' { 2 } else { 1 },
                    ));
                }
                written
            }
        }
    }
}

/// A Windows program takes backslashes as they are, except before a quote.
fn for_windows_program(text: &str) -> String {
    let double_last = |piece: &str| [piece, &piece[piece.trim_end_matches('\\').len()..]].concat();
    let pieces: Vec<&str> = text.split('"').collect();
    let (last, others) = pieces.split_last().unwrap_or((&"", &[]));
    others.iter().map(|piece| double_last(piece) + "\\\"").collect::<String>() + last
}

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
}

impl<'a> Word<'a> {
    /// `part` is a slice of `input`.
    pub fn verbatim(input: &str, part: &'a str, quote: Quote) -> Self {
        let stretch =
            Stretch { in_text: Span::new(0, part.len()), in_input: span_in(input, part), quote };
        Self { text: part.into(), stretches: vec![stretch] }
    }

    /// Adds `text`, which the input spells at `in_input`.
    pub fn push(&mut self, text: &str, in_input: Span, quote: Quote) {
        let in_text = Span::new(self.text.len(), self.text.len() + text.len());
        self.text.to_mut().push_str(text);
        let stretch = Stretch { in_text, in_input, quote };
        match self.stretches.last_mut() {
            Some(last)
                if last.is_verbatim()
                    && stretch.is_verbatim()
                    && last.quote == quote
                    && last.in_input.end == in_input.start =>
            {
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

    /// The splice of the input that makes `change` to the text.
    pub fn rewrite(&self, change: &Splice) -> Splice {
        let [(start, first), (end, last)] = self.ends(change.span);
        let mut written = first.write(&change.replacement);
        if first != last {
            written.extend([first.marks()[1], last.marks()[0]]);
        }
        Splice::new(Span::new(start, end), written)
    }

    /// An insertion joins what stands before it.
    fn ends(&self, span: Span) -> [(usize, Quote); 2] {
        let stretch_after = |is_past: &dyn Fn(&Stretch) -> bool| {
            self.stretches[self.stretches.partition_point(is_past).min(self.stretches.len() - 1)]
        };
        let end = stretch_after(&|stretch| stretch.in_text.end < span.end).locate(span.end);
        [
            if span.is_empty() {
                end
            } else {
                stretch_after(&|stretch| stretch.in_text.end <= span.start).locate(span.start)
            },
            end,
        ]
    }
}

impl Stretch {
    fn is_verbatim(&self) -> bool {
        self.in_text.range().len() == self.in_input.range().len()
    }

    fn locate(&self, offset: usize) -> (usize, Quote) {
        match offset - self.in_text.start {
            within if self.is_verbatim() || within == 0 => {
                (self.in_input.start + within, self.quote)
            }
            _ => (self.in_input.end, self.quote),
        }
    }
}
