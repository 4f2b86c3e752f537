//! The first answer to a text: what people copy, with what they need to check it.

mod decoded;
mod url;

pub use decoded::{decoded, without_carets};
pub use url::UrlAnswer;

use crate::charset::Charset;
use crate::diagnose::FindingCode;
use crate::document::list::find::is_one_url;
use crate::document::read::Document;
use crate::edit::working::UrlOptions;
use crate::edit::working::to_url;
use crate::guess::Guess;
use crate::mishap::signs::has_percent_u;
use crate::page::options::ReadOptions;
use crate::text::hex::contains_escape;
use crate::text::input::Text;
use crate::trace::Direction;

/// What the user has chosen on the card.
#[derive(Default)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(default))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct AnswerOptions {
    pub read: ReadOptions,
    pub url: UrlOptions,
}

#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct FirstAnswer {
    /// What Copy gives.
    pub text: String,
    /// The findings that the card deals with, and that are not listed again.
    pub settled: Vec<FindingCode>,
    pub about: About,
}

#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(tag = "kind", rename_all = "kebab-case")
)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum About {
    Url(UrlAnswer),
    /// Text in a legacy charset.
    Charset {
        #[cfg_attr(feature = "typescript", tsify(type = "string"))]
        charset: Charset,
        declared: bool,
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
    /// Bytes that are no text.
    Bytes {
        length: usize,
        /// The hash that is this long, if one is.
        hash: Option<&'static str>,
    },
}

/// What wrote a layer of escapes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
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
    // An answer would have U+FFFD in place of a lone surrogate.
    let text = text.lone_surrogates().next().is_none().then_some(text.as_str())?;
    match direction {
        Direction::Encode => url::answer(text, &options.url),
        Direction::Decode => decoded::answer(text, &options.read),
    }
}

/// The view that suits a pasted text.
pub fn direction_for(text: &str) -> Direction {
    let line = text.trim();
    // Someone has typed into this URL, whatever escapes it has from before.
    let is_typed = line.contains(' ')
        && !line.contains('\n')
        && is_one_url(line)
        && to_url(line).is_some_and(|url| url.doubts.is_empty());
    let is_encoded = contains_escape(text) && !is_typed
        || has_percent_u(text)
        || Document::read(text).is_request();
    if is_encoded { Direction::Decode } else { Direction::Encode }
}
