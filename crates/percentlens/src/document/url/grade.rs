//! The one answer to "is this a URL?". It is graded, because a text that someone pasted needs less
//! evidence than a value inside it, most of which are no URLs.

use crate::document::{
    Pair, Split, UrlReading, has_file_ending, looks_like_host, looks_like_key, scheme, spans_lines,
};
use crate::text::{contains_escape, find_any, is_among};

/// So many pairs are evidence enough, and the rest are not looked at.
const PAIRS_EXAMINED: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum UrlGrade {
    No,
    /// A relative link, if the user wants a link: `../a`, `img/a.png`.
    Relative,
    /// A URL where it stands alone: `example.com`, `/a b`, `a=1&b`.
    Alone,
    /// A URL or a query even inside a value: `example.com/a`, `/a?b=1`, `a=1&b=2`, `tel:911`.
    Structured,
    /// With a scheme and a host.
    Absolute,
}

impl Split<'_> {
    pub(crate) fn grade(&self) -> UrlGrade {
        use UrlGrade::*;
        let whole = self.slice(self.trimmed);
        let path = self.path.map_or("", |path| self.slice(path));
        let is_rooted = path.starts_with('/');
        let has_pairs = || self.assignments() > 0;
        let has_spaces = || path.contains(' ');
        let is_known = || scheme::is_well_known(self.scheme_name());
        let is_prose = path.starts_with(char::is_whitespace) || whole.ends_with(':');
        let has_content = || self.has_opaque_path() && (is_known() && !is_prose || has_pairs());
        match self.reading {
            UrlReading::Absolute if self.host.is_some() => Absolute,
            UrlReading::Absolute if is_rooted || has_content() => Structured,
            UrlReading::Absolute if is_known() => Alone,
            UrlReading::SchemeRelative => match self.host {
                Some(host) if looks_like_host(self.slice(host)) || has_pairs() => Structured,
                _ if whole.starts_with("// ") => No,
                _ => Alone,
            },
            UrlReading::Host if !path.is_empty() || has_pairs() => Structured,
            UrlReading::Host => Alone,
            UrlReading::Path if has_pairs() && (is_rooted || !has_spaces()) => Structured,
            UrlReading::Path if is_rooted && !has_spaces() && contains_escape(path) => Structured,
            UrlReading::Path if is_rooted && !path[1..].starts_with([' ', '*']) => Alone,
            UrlReading::Path if is_relative_link(whole, has_pairs()) => Relative,
            UrlReading::Query => self.grade_query(whole),
            UrlReading::Absolute | UrlReading::Path | UrlReading::Text => No,
        }
    }

    /// One bare pair is as likely a formula or a filter, unless its value was encoded.
    fn grade_query(&self, whole: &str) -> UrlGrade {
        let is_assignment =
            |pair: Pair| pair.value.is_some() && looks_like_key(self.slice(pair.key));
        let has_mark = whole.starts_with('?');
        match self.assignments() {
            // After `?name=`, a later name that is prose is a fault, and no sign that all of it is prose.
            0 if has_mark && self.pairs().next().is_some_and(is_assignment) => UrlGrade::Alone,
            0 => UrlGrade::No,
            1 if has_mark || contains_escape(whole) || whole.contains("://") => {
                UrlGrade::Structured
            }
            1 if whole.contains('&') => UrlGrade::Alone,
            1 => UrlGrade::No,
            _ => UrlGrade::Structured,
        }
    }

    /// Whether it is a URL whose spaces and delimiters can be faults. They cannot in the content of
    /// `data:` or `tel:`, in a single pair, or in several lines.
    pub(crate) fn has_url_syntax(&self) -> bool {
        let whole = self.slice(self.trimmed);
        let needs_no_host = if self.has_opaque_path() { "mailto sms magnet" } else { "file" };
        let lacks_host = self.scheme.is_some() && self.host.is_none();
        let is_content = lacks_host && !is_among(self.scheme_name(), needs_no_host);
        let is_one_pair =
            self.reading == UrlReading::Query && !whole.starts_with('?') && !whole.contains('&');
        let is_lines = whole.contains('\n') && !spans_lines(whole);
        !is_content && !is_one_pair && !is_lines && self.grade() >= UrlGrade::Alone
    }

    /// How many of the first pairs are `key=value`, or 0 if any key is prose.
    pub(crate) fn assignments(&self) -> usize {
        let mut count = 0;
        for Pair { key, value } in self.pairs().take(PAIRS_EXAMINED) {
            // `amp;` is what HTML escaping leaves at the start of a key.
            if !looks_like_key(self.slice(key).trim_start_matches("amp;")) {
                return 0;
            }
            // `==` is Base64 padding or a comparison.
            count += usize::from(value.is_some_and(|value| !self.slice(value).starts_with('=')));
        }
        count
    }
}

fn is_relative_link(text: &str, has_pairs: bool) -> bool {
    let after_dots = text.strip_prefix("./").or(text.strip_prefix("../"));
    let starts_as_path = !text[..find_any(text, b"/?#")].contains([' ', '\\', '"', '<', '(']);
    after_dots.is_some_and(|rest| !rest.starts_with([' ', '*']))
        || starts_as_path && (has_pairs || has_file_ending(text) && text.contains('/'))
}
