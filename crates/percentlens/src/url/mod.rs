//! Takes a URL apart as it was typed, edits one part, normalises it, and compares two.
//!
//! Spans count bytes. Each one's documentation names the string that it points into.

mod browser;
mod causes;
mod change;
mod compare;
mod dot_segments;
mod edit;
mod host;
mod loosen;
mod normal_escapes;
mod normalize;
mod parse;
mod part;
mod reading;
mod respell;
mod rewrite;
mod scheme;
mod split;
mod unfold;

pub use browser::{BrowserDifference, UrlRefusal};
pub use causes::NearMatchCause;
pub use compare::{ComparedText, Comparison, Verdict, compare};
pub use edit::{EditError, Splice, UrlEdit, edit_url};
pub use host::{HostForms, HostLabel, from_punycode, host_forms, to_punycode};
pub use normalize::{NormalizeStep, NormalizeStepKind, Normalized, normalize};
pub use parse::{ParseOptions, ParsedUrl, UrlLevel, UrlPart, parse_url, parse_url_with};
pub use part::{PartAddress, QueryPair, UrlPartKind, form_pairs, query_pairs};
pub use reading::UrlReading;
pub use unfold::LevelSource;

#[cfg(feature = "diagnose")]
pub(crate) use {
    split::{Pair, Split, split},
    unfold::{is_url_or_query, split_nested},
};
