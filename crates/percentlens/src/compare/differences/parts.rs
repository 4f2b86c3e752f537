//! Pairs the parts of two texts.

use std::collections::{HashMap, VecDeque};

use super::marks::start_of;
use crate::document::url::part::UrlPartKind;
use crate::document::url::reading::UrlReading;
use crate::document::url::split::{Pair, Split};
use crate::text::span::Span;

/// A longer query is compared as one part.
const MOST_PAIRS: usize = 10_000;
const LONGEST_NAME: usize = 1024;

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Label {
    pub kind: UrlPartKind,
    /// A parameter's name, decoded.
    pub name: Option<String>,
}

impl Label {
    pub(super) fn of(kind: UrlPartKind) -> Self {
        Self { kind, name: None }
    }
}

pub(super) struct Match<'a> {
    pub label: Label,
    pub raws: [Option<&'a str>; 2],
    /// On a query whose pairs are matched too.
    pub is_reordered: bool,
}

impl<'a> Match<'a> {
    pub fn new(label: Label, raws: [Option<&'a str>; 2]) -> Self {
        Self { label, raws, is_reordered: false }
    }
}

/// Nothing, if either text has no parts.
pub(super) fn matched<'a>(urls: &[Split<'a>; 2]) -> Vec<Match<'a>> {
    use UrlPartKind::*;
    if urls.iter().any(|url| url.reading == UrlReading::Text) {
        return Vec::new();
    }
    let single = |kind, span: fn(&Split) -> Option<Span>| {
        let raws = urls.each_ref().map(|url| {
            span(url).filter(|it| kind != Path || !it.is_empty()).map(|it| url.slice(it))
        });
        (raws != [None; 2]).then(|| Match::new(Label::of(kind), raws))
    };
    let mut all: Vec<Match> = [
        single(Scheme, |url| url.scheme),
        single(User, |url| url.user),
        single(Password, |url| url.password),
        single(Host, |url| url.host),
        single(Port, |url| url.port),
        single(Path, |url| url.path),
    ]
    .into_iter()
    .flatten()
    .collect();
    let is_listed = |url: &Split| {
        url.pairs().nth(MOST_PAIRS).is_none()
            && url.pairs().all(|pair| pair.key.range().len() <= LONGEST_NAME)
    };
    let is_in_order = urls.iter().all(is_listed).then(|| match_pairs(urls, &mut all));
    if is_in_order != Some(true) {
        let query = single(Query, |url| url.query);
        all.extend(query.map(|query| Match { is_reordered: is_in_order.is_some(), ..query }));
    }
    all.extend(single(Fragment, |url| url.fragment));
    all
}

/// By name, and repeats in their order. Says whether the shared ones stand in the same order.
fn match_pairs<'a>(urls: &[Split<'a>; 2], all: &mut Vec<Match<'a>>) -> bool {
    let name_of = |side: usize, pair: Pair| {
        let name = urls[side].decode(UrlPartKind::Key, urls[side].slice(pair.key));
        name.trim_start_matches("amp;").to_owned()
    };
    let mut add = |name: &str, pairs: [Option<Pair>; 2]| {
        let slices = |span: fn(Pair) -> Span| {
            [0, 1].map(|side| pairs[side].map(|pair| urls[side].slice(span(pair))))
        };
        let label = |kind| Label { kind, name: Some(start_of(name)) };
        let keys = slices(|pair| pair.key);
        if pairs.iter().all(Option::is_some) && keys[0] != keys[1] {
            all.push(Match::new(label(UrlPartKind::Key), keys));
        }
        let raws = slices(|pair| pair.value.unwrap_or(Span::new(0, 0)));
        all.push(Match::new(label(UrlPartKind::Value), raws));
    };
    let mut seconds: Vec<Option<Pair>> = urls[1].pairs().map(Some).collect();
    let mut waiting: HashMap<String, VecDeque<usize>> = HashMap::new();
    for (index, pair) in urls[1].pairs().enumerate() {
        waiting.entry(name_of(1, pair)).or_default().push_back(index);
    }
    let mut order = Vec::new();
    for pair in urls[0].pairs() {
        let name = name_of(0, pair);
        let index = waiting.get_mut(&name).and_then(VecDeque::pop_front);
        order.extend(index);
        add(&name, [Some(pair), index.and_then(|index| seconds[index].take())]);
    }
    for pair in seconds.into_iter().flatten() {
        add(&name_of(1, pair), [None, Some(pair)]);
    }
    order.is_sorted()
}
