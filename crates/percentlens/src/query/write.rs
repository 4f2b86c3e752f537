//! From a JSON object, or from lines of `name: value`, to a query.

use std::collections::HashSet;

use crate::codec::encode::encode;
use crate::codec::mode::Mode;
use crate::document::json::{self, Key};

/// How a list is written. One that holds objects or lists always gets indices, since nothing else
/// keeps its items apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(rename_all = "lowercase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum ListStyle {
    /// `a=1&a=2`
    #[default]
    Repeat,
    /// `a[]=1&a[]=2`
    Brackets,
    /// `a[0]=1&a[1]=2`
    Indices,
    /// `a=1,2`
    Comma,
}

/// Every name repeats those of the objects around it, so a query can be far longer than its JSON.
const LONGEST_QUERY: usize = 100 << 20;

pub(crate) struct Query {
    pub pairs: Vec<String>,
    /// Whether the style of lists made a difference.
    pub has_list: bool,
    pub is_json: bool,
}

/// Writes data as a query in strict RFC 3986. Keys keep their order, and numbers their digits.
/// `null` is an empty value. `None` if `text` is neither a JSON object nor lines of `name: value`.
///
/// ```
/// use percentlens::query::{ListStyle, to_query};
///
/// let query = to_query(r#"{"q": "a b", "n": [1.50, 2]}"#, ListStyle::Comma);
/// assert_eq!(query.unwrap(), "q=a%20b&n=1.50,2");
/// ```
pub fn to_query(text: &str, lists: ListStyle) -> Option<String> {
    Some(query_of(text, lists, &|text| encode(text, Mode::Rfc3986))?.pairs.join("&"))
}

pub(crate) fn query_of(
    text: &str,
    lists: ListStyle,
    spell: &dyn Fn(&str) -> String,
) -> Option<Query> {
    let text = text.trim_start_matches('\u{FEFF}').trim();
    if text.starts_with('{') {
        return from_json(&json::tokens(text)?, lists, spell);
    }
    let pair = |line: &str| {
        let (name, value) = line
            .split_once(": ")
            .or(line.split_once(":\t"))
            .or(line.strip_suffix(':').zip(Some("")))?;
        let is_name = !name.is_empty()
            && !name.contains(char::is_whitespace)
            && !name.contains(['"', '/', '=']);
        is_name.then(|| [spell(name), spell(value.trim_start())].join("="))
    };
    let pairs: Vec<String> = text
        .split(['\r', '\n'])
        .map(str::trim)
        .filter(|line| !line.is_empty())
        .map(pair)
        .collect::<Option<_>>()?;
    (!pairs.is_empty()).then_some(Query { pairs, has_list: false, is_json: false })
}

fn from_json(tokens: &[&str], lists: ListStyle, spell: &dyn Fn(&str) -> String) -> Option<Query> {
    let is_flat = flat_lists(tokens);
    let (mut query, mut length) = (Query { pairs: Vec::new(), has_list: false, is_json: true }, 0);
    json::for_each_leaf(tokens, &mut |path, token| {
        if length > LONGEST_QUERY {
            return;
        }
        let value = if token == "null" { String::new() } else { spell(&json::text_of(token)) };
        let (path, end) = match path {
            [outer @ .., Key::Index(index)] if is_flat.contains(&token.as_ptr()) => {
                query.has_list = true;
                match (lists, query.pairs.last_mut()) {
                    (ListStyle::Comma, Some(last)) if *index > 0 => {
                        return last.extend([",", &value]);
                    }
                    (ListStyle::Indices, _) => (path, ""),
                    (ListStyle::Brackets, _) => (outer, "[]"),
                    _ => (outer, ""),
                }
            }
            _ => (path, ""),
        };
        let step = |(depth, key): (usize, &Key)| match key {
            Key::Name(name) if depth == 0 => name.clone(),
            Key::Name(name) => format!("[{name}]"),
            Key::Index(index) => format!("[{index}]"),
        };
        let pair = [spell(&(path.iter().enumerate().map(step).collect::<String>() + end)), value]
            .join("=");
        length += pair.len();
        query.pairs.push(pair);
    });
    (length <= LONGEST_QUERY).then_some(query)
}

/// The tokens that stand in a list with no object or list in it.
fn flat_lists(tokens: &[&str]) -> HashSet<*const u8> {
    let stretches = tokens.split_inclusive(|token| matches!(*token, "{" | "[" | "}" | "]"));
    let mut opened = "";
    let flat = stretches.filter(|stretch| {
        std::mem::replace(&mut opened, stretch[stretch.len() - 1]) == "[" && opened == "]"
    });
    flat.flatten().map(|token| token.as_ptr()).collect()
}
