#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]
#![warn(missing_docs)]
// The lower layers hold helpers that only the higher ones use.
#![cfg_attr(not(all(feature = "diagnose", feature = "page")), allow(dead_code, unused_imports))]

// With this, `#[apply(record)]` hands a type to the macro `record`, and rustfmt still formats the type.
#[macro_use(apply)]
extern crate macro_rules_attribute;
#[macro_use]
mod derives;

// A layer imports only those that stand before it here.
mod text;

mod charset;

mod codec;

#[cfg(feature = "trace")]
pub mod trace;

#[cfg(feature = "url")]
pub mod servers;

#[cfg(feature = "charsets")]
mod guess;

#[cfg(feature = "url")]
mod document;

#[cfg(feature = "diagnose")]
mod mishap;

#[cfg(feature = "diagnose")]
pub mod diagnose;

#[cfg(feature = "diagnose")]
pub mod outline;
#[cfg(feature = "diagnose")]
pub mod query;

#[cfg(feature = "url")]
mod parse;
#[cfg(feature = "diagnose")]
#[allow(missing_docs)]
mod runtimes;

#[cfg(feature = "url")]
mod compare;
#[cfg(feature = "url")]
mod edit;

#[cfg(feature = "diagnose")]
pub mod destinations;
#[cfg(feature = "diagnose")]
pub mod lines;

#[cfg(feature = "page")]
pub mod page;

pub use charset::{Charset, UnknownCharset};
pub use codec::decode::{Decoded, decode, decode_bounded, decode_with};
pub use codec::encode::{EncodeOptions, encode, encode_with};
pub use codec::keep::Keep;
pub use codec::mode::Mode;
#[cfg(feature = "diagnose")]
pub use edit::entry::{EntryChange, edit};
#[cfg(feature = "charsets")]
pub use guess::{Guess, guess_charsets};
pub use text::hex::contains_escape;
pub use text::input::Text;
pub use text::invisible::is_invisible;
#[cfg(feature = "names")]
pub use text::name::character_name;
pub use text::problem::{Problem, ProblemCode};
pub use text::span::Span;

/// Takes a URL apart as it was typed, edits one part, makes it work, normalises it, and compares two.
///
/// Spans count bytes. Each one's documentation names the string that it points into.
#[cfg(feature = "url")]
pub mod url {
    pub use crate::compare::causes::NearMatchCause;
    pub use crate::compare::normalize::{NormalizeStep, NormalizeStepKind, Normalized, normalize};
    pub use crate::compare::parts::{Cause, Fact, PartDifference};
    pub use crate::compare::verdict::{ComparedText, Comparison, Verdict, compare};
    pub use crate::document::marks::{Mark, MarkError, Marks};
    pub use crate::document::nested::LevelSource;
    pub use crate::document::url::browser::{BrowserDifference, UrlRefusal};
    pub use crate::document::url::host::{
        HostForms, HostLabel, from_punycode, host_forms, to_punycode,
    };
    pub use crate::document::url::part::{PartAddress, UrlPartKind};
    pub use crate::document::url::reading::UrlReading;
    pub use crate::edit::error::EditError;
    pub use crate::edit::level::{UrlEdit, edit_url};
    pub use crate::edit::working::{
        Mend, Question, UrlOptions, WorkingUrl, text_to_url, to_url, to_url_with,
    };
    pub use crate::parse::pairs::{QueryPair, form_pairs, query_pairs};
    pub use crate::parse::{ParseOptions, ParsedUrl, UrlLevel, UrlPart, parse_url, parse_url_with};
    pub use crate::text::quoting::QuotedUrl;
    pub use crate::text::splice::Splice;
}

/// What happened between a text that was sent and the text that arrived.
#[cfg(feature = "diagnose")]
pub mod explain {
    pub use crate::compare::story::{StoryStep, explain};
    pub use crate::mishap::table::Mishap;
}
