//! Decides what a pasted text is, and finds its fields.

use super::list::find::{is_one_url, method_before};
use super::list::{ListFormat, ListKind};
use super::{
    Choices, Field, Format, Level, Obstacle, ObstacleCode, Quote, Split, Syntax, Word,
    has_soft_breaks, is_cut_in_escapes, request, spans_lines, trim, wrapped_url,
};
use crate::text::{Text, span_in};

/// What stands around the fields of a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Carrier {
    /// Nothing: the whole text is one field.
    None,
    /// The line breaks of a URL that was wrapped.
    Wrapped,
    /// A curl command.
    Command,
    /// A call of `fetch`, or PowerShell's.
    Script,
    Message,
    Headers,
    /// The rest of a log line, or the words around a URL.
    Line,
    List,
}

pub(crate) struct Document<'a> {
    pub input: &'a str,
    /// The input with its lone surrogates.
    pub text: Text<'a>,
    pub choices: &'a Choices,
    pub carrier: Carrier,
    /// Empty in a list, whose rows are read on demand.
    fields: Vec<Field<'a>>,
    pub list: Option<ListFormat>,
    /// The value of a request's `Content-Length`.
    pub content_length: Option<Field<'a>>,
    pub obstacle: Option<Obstacle>,
}

impl<'a> Document<'a> {
    /// Never fails. A text that is nothing else is one field.
    pub fn read(input: &'a str) -> Self {
        Self::read_in(input, input.into(), Choices::NONE)
    }

    pub fn read_with(text: &'a Text, choices: &'a Choices) -> Self {
        Self::read_in(text.as_str(), text.into(), choices)
    }

    fn read_in(input: &'a str, text: Text<'a>, choices: &'a Choices) -> Self {
        let mut document = Self {
            input,
            text,
            choices,
            carrier: Carrier::None,
            fields: Vec::new(),
            list: None,
            content_length: None,
            obstacle: None,
        };
        (document.carrier, document.fields) = document.find_fields();
        document.fields.iter_mut().enumerate().for_each(|(index, field)| field.index = index);
        document
    }

    fn find_fields(&mut self) -> (Carrier, Vec<Field<'a>>) {
        let (input, format) = (self.input, self.choices.format);
        let text = &input[trim(input).range()];
        let whole = |syntax, part| {
            let word = Word::verbatim(input, part, Quote::None);
            (Carrier::None, vec![Field { syntax, ..Field::url(word) }])
        };
        self.list = format.and_then(|format| ListFormat::chosen(input, format));
        match format {
            Some(Format::Link) => return whole(Syntax::Url, input),
            Some(Format::Value | Format::Form) => return whole(Syntax::Value, input),
            Some(Format::Query) => return whole(Syntax::Form, text),
            _ if self.list.is_some() => return (Carrier::List, Vec::new()),
            _ => {}
        }
        if let Some((carrier, request)) = request::read(input, text, format) {
            (self.obstacle, self.content_length) = (request.obstacle, request.content_length);
            let is_unclosed =
                self.obstacle.as_ref().is_some_and(|it| it.code == ObstacleCode::UnclosedQuote);
            return if is_unclosed {
                whole(Syntax::Value, input)
            } else {
                (carrier, request.fields)
            };
        }
        if let Some(pieces) = wrapped_url(input) {
            let mut word = Word::default();
            pieces.iter().for_each(|piece| word.push(piece, span_in(input, piece), Quote::None));
            return (Carrier::Wrapped, vec![Field::url(word)]);
        }
        if is_one_thing(text) {
            return whole(Syntax::Url, input);
        }
        let format = ListFormat::of(input);
        let mut rows = rows_with_fields(input, &format);
        match (rows.next(), rows.next().is_some()) {
            (_, true) => {
                self.list = Some(format.clone());
                (Carrier::List, Vec::new())
            }
            (Some(fields), _) if is_text_with_urls(text, &format, &fields) => {
                (Carrier::Line, fields)
            }
            _ => whole(Syntax::Url, input),
        }
    }

    /// Those of a list are read anew each time, and nothing is kept of them.
    pub fn fields(&self) -> impl Iterator<Item = Field<'a>> {
        let rows = self.list.iter().flat_map(|format| rows_with_fields(self.input, format));
        let in_list = rows.flatten().enumerate().map(|(index, field)| Field { index, ..field });
        self.fields.iter().cloned().chain(in_list)
    }

    /// The field that is the whole text, if there is one.
    pub fn only_field(&self) -> Option<&Field<'a>> {
        self.fields.first().filter(|_| matches!(self.carrier, Carrier::None | Carrier::Wrapped))
    }

    pub fn only_level(&self) -> Option<Level<'_>> {
        self.only_field()?.level(self.choices)
    }

    pub fn is_request(&self) -> bool {
        use Carrier::*;
        matches!(self.carrier, Command | Script | Message | Headers)
    }
}

fn rows_with_fields<'a>(
    input: &'a str,
    format: &ListFormat,
) -> impl Iterator<Item = Vec<Field<'a>>> {
    let rows = format.rows(input).map(|row| format.fields(input, &input[row.range()]));
    rows.filter(|fields| !fields.is_empty())
}

/// One URL or value, however many lines or words it has.
fn is_one_thing(text: &str) -> bool {
    match text.contains(['\r', '\n']) {
        true => spans_lines(text) || is_cut_in_escapes(text) || has_soft_breaks(text),
        false => is_one_url(text) || !text.contains([' ', '\t', '"', '<', ',', '(']),
    }
}

/// Outside a log, a `%` beside the URLs makes all of the text one encoded text.
fn is_text_with_urls(text: &str, format: &ListFormat, fields: &[Field]) -> bool {
    let is_url = |url: Split| url.scheme.is_some() || url.path.is_some() && url.query.is_some();
    let signs = |text: &str| text.matches('%').count();
    let has_method = |field: &Field| method_before(&field.word.text[..field.span.start]).is_some();
    !matches!(format.kind, ListKind::Lines | ListKind::Csv)
        || fields.iter().any(has_method)
        || fields.iter().filter_map(Field::split).any(is_url)
            && signs(text) == fields.iter().map(|field| signs(field.text())).sum::<usize>()
}
