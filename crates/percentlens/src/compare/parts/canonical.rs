//! The query as OAuth 1 and AWS sign it.

use crate::codec::escaper::Escaper;
use crate::codec::mode::Mode;
use crate::diagnose::signed::is_signature_name;
use crate::document::url::part::part_bytes;
use crate::document::url::split::split;
use crate::text::span::Span;

/// A URL's canonical query.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Canonical {
    /// In strict RFC 3986, sorted by name and then by value, and without the signature.
    pub query: String,
    /// Those of `! ' ( ) *` that the URL has raw. `encodeURIComponent` leaves them, and a signer escapes them.
    pub unescaped: Vec<char>,
}

/// `None` for a text with no query.
pub fn canonical_query(text: &str) -> Option<Canonical> {
    let url = split(text);
    let query =
        url.slice(url.query.filter(|query| !query.is_empty() && !text.trim().contains('\n'))?);
    let strict = |span: Span| {
        Escaper::for_mode(Mode::Rfc3986).escape(&part_bytes(url.slice(span), url.query_mode()))
    };
    let signed = url.pairs().filter(|pair| !is_signature_name(url.slice(pair.key)));
    let mut pairs: Vec<[String; 2]> =
        signed.map(|pair| [strict(pair.key), pair.value.map(strict).unwrap_or_default()]).collect();
    pairs.sort_unstable();
    let unescaped = "!'()*".chars().filter(|&mark| query.contains(mark)).collect();
    Some(Canonical {
        query: pairs.iter().map(|pair| pair.join("=")).collect::<Vec<_>>().join("&"),
        unescaped,
    })
}
