//! From a query to nested JSON.

use std::collections::HashMap;

use super::parameters::parameters;
use crate::document::json;
use crate::document::quote::Quote;
use crate::document::read::Document;
use crate::document::url::reading::UrlReading;
use crate::document::url::split::split;
use crate::outline::entry::OutlineOptions;
use crate::parse::pairs::{QueryPair, form_pairs};

/// Brackets beyond this depth stay in the name of the deepest key.
const MOST_DEPTH: usize = 20;
/// Up to this index a list may have gaps, which are closed. Above it, the indices are an object's keys.
const MOST_WITH_GAPS: usize = 20;

/// All that the query says under one name.
#[derive(Default)]
struct Node {
    /// From repeats of the name, and from `[]`.
    items: Vec<Item>,
    has_brackets: bool,
    members: Vec<(String, Node)>,
    index_of: HashMap<String, usize>,
}

enum Item {
    Text(String),
    Node(Node),
}

/// The parameters of a query, a form body, a URL or a request as JSON. Repeated names, `a[]` and
/// `a[0]` make lists, and `a[b]` an object. Every value is a string.
///
/// ```
/// let json = percentlens::query::to_json("a=1&a=2&b[c]=x+y");
/// assert_eq!(json.replace([' ', '\n'], ""), r#"{"a":["1","2"],"b":{"c":"xy"}}"#);
/// ```
pub fn to_json(text: &str) -> String {
    to_json_with(text, &OutlineOptions::default())
}

/// Like [`to_json`], in the charsets of `options`.
pub fn to_json_with(text: &str, options: &OutlineOptions) -> String {
    let mut pairs = parameters(text, options);
    let bare = split(text);
    // A name with no `=` does not look like a query, and is one here.
    if pairs.is_empty() && bare.reading == UrlReading::Text && !Document::read(text).is_request() {
        pairs.extend(form_pairs(bare.slice(bare.trimmed)));
    }
    let mut root = Node::default();
    for QueryPair { key, value } in pairs {
        let (name, keys) = keys_of(&key);
        root.member(name).insert(&keys, value.unwrap_or_default());
    }
    let compact = root.object();
    json::indent(&compact).unwrap_or(compact)
}

/// `a` and the keys of `a[b][]`. A name whose brackets do not pair has none.
fn keys_of(name: &str) -> (&str, Vec<&str>) {
    let parts =
        name.split_once('[').and_then(|(first, rest)| Some((first, rest.strip_suffix(']')?)));
    let is_plain = |key: &str| !key.contains(['[', ']']);
    match parts {
        Some((first, keys)) if !first.is_empty() && keys.split("][").all(is_plain) => {
            (first, keys.splitn(MOST_DEPTH, "][").collect())
        }
        _ => (name, Vec::new()),
    }
}

fn string(text: &str) -> String {
    ["\"", &Quote::Json.write(text), "\""].concat()
}

impl Node {
    fn member(&mut self, key: &str) -> &mut Self {
        let index = *self.index_of.entry(key.to_owned()).or_insert(self.members.len());
        if index == self.members.len() {
            self.members.push((key.to_owned(), Self::default()));
        }
        &mut self.members[index].1
    }

    fn insert(&mut self, keys: &[&str], value: String) {
        self.has_brackets |= keys.first() == Some(&"");
        match keys {
            [] | [""] => self.items.push(Item::Text(value)),
            // As in Rails, `a[][b]` goes on with the last object until a key repeats.
            ["", rest @ ..] => match self.items.last_mut() {
                Some(Item::Node(last))
                    if rest.len() > 1 || !last.index_of.contains_key(rest[0]) =>
                {
                    last.insert(rest, value)
                }
                _ => {
                    let mut node = Self::default();
                    node.insert(rest, value);
                    self.items.push(Item::Node(node));
                }
            },
            [key, rest @ ..] => self.member(key).insert(rest, value),
        }
    }

    fn json(&self) -> String {
        let item = |item: &Item| match item {
            Item::Text(text) => string(text),
            Item::Node(node) => node.json(),
        };
        let mut items: Vec<String> = self.items.iter().map(item).collect();
        match self.in_order_of_index() {
            _ if self.members.is_empty() && items.len() == 1 && !self.has_brackets => {
                return items.remove(0);
            }
            Some(members) => items.extend(members.into_iter().map(|(_, node)| node.json())),
            None if items.is_empty() => return self.object(),
            None => items.push(self.object()),
        }
        ["[", &items.join(","), "]"].concat()
    }

    /// The members, if their keys are the indices of a list.
    fn in_order_of_index(&self) -> Option<Vec<(usize, &Self)>> {
        let is_index = |key: &str, index: &usize| {
            *index < self.members.len().max(MOST_WITH_GAPS + 1) && index.to_string() == key
        };
        let members = self.members.iter().map(|(key, node)| {
            Some((key.parse().ok().filter(|index| is_index(key, index))?, node))
        });
        let mut members: Vec<(usize, &Self)> = members.collect::<Option<_>>()?;
        members.sort_by_cached_key(|&(index, _)| index);
        Some(members)
    }

    fn object(&self) -> String {
        let members: Vec<String> =
            self.members.iter().map(|(key, node)| [string(key), node.json()].join(":")).collect();
        ["{", &members.join(","), "}"].concat()
    }
}
