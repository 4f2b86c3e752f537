//! Decides whether a value is itself a URL or a query. This asks for more evidence than reading a
//! pasted text does, because most values are neither.

use super::{Split, UrlGrade, UrlPartKind, UrlReading, split};

/// Which string a level was cut from.
#[apply(code)]
pub enum LevelSource {
    /// The input. This is the top level.
    Input,
    /// The `decoded` text of the part that holds the level.
    Decoded,
    /// The `raw` text of the part that holds the level. A query in a fragment, `#a=1%262&b=3`, is
    /// encoded only once, so decoding it before splitting it would make up a third pair.
    Raw,
}

/// The level inside a part, if it has one.
pub(super) fn unfold<'a>(
    kind: UrlPartKind,
    raw: &'a str,
    decoded: &'a str,
) -> Option<(LevelSource, Split<'a>)> {
    let in_place = match kind {
        UrlPartKind::Fragment => split_fragment(raw),
        UrlPartKind::Segment => Some(split(raw)).filter(|url| url.grade() >= UrlGrade::Structured),
        UrlPartKind::Value | UrlPartKind::Text => None,
        _ => return None,
    };
    match in_place {
        Some(level) => Some((LevelSource::Raw, level)),
        None => Some(split(decoded))
            .filter(|level| level.grade() >= UrlGrade::Structured || is_rooted_path(level))
            .map(|level| (LevelSource::Decoded, level)),
    }
}

/// `/account/settings` is worth unfolding, though it is too weak a sign to base a diagnosis on.
fn is_rooted_path(level: &Split) -> bool {
    let is_rooted = matches!(level.text.as_bytes(), [b'/', .., last] if *last != b'=');
    level.reading == UrlReading::Path && is_rooted && !level.text.contains(char::is_whitespace)
}

/// The parts of a fragment as typed, if it is a URL or a query. Here one pair (`#page=2`) or a route
/// (`#/users/7`) is the convention and no coincidence.
pub(super) fn split_fragment(raw: &str) -> Option<Split<'_>> {
    Some(split(raw)).filter(|split| match split.reading {
        UrlReading::Query => split.assignments() > 0,
        UrlReading::Path if raw.trim_start_matches('!').starts_with('/') => raw.len() > 1,
        _ => split.grade() >= UrlGrade::Structured,
    })
}
