//! How applications read a query.

use super::bad_bytes::BadBytes;

/// What an application holds for a parameter.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(untagged))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum QueryValue {
    /// The value of a name that was given once.
    Text(String),
    /// The values of a repeated name, or of `a[]` in PHP.
    List(#[cfg_attr(feature = "typescript", tsify(type = "QueryValue[]"))] Vec<QueryValue>),
    /// Names with their values, in order: a whole query, or `a[b]` in PHP.
    Map(
        #[cfg_attr(feature = "serde", serde(serialize_with = "as_object"))]
        #[cfg_attr(feature = "typescript", tsify(type = "{ [name: string]: QueryValue }"))]
        Vec<(String, QueryValue)>,
    ),
}

#[cfg(feature = "serde")]
fn as_object<S: serde::Serializer>(map: &[(String, QueryValue)], to: S) -> Result<S::Ok, S::Error> {
    to.collect_map(map.iter().map(|(name, value)| (name, value)))
}

/// The decoded name and value of each piece of a query that is not empty. Every application reads
/// `+` as a space, and gives a name with no `=` an empty value.
pub(crate) fn pairs<'a>(
    pieces: impl Iterator<Item = &'a str>,
    bad_bytes: BadBytes,
) -> impl Iterator<Item = (String, String)> {
    let read = move |raw: &str| bad_bytes.decode(&raw.replace('+', " "));
    pieces.filter(|piece| !piece.is_empty()).map(move |piece| {
        let (name, value) = piece.split_once('=').unwrap_or((piece, ""));
        (read(name), read(value))
    })
}

/// The [`pairs`], with a list for a repeated name. Searching for each name is cheap, since the
/// servers' limits on length leave few of them.
pub(super) fn grouped<'a>(
    pieces: impl Iterator<Item = &'a str>,
    bad_bytes: BadBytes,
) -> QueryValue {
    let mut map: Vec<(String, QueryValue)> = Vec::new();
    for (name, text) in pairs(pieces, bad_bytes) {
        let value = QueryValue::Text(text);
        match map.iter_mut().find(|(known, _)| *known == name) {
            Some((_, QueryValue::List(values))) => values.push(value),
            Some((_, first)) => *first = QueryValue::List(vec![first.clone(), value]),
            None => map.push((name, value)),
        }
    }
    QueryValue::Map(map)
}
