//! A login URL holds the redirect URI that it is compared with.

use super::{LONGEST_NESTED, MOST_DEPTH};
use crate::document::nested::split_nested;
use crate::document::url::part::UrlPartKind;
use crate::document::url::split::{Split, split};

/// A URL in one text that is more like the other text than the whole is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct InnerUrl {
    /// 0 for the first text, and 1 for the second.
    pub side: usize,
    /// The parameter that holds it.
    pub name: String,
    pub url: String,
}

pub fn inner_url(first: &str, second: &str) -> Option<InnerUrl> {
    let urls = [split(first), split(second)];
    let mut best = (likeness(&urls[0], &urls[1]), None);
    for side in
        [0, 1].into_iter().filter(|_| urls.iter().all(|url| url.text.len() <= LONGEST_NESTED))
    {
        for_each_inner(&urls[side], MOST_DEPTH, &mut |name, inner| {
            let score = likeness(inner, &urls[1 - side]);
            if score > best.0 {
                best = (
                    score,
                    Some(InnerUrl { side, name: name.to_owned(), url: inner.text.to_owned() }),
                );
            }
        });
    }
    best.1
}

fn for_each_inner(url: &Split, depth: usize, visit: &mut dyn FnMut(&str, &Split)) {
    for pair in url.pairs().filter(|_| depth > 0) {
        let value = url.decode(UrlPartKind::Value, pair.value.map_or("", |value| url.slice(value)));
        if let Some(inner) = split_nested(&value) {
            visit(&url.decode(UrlPartKind::Key, url.slice(pair.key)), &inner);
            for_each_inner(&inner, depth - 1, visit);
        }
    }
}

/// A point each for the host and the path, which is where a redirect URI must match.
fn likeness(one: &Split, other: &Split) -> usize {
    let [hosts, paths] = [[one.host, other.host], [one.path, other.path]].map(|[a, b]| {
        let (a, b) = (one.slice(a?).trim_end_matches('/'), other.slice(b?).trim_end_matches('/'));
        (!a.is_empty()
            && a.trim_start_matches("www.").eq_ignore_ascii_case(b.trim_start_matches("www.")))
        .then_some(1)
    });
    hosts.unwrap_or(0) + paths.unwrap_or(0)
}
