//! The stretches of a pasted text that hold a URL, a form or a value.

use std::rc::Rc;

use super::tree::{Known, Level};
use super::{Choices, Locator, Quote, Split, UrlReading, Word, split, split_as, split_form};
use crate::charset::Charset;
use crate::text::{Span, Splice, span_in};

/// Something in a command that keeps it from being read as it was meant.
#[apply(record)]
pub struct Obstacle {
    /// What it is.
    pub code: ObstacleCode,
    /// Where it stands in the input.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub span: Span,
}

/// The kinds of [`Obstacle`].
#[apply(code)]
pub enum ObstacleCode {
    /// A quote that is never closed. The text is then decoded plainly.
    UnclosedQuote,
    /// An `&` outside quotes. It is read as part of its word, but a shell would end the command there.
    UnquotedAmpersand,
    /// A `;` outside quotes and inside a word. A shell would end the command there.
    UnquotedSemicolon,
    /// A `$name`, `$(…)` or `{a,b}` in a URL, a cookie or a body. It is read as text, but the shell would replace it.
    ShellExpansion,
    /// A bracket or a brace in a URL, with no `-g`. It is read as text, but curl would take it for a pattern.
    CurlGlob,
    /// A body that is no string, as in PowerShell's `-Body @{…}`. It is not among the entries.
    UnreadBody,
}

impl ObstacleCode {
    /// `place` is a slice of `input`.
    pub(crate) fn at(self, input: &str, place: &str) -> Obstacle {
        Obstacle { code: self, span: span_in(input, place) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Group {
    Url,
    Cookies,
    Body,
    Header(&'static str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Syntax {
    Url,
    Form,
    /// One encoded value, in which `+` is a plus.
    Value,
    /// Like `Value`, for the name under which a download is saved.
    FileName,
    /// Text that is not encoded.
    Literal,
    /// The content of curl's `-F`, or a header's parameter, with no quotes around it. It is not encoded, and a `;` ends it.
    BarePart,
    /// A body that is no form.
    Opaque,
    /// The name of a file, which is not opened.
    File,
}

impl Syntax {
    /// The parts of an encoded text in this syntax.
    fn split(self, text: &str) -> Split<'_> {
        let whole = Span::new(0, text.len());
        match self {
            Self::Url => split(text),
            Self::Form => split_form(text, whole),
            _ => Split { is_header_value: true, ..split_as(text, whole, UrlReading::Text) },
        }
    }

    /// The tree of a text that stands in the place of a field, such as its fix.
    pub fn level<'a>(self, text: &'a str, choices: &'a Choices) -> Level<'a> {
        Level::new(self.split(text), choices, Rc::default())
    }
}

#[derive(Clone)]
pub(crate) struct Field<'a> {
    pub group: Group,
    pub name: Option<String>,
    pub syntax: Syntax,
    /// The one that a header declares for it.
    pub charset: Option<Charset>,
    pub word: Rc<Word<'a>>,
    /// In the word's text.
    pub span: Span,
    /// Its name as written, if an edit can change that.
    pub name_place: Option<Box<Field<'a>>>,
    /// What goes from the input with it, if it can be removed: its name and separator, or its option.
    pub extent: Option<Span>,
    /// Its place among the fields of its document.
    pub index: usize,
    pub(super) known: Rc<Known>,
}

impl<'a> Field<'a> {
    /// `part` is a slice of the word's text.
    pub fn new(group: Group, syntax: Syntax, word: &Rc<Word<'a>>, part: &str) -> Self {
        Self {
            group,
            name: None,
            syntax,
            charset: None,
            span: span_in(&word.text, part),
            word: word.clone(),
            name_place: None,
            extent: None,
            index: 0,
            known: Rc::default(),
        }
    }

    pub fn url(word: Word<'a>) -> Self {
        let word = Rc::new(word);
        Self::new(Group::Url, Syntax::Url, &word, &word.text)
    }

    pub fn text(&self) -> &str {
        &self.word.text[self.span.range()]
    }

    /// The field for `part`, a slice of this one's text.
    pub fn within(&self, part: &str, group: Group, syntax: Syntax) -> Self {
        Self::new(group, syntax, &self.word, part)
    }

    pub fn named(self, name: &str) -> Self {
        Self { name: Some(name.to_owned()), ..self }
    }

    /// The same field, as a program with a quoting of its own reads it.
    pub fn read_with(self, inner: Quote) -> Self {
        let word = self.word.within(self.text(), inner);
        Self { span: Span::new(0, word.text.len()), word: word.into(), ..self }
    }

    /// The tree of its parts, if it is encoded. `choices` are those of its document.
    pub fn level<'f>(&'f self, choices: &'f Choices) -> Option<Level<'f>> {
        use Syntax::{FileName, Form, Url, Value};
        let text = matches!(self.syntax, Url | Form | Value | FileName).then(|| self.text())?;
        let spans = self.known.split.get_or_init(|| Split { text: "", ..self.syntax.split(text) });
        let mut level = Level::new(Split { text, ..*spans }, choices, self.known.clone());
        (level.locator, level.header_charset) = (Some(Locator::of_field(self.index)), self.charset);
        Some(level)
    }

    /// Where a stretch of its text stands in the input.
    pub fn locate(&self, span: Span) -> Span {
        self.word.locate(span.shifted(self.span.start))
    }

    pub fn in_input(&self) -> Span {
        self.word.locate(self.span)
    }

    /// The splice of the input that makes `change` to its text.
    pub fn rewrite(&self, mut change: Splice) -> Splice {
        // Quotes go around a whole cell. A URL that shares its cell escapes what would need them.
        if let Quote::BareCell(separator) = self.word.quote_at(self.span)
            && self.text() != self.word.text.trim()
        {
            for sign in [separator, '"', '\r', '\n'] {
                change.replacement =
                    change.replacement.replace(sign, &format!("%{:02X}", sign as u8));
            }
        }
        self.word.rewrite(&change.shifted(self.span.start))
    }

    /// The splice of the input that gives it another text, and keeps the spelling of what stays.
    pub fn rewrite_as(&self, text: &str) -> Splice {
        self.rewrite(Splice::between(self.text(), text))
    }
}
