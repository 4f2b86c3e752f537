//! PHP's `$_GET`, in which a name is a variable and the keys into it: `a[b][]=1`.

use super::query::QueryValue;

/// PHP's `max_input_nesting_level`. A name with more keys removes its whole variable.
const DEEPEST: usize = 64;

type Array = Vec<(String, QueryValue)>;

pub(super) fn variables(pairs: impl Iterator<Item = (String, String)>) -> QueryValue {
    let mut all = Array::new();
    for (name, value) in pairs {
        match split_name(&name) {
            Some((variable, keys)) if keys.len() > DEEPEST => all.retain(|it| it.0 != variable),
            Some((variable, keys)) => assign(&mut all, variable, &keys, value),
            None => {}
        }
    }
    all.iter_mut().for_each(|(_, value)| find_lists(value));
    QueryValue::Map(all)
}

/// `a.b[c][]` is the variable `a_b` with the keys `c` and ``. What follows the last key is ignored.
pub(crate) fn split_name(name: &str) -> Option<(String, Vec<&str>)> {
    let name = name.split('\0').next()?.trim_start_matches(' ');
    let (variable, mut rest) = name.split_at(name.find('[').unwrap_or(name.len()));
    let mut keys = Vec::new();
    while let Some((key, after)) = rest.strip_prefix('[').and_then(|it| it.split_once(']')) {
        keys.push(if matches!(key.as_bytes(), [b' ' | b'\t'..=b'\r']) { "" } else { key });
        rest = after;
    }
    // A `[` that is never closed is part of the variable's name.
    let whole = if keys.is_empty() { name } else { variable };
    (!variable.is_empty()).then(|| (whole.replace([' ', '.', '['], "_"), keys))
}

/// A later value replaces an earlier one. An empty key stands for the next free index.
fn assign(array: &mut Array, key: String, inner_keys: &[&str], value: String) {
    let at = array.iter().position(|(known, _)| *known == key).unwrap_or_else(|| {
        array.push((key, QueryValue::Map(Array::new())));
        array.len() - 1
    });
    let slot = &mut array[at].1;
    if let QueryValue::Text(_) = slot {
        *slot = QueryValue::Map(Array::new());
    }
    match (inner_keys, slot) {
        (["", rest @ ..], QueryValue::Map(inner)) => {
            // After the largest integer there is no free index, and the value is lost.
            let last = inner.iter().filter_map(|(key, _)| index_of(key)).max();
            if let Some(next) = last.map_or(Some(0), |last| last.checked_add(1)) {
                assign(inner, next.to_string(), rest, value);
            }
        }
        ([key, rest @ ..], QueryValue::Map(inner)) => assign(inner, (*key).to_owned(), rest, value),
        (_, slot) => *slot = QueryValue::Text(value),
    }
}

/// `7` is an index, and `07` is a name.
fn index_of(key: &str) -> Option<i64> {
    key.parse().ok().filter(|index: &i64| index.to_string() == key)
}

/// An array whose keys are 0, 1, 2… in that order is a list.
fn find_lists(value: &mut QueryValue) {
    let QueryValue::Map(array) = value else { return };
    array.iter_mut().for_each(|(_, value)| find_lists(value));
    if array.iter().zip(0..).all(|((key, _), at)| index_of(key) == Some(at)) {
        *value = QueryValue::List(array.drain(..).map(|(_, value)| value).collect());
    }
}
