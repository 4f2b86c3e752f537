//! From a JSON object, or from lines of `name: value`, to a query.

use std::collections::HashSet;

use serde::de::IgnoredAny;

use crate::codec::{Mode, encode};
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

/// Why a text gives no query.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NoQuery {
    /// It is neither a JSON object nor lines of `name: value`.
    NotData,
    /// The query would be longer than 100 MiB, or the JSON is more than 64 levels deep.
    TooLong,
}

#[derive(Default)]
pub(crate) struct Query {
    pub pairs: Vec<String>,
    /// Whether the style of lists made a difference.
    pub has_list: bool,
    pub is_json: bool,
    /// The names of the empty lists and objects, which a query cannot hold.
    pub left_out: Vec<String>,
}

/// Writes data as a query in strict RFC 3986. Keys keep their order, and numbers their digits.
/// `null` is an empty value, and `[]` and `{}` are left out. [`try_to_query`] says why there is `None`.
///
/// ```
/// use percentlens::query::{ListStyle, to_query};
///
/// let query = to_query(r#"{"q": "a b", "n": [1.50, 2]}"#, ListStyle::Comma);
/// assert_eq!(query.unwrap(), "q=a%20b&n=1.50,2");
/// ```
pub fn to_query(text: &str, lists: ListStyle) -> Option<String> {
    try_to_query(text, lists).ok()
}

/// Like [`to_query`], but says why a text gives no query.
pub fn try_to_query(text: &str, lists: ListStyle) -> Result<String, NoQuery> {
    Ok(query_of(text, lists, &|text| encode(text, Mode::Rfc3986))?.pairs.join("&"))
}

/// Writes a name or a value.
type Spell<'a> = &'a dyn Fn(&str) -> String;

pub(crate) fn query_of(text: &str, lists: ListStyle, spell: Spell) -> Result<Query, NoQuery> {
    query_cut_by(cut_at_colon, text, lists, spell)
}

/// `cut` gives the name and the value of a line.
pub(crate) fn query_cut_by(
    cut: fn(&str) -> Option<(&str, &str)>,
    text: &str,
    lists: ListStyle,
    spell: Spell,
) -> Result<Query, NoQuery> {
    let text = text.trim_start_matches('\u{FEFF}').trim();
    if is_json_object(text) {
        let query = json::tokens(text).and_then(|tokens| from_json(&tokens, lists, spell));
        return query.ok_or(NoQuery::TooLong);
    }
    let pair =
        |line| cut(line).map(|(name, value)| [spell(name), spell(value.trim_start())].join("="));
    let lines = text.split(['\r', '\n']).map(str::trim).filter(|line| !line.is_empty());
    let pairs: Option<Vec<String>> = lines.map(pair).collect();
    let pairs =
        pairs.filter(|it| !it.is_empty() && !text.starts_with('{')).ok_or(NoQuery::NotData)?;
    Ok(Query { pairs, ..Query::default() })
}

/// `name: value`, with a name that is one word, so that a sentence or a URL is no pair.
fn cut_at_colon(line: &str) -> Option<(&str, &str)> {
    let pair =
        line.split_once(": ").or(line.split_once(":\t")).or(line.strip_suffix(':').zip(Some("")));
    let is_foreign = |c: char| c.is_whitespace() || "\"/=".contains(c);
    pair.filter(|(name, _)| !name.is_empty() && !name.contains(is_foreign))
}

/// `name: value` or `name=value`, whichever sign comes first, for a text that the user says is data.
pub(crate) fn cut_at_any_sign(line: &str) -> Option<(&str, &str)> {
    let is_sign = |&(at, sign): &(usize, &str)| {
        sign == "=" || line[at + 1..].chars().next().is_none_or(char::is_whitespace)
    };
    let (at, _) = line.match_indices([':', '=']).find(is_sign)?;
    (at > 0 && !line[..at].contains("://")).then(|| (line[..at].trim_end(), &line[at + 1..]))
}

pub(crate) fn is_json_object(text: &str) -> bool {
    let text = text.trim_start_matches('\u{FEFF}').trim();
    text.starts_with('{') && serde_json::from_str::<IgnoredAny>(text).is_ok()
}

/// Stands for `[]` or `{}` among the tokens, so that those are visited like any other value.
const EMPTY: &str = "[]";

fn from_json(tokens: &[&str], lists: ListStyle, spell: Spell) -> Option<Query> {
    let is_flat = flat_lists(tokens);
    let (mut query, mut length) = (Query { is_json: true, ..Query::default() }, 0);
    let values = tokens.chunk_by(|open, close| matches!((*open, *close), ("[", "]") | ("{", "}")));
    let tokens: Vec<&str> = values.map(|it| if let [token] = it { token } else { EMPTY }).collect();
    json::for_each_leaf(&tokens, &mut |path, token| {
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
        let name = path.iter().enumerate().map(step).collect::<String>() + end;
        let (list, entry) = match token {
            EMPTY if path.is_empty() => return,
            EMPTY => (&mut query.left_out, name),
            _ => (&mut query.pairs, [spell(&name), value].join("=")),
        };
        length += entry.len();
        list.push(entry);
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
