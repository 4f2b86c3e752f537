//! The pairs of a query or a form body.

use crate::document::url::part::decode_part;
use crate::document::url::split::{Split, split, split_form};

/// One decoded pair of a query.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct QueryPair {
    /// It may repeat, and may be empty.
    pub key: String,
    /// `None` for a key with no `=`, where `URLSearchParams` gives an empty string.
    pub value: Option<String>,
}

/// Every pair in the query of a URL, a path or a bare query, in order and with repeats.
///
/// ```
/// let pairs: Vec<_> = percentlens::url::query_pairs("/s?q=a+b&q=%2B&all#top").collect();
/// let values: Vec<_> = pairs.iter().map(|pair| pair.value.as_deref()).collect();
/// assert_eq!(values, [Some("a b"), Some("+"), None]);
/// ```
pub fn query_pairs(text: &str) -> impl Iterator<Item = QueryPair> {
    decoded_pairs(split(text))
}

/// The URL Standard's `application/x-www-form-urlencoded` parser. Unlike [`query_pairs`] it
/// guesses nothing: whitespace, `?` and `#` are data.
pub fn form_pairs(body: &str) -> impl Iterator<Item = QueryPair> {
    decoded_pairs(split_form(body))
}

fn decoded_pairs(split: Split) -> impl Iterator<Item = QueryPair> {
    let mode = split.query_mode();
    let decode = move |span| decode_part(split.slice(span), mode).text;
    split
        .pairs()
        .map(move |pair| QueryPair { key: decode(pair.key), value: pair.value.map(decode) })
}
