//! The pairs of a query or a form body.

use crate::document::{Choices, Level, Syntax, UrlPartKind};

/// One decoded pair of a query.
#[apply(record)]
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
    decoded_pairs(Level::of(text))
}

/// The URL Standard's `application/x-www-form-urlencoded` parser. Unlike [`query_pairs`] it
/// guesses nothing: whitespace, `?` and `#` are data.
pub fn form_pairs(body: &str) -> impl Iterator<Item = QueryPair> {
    decoded_pairs(Syntax::Form.level(body, Choices::NONE))
}

fn decoded_pairs(level: Level) -> impl Iterator<Item = QueryPair> {
    level.pairs().map(move |pair| {
        let decode = |span| level.decode(UrlPartKind::Value, level.slice(span));
        QueryPair { key: decode(pair.key), value: pair.value.map(decode) }
    })
}
