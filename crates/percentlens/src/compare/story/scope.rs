//! The parts that a mishap may have been done to.

use std::collections::HashSet;

use crate::document::url::part::UrlPartKind;
use crate::document::url::split::split;
use crate::text::span::Span;

/// Each one multiplies the search.
const MOST_SINGLE_PARTS: usize = 8;

/// The parts of the text that arrived, as they are written.
pub(super) struct Arrived<'a>(HashSet<&'a str>);

impl<'a> Arrived<'a> {
    pub fn of(got: &'a str) -> Self {
        let url = split(got);
        let wholes = [url.path, url.query].into_iter().flatten();
        Self(url.parts().map(|(_, span)| span).chain(wholes).map(|span| url.slice(span)).collect())
    }

    /// The whole text, then each part that has not arrived as it is, then several of those at once.
    pub fn scopes(&self, text: &str) -> Vec<Vec<Span>> {
        use UrlPartKind::*;
        let url = split(text);
        let is_open = |span: &Span| !span.is_empty() && !self.0.contains(url.slice(*span));
        let open = |kinds: &[UrlPartKind]| -> Vec<Span> {
            url.parts()
                .filter(|(part, _)| kinds.contains(&part.kind))
                .map(|(_, span)| span)
                .filter(is_open)
                .collect()
        };
        let leaves = open(&[User, Password, Segment, Key, Value, Fragment]);
        let is_plain =
            |span: &Span| url.slice(*span).bytes().all(|byte| byte.is_ascii_alphanumeric());
        let mut singles = leaves.clone();
        singles.sort_by_cached_key(|span| usize::from(is_plain(span)));
        singles.truncate(MOST_SINGLE_PARTS);
        singles.extend([url.path, url.query].into_iter().flatten().filter(is_open));

        let mut scopes = vec![vec![Span::new(0, text.len())]];
        for scope in singles.into_iter().map(|span| vec![span]).chain([open(&[Value]), leaves]) {
            if !scope.is_empty() && !scopes.contains(&scope) {
                scopes.push(scope);
            }
        }
        scopes
    }
}
