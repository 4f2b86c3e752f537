//! Takes a URL apart as it was typed, edits one part, makes it work, normalises it, and compares two.
//!
//! Spans count bytes. Each one's documentation names the string that it points into.

mod compare;
pub(crate) mod edit;
mod normalize;
mod parse;
pub(crate) mod syntax;
mod working;

pub use crate::quoting::QuotedUrl;
pub use compare::causes::NearMatchCause;
pub use compare::{ComparedText, Comparison, Verdict, compare, verdict};
pub use edit::splice::{EditError, Splice};
pub use edit::{UrlEdit, edit_url};
pub use normalize::{NormalizeStep, NormalizeStepKind, Normalized, normalize};
pub use parse::pairs::{QueryPair, form_pairs, query_pairs};
pub use parse::{ParseOptions, ParsedUrl, UrlLevel, UrlPart, parse_url, parse_url_with};
pub use syntax::browser::{BrowserDifference, UrlRefusal};
pub use syntax::host::{HostForms, HostLabel, from_punycode, host_forms, to_punycode};
pub use syntax::part::{PartAddress, UrlPartKind};
pub use syntax::reading::UrlReading;
pub use syntax::unfold::LevelSource;
pub use working::{Mend, WorkingUrl, to_url};

#[cfg(feature = "diagnose")]
pub(crate) use syntax::{
    split::{Pair, Split, split},
    unfold::{is_url_or_query, split_nested},
};
