//! Decides what a pasted text is, and finds its fields.

use super::list::find::{is_one_url, method_before};
use super::list::{ListFormat, ListKind};
use super::{
    Choices, Field, Format, Level, Obstacle, Quote, Split, Syntax, Word, has_soft_breaks,
    is_cut_in_escapes, request, spans_lines, split, trim, wrapped_url,
};
use crate::text::{Text, span_in};

/// What stands around the fields of a text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Carrier {
    /// Nothing: the whole text is one field.
    #[default]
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
        let Contents { carrier, mut fields, list, content_length, obstacle, .. } =
            Contents::of(input, choices.format);
        fields.iter_mut().enumerate().for_each(|(index, field)| field.index = index);
        Self { input, text, choices, carrier, fields, list, content_length, obstacle }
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

/// What the reader has found in a text. The readers of requests fill it in as they go.
#[derive(Default)]
pub(super) struct Contents<'a> {
    pub carrier: Carrier,
    pub fields: Vec<Field<'a>>,
    pub list: Option<ListFormat>,
    pub content_type: Option<String>,
    pub content_length: Option<Field<'a>>,
    pub obstacle: Option<Obstacle>,
}

impl<'a> Contents<'a> {
    pub fn new(carrier: Carrier, fields: Vec<Field<'a>>) -> Self {
        Self { carrier, fields, ..Self::default() }
    }

    /// `text`, which is all of `input` or all but its padding, as the only field.
    pub fn whole(input: &str, text: &'a str, syntax: Syntax) -> Self {
        let word = Word::verbatim(input, text, Quote::None);
        Self::new(Carrier::None, vec![Field { syntax, ..Field::url(word) }])
    }

    fn of(input: &'a str, format: Option<Format>) -> Self {
        let text = &input[trim(input).range()];
        let chosen = format.and_then(|format| match format {
            Format::Link => Some(Self::whole(input, input, Syntax::Url)),
            Format::Value | Format::Form => Some(Self::whole(input, input, Syntax::Value)),
            Format::Query => Some(Self::whole(input, text, Syntax::Form)),
            _ => ListFormat::chosen(input, format).map(Self::of_list),
        });
        let found = chosen.or_else(|| request::read(input, format));
        let found = found.or_else(|| Self::wrapped(input)).or_else(|| Self::in_rows(input, text));
        found.unwrap_or_else(|| Self::whole(input, input, Syntax::Url))
    }

    fn of_list(format: ListFormat) -> Self {
        Self { carrier: Carrier::List, list: Some(format), ..Self::default() }
    }

    fn wrapped(input: &'a str) -> Option<Self> {
        let (pieces, mut word) = (wrapped_url(input)?, Word::default());
        pieces.iter().for_each(|piece| word.push(piece, span_in(input, piece), Quote::None));
        Some(Self::new(Carrier::Wrapped, vec![Field::url(word)]))
    }

    /// A list if several rows have fields, and otherwise the one line that has some.
    fn in_rows(input: &'a str, text: &str) -> Option<Self> {
        let format = (!is_one_thing(text)).then(|| ListFormat::of(input))?;
        let mut rows = rows_with_fields(input, &format);
        let first = rows.next()?;
        if rows.next().is_some() {
            return Some(Self::of_list(format.clone()));
        }
        is_text_with_urls(text, &format, &first).then(|| Self::new(Carrier::Line, first))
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
        || fields.iter().any(|field| is_url(split(field.text())))
            && signs(text) == fields.iter().map(|field| signs(field.text())).sum::<usize>()
}
