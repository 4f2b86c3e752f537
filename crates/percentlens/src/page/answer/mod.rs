//! The first answer to a text: what people copy, with what they need to check it.

mod approach;
mod decoded;
mod url;
mod written;

pub use approach::{Approach, Choice, Layout, approach, can_read_as};
pub use decoded::{decoded, without_carets};
pub use url::{LinkPart, Stretch, StretchRole, UrlAnswer, link_parts};

use crate::charset::Charset;
use crate::destinations::{Destination, Refusal};
use crate::diagnose::FindingCode;
use crate::document::broken_escapes::has_percent_u;
use crate::document::list::find::is_one_url;
use crate::document::{Document, Format, redirect};
use crate::edit::working::{UrlOptions, to_link};
use crate::guess::Guess;
use crate::page::ReadOptions;
use crate::query::write::{ListStyle, is_json_object};
use crate::text::{Span, Text, contains_escape};
use crate::trace::Direction;

/// What the user has chosen.
#[derive(Default)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(default, rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct AnswerOptions {
    pub read: ReadOptions,
    pub url: UrlOptions,
    pub lists: ListStyle,
    /// Without one, it is guessed.
    pub write_as: Option<Destination>,
}

#[apply(record)]
pub struct FirstAnswer {
    /// What Copy gives.
    pub text: String,
    /// The findings that the card deals with, and that are not listed again.
    pub settled: Vec<FindingCode>,
    /// Where the input is first spelled in another way. The progression starts there.
    pub first_change: Option<Span>,
    pub about: About,
}

impl FirstAnswer {
    fn new(text: String, about: About) -> Self {
        Self { text, settled: Vec::new(), first_change: None, about }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(tag = "kind", rename_all = "kebab-case"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum About {
    Url(UrlAnswer),
    /// An answer that needs no proof, such as a path.
    #[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
    Written {
        /// Whether the chosen charset made a difference. A signature is always in UTF-8.
        uses_charset: bool,
    },
    /// The text cannot go to the destination that was picked.
    Refused {
        reason: Refusal,
    },
    /// Text in a legacy charset.
    #[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
    Charset {
        charset: Charset,
        declared: bool,
        /// Whether no part of the text is in another charset.
        is_whole: bool,
        others: Vec<Guess>,
        /// The input in UTF-8.
        fix: Option<String>,
    },
    /// Text that takes several decodings, or one that is not the standard's.
    Layers {
        /// From the outside in: who wrote each, and the text with it taken off.
        layers: Vec<(Writer, String)>,
        /// The input with one standard layer.
        fix: Option<String>,
    },
    /// Data as a query.
    #[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
    Query {
        count: usize,
        has_list: bool,
        /// The names of the empty lists and objects, which a query cannot hold.
        left_out: Vec<String>,
    },
    /// The URL that a link leads to.
    Destination {
        /// The hosts of the links around it, from the outside in.
        via: Vec<String>,
        /// Its own, as a browser looks it up.
        host: String,
    },
    /// Bytes that are no text.
    Bytes {
        length: usize,
        /// The hash that is this long, if one is.
        hash: Option<&'static str>,
    },
}

/// What wrote a layer of escapes.
#[apply(code)]
pub enum Writer {
    Percent,
    Form,
    /// JavaScript's `escape()`.
    Escape,
    Legacy,
}

/// `None` where the three modes are the answer.
pub fn first_answer(
    text: &Text,
    direction: Direction,
    options: &AnswerOptions,
) -> Option<FirstAnswer> {
    if direction == Direction::Encode {
        return written::answer(text, options);
    }
    // An answer would have U+FFFD in place of a lone surrogate.
    let text = text.lone_surrogates().next().is_none().then_some(text.as_str())?;
    let as_form = || {
        approach::is_form_value(text.trim())
            .then(|| decoded::once(text, Format::Form, &options.read))?
    };
    match options.read.format {
        Some(Format::CommaLists) => Some(decoded::comma_lists(text, &options.read)),
        Some(format @ (Format::Value | Format::Form)) => decoded::once(text, format, &options.read),
        _ => options
            .read
            .read(text, leads_to)
            .or_else(as_form)
            .or_else(|| decoded::answer(text, &options.read)),
    }
}

fn leads_to(document: &Document) -> Option<FirstAnswer> {
    let redirect::Destination { url, host, via } = document.destination()?;
    Some(FirstAnswer::new(url, About::Destination { via, host }))
}

/// The view that suits a pasted text.
pub fn direction_for(text: &str) -> Direction {
    let line = text.trim();
    // Someone has typed into this URL, whatever escapes it has from before.
    let is_typed = line.contains(' ')
        && !line.contains('\n')
        && is_one_url(line)
        && to_link(line, &UrlOptions::default()).is_some_and(|url| url.doubts.is_empty());
    let is_encoded = contains_escape(text) && !is_typed
        || has_percent_u(text)
        || ReadOptions::default().read(text, |it| it.is_request() || it.destination().is_some());
    // The escapes in a JSON object are data, which a query must escape again.
    if is_encoded && !is_json_object(text) { Direction::Decode } else { Direction::Encode }
}
