//! How the page answers a text: as what it is written or read, and in which layout.

use super::{AnswerOptions, decoded};
use crate::codec::{Mode, decode};
use crate::destinations::Destination;
use crate::document::list::{ListFormat, SAMPLE};
use crate::document::request::shell_of;
use crate::document::signs::plus_values::judge_pluses;
use crate::document::{Carrier, Document, Format, UrlReading};
use crate::edit::working::{Mend, UrlOptions, to_link};
use crate::outline::is_structured;
use crate::query::write::{ListStyle, query_of};
use crate::text::contains_escape;
use crate::trace::Direction;

#[apply(record)]
pub struct Approach {
    pub layout: Layout,
    /// The user's pick, or else the guess. An HTTP message, for one, has no entry in the row.
    pub choice: Option<Choice>,
}

#[apply(code)]
pub enum Layout {
    /// The three modes. In Decode a card may stand above them, such as that of a legacy charset.
    Plain,
    Card,
    Outline,
    List,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(untagged))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Choice {
    Write(Destination),
    Read(Format),
}

/// With `is_cut`, `text` is the start of a text that is too large to be one link or query.
pub fn approach(
    text: &str,
    is_cut: bool,
    direction: Direction,
    options: &AnswerOptions,
) -> Approach {
    match direction {
        Direction::Encode => for_writing(text, is_cut, options),
        Direction::Decode => options.read.read(text, for_reading),
    }
}

pub(super) fn destination(text: &str, options: &AnswerOptions) -> Destination {
    match options.write_as {
        Some(pick) => pick,
        None if is_corrected(&options.url) => Destination::Link,
        None if is_data(text) => Destination::Query,
        None if is_link(text, &options.url) => Destination::Link,
        None => Destination::Value,
    }
}

fn for_writing(text: &str, is_cut: bool, options: &AnswerOptions) -> Approach {
    use Destination::{Form, Link, Value};
    let (layout, choice) = match options.write_as {
        None | Some(Link) if is_list_of_links(text) => (Layout::List, Link),
        None if is_cut => (Layout::Plain, Value),
        _ => match destination(text, options) {
            choice if text.is_empty() || matches!(choice, Value | Form) => (Layout::Plain, choice),
            choice => (Layout::Card, choice),
        },
    };
    Approach { layout, choice: Some(Choice::Write(choice)) }
}

fn is_corrected(link: &UrlOptions) -> bool {
    !(link.marks.all().is_empty() && link.reversed.is_empty() && link.fixed.is_empty())
}

/// One line with a colon is as likely a sentence, so it takes two, or JSON.
fn is_data(text: &str) -> bool {
    query_of(text, ListStyle::default(), &str::to_owned)
        .is_ok_and(|query| query.pairs.len() > usize::from(!query.is_json))
}

/// Any word with a dot could be a host, and `/a/b` could be a value. So a text with no scheme of its
/// own is a link only if it has a query, or if something in it needs mending.
fn is_link(text: &str, options: &UrlOptions) -> bool {
    to_link(text, options).is_some_and(|link| {
        let has_scheme = link.mends.is_empty() && link.working.contains(':');
        let is_mended = link.mends.iter().any(|&mend| mend != Mend::Scheme);
        has_scheme || link.working.contains('?') || is_mended || !link.doubts.is_empty()
    })
}

fn is_list_of_links(text: &str) -> bool {
    let format = ListFormat::of(text);
    let rows = format.rows(text).map(|span| &text[span.range()]);
    // Each link is made to work, which is slow. The start of a list stands for all of it.
    let sample: Vec<&str> = rows.filter(|row| !row.trim().is_empty()).take(SAMPLE).collect();
    let has_link = |row: &&&str| {
        format.cells(row).iter().any(|cell| to_link(cell.text(), &UrlOptions::default()).is_some())
    };
    sample.len() >= 2
        && 2 * sample.iter().filter(has_link).count() >= sample.len().max(4)
        && !is_data(text)
}

fn for_reading(document: &Document) -> Approach {
    let choice = document.choices.format.or_else(|| guessed_format(document));
    let layout = match document.choices.format {
        _ if document.input.is_empty() => Layout::Plain,
        Some(Format::Value | Format::Form) => Layout::Plain,
        Some(Format::Link | Format::Query) => Layout::Outline,
        Some(Format::CommaLists) => Layout::Card,
        _ if document.carrier == Carrier::List => Layout::List,
        _ if is_structured(document) => Layout::Outline,
        _ => Layout::Plain,
    };
    Approach { layout, choice: choice.map(Choice::Read) }
}

fn guessed_format(document: &Document) -> Option<Format> {
    let text = document.input;
    match document.carrier {
        Carrier::List => document.list.as_ref()?.name(),
        Carrier::Command => shell_of(text),
        _ if !is_structured(document) => {
            Some(if is_form_value(text.trim()) { Format::Form } else { Format::Value })
        }
        _ => match document.only_level()?.reading {
            UrlReading::Query => Some(Format::Query),
            UrlReading::Text => Some(Format::Value),
            _ => Some(Format::Link),
        },
    }
}

/// `John+Smith%2C+Jr.`: an encoder was at work, wrote no `%20`, and left a `+` between two words.
/// In a path, an address or Base64, a `+` is a plus.
pub(super) fn is_form_value(text: &str) -> bool {
    let plain = || decode(text, Mode::Component).text;
    let is_between_words =
        |three: &[u8]| matches!(three, [before, b'+', after] if *before != b'+' && *after != b'+');
    text.as_bytes().windows(3).any(is_between_words)
        && contains_escape(text)
        && !text.contains("%20")
        && !text.contains([' ', '/'])
        && judge_pluses("", &plain(), &plain()).iter().all(Option::is_none)
}

/// Any text can be read as a link or as a table, but only a command in a shell.
pub fn can_read_as(text: &str, format: Format) -> bool {
    match format {
        _ if format.is_shell() => shell_of(text).is_some(),
        Format::CommaLists => !decoded::with_lists_apart(&Document::read(text)).is_empty(),
        _ => true,
    }
}
