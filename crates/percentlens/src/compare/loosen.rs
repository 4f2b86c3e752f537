//! Rewrites that lose meaning on purpose, to find out what two texts differ in. They take and give
//! the form that [`readable`] makes.

use super::causes::NearMatchCause::{self, *};
use super::normalize::{Rule, normalize};
use crate::codec::{Mode, decode::decode_characters};
use crate::document::{Level, Node, UrlGrade, UrlPartKind, UrlReading, host};
use crate::mishap::characters::composed;
use crate::mishap::percent_signs::{escape_stray_signs, map_signs, starts_with_hex};
use crate::text::{apply_all, is_invisible, is_unusual_space, map_escapes, replaced};

/// The punctuation that RFC 3986 reserves, and the backslash.
const MARKS: &[u8] = b"!#$&'()*+,/:;=?@[\\]";

/// The one table of facts, for two whole texts and for each of their parts. Its order is that of
/// application. Where two overlap, the later is the more specific.
pub(super) const LOOSENINGS: [(NearMatchCause, Rule); 19] = [
    (MissingScheme, assume_scheme),
    (ExtraLayer, peel_layers),
    (Fragment, drop_fragment),
    (HttpOrHttps, |url| Some(["https://", url.text.strip_prefix("http://")?].concat())),
    (HtmlAmpersand, |url| Some(url.text.replace("&amp;", "&"))),
    (Invisible, drop_invisible),
    (LineEnding, |url| Some(url.text.replace("\r\n", "\n").replace('\r', "\n"))),
    (UnicodeForm, |url| (!url.text.is_ascii()).then(|| composed(url.text))),
    (SharpS, |url| map_host(url, |host| host.replace('ß', "ss"))),
    (TrailingEquals, drop_trailing_equals),
    (EscapedPlus, |url| unescape_marks(url, EscapedPlus)),
    (PlusOrSpace, |url| (url.query_mode() == Mode::Form).then(|| url.text.replace('+', "%20"))),
    (EscapedSlash, |url| unescape_marks(url, EscapedSlash)),
    (EscapedDelimiter, |url| unescape_marks(url, EscapedDelimiter)),
    // A stray `%` counts as `%25`, and not the other way round, which could make a new escape.
    (Escaping, |url| Some(escape_stray_signs(&unescape_marks(url, Escaping)?))),
    (TrailingSlash, drop_trailing_slash),
    (LetterCase, |url| Some(url.text.to_lowercase())),
    (ParameterOrder, sort_pairs),
    (HostForm, show_host),
];

/// A normal form with its host in Unicode and with only printable ASCII and bad bytes escaped.
pub(super) fn readable(normal: &str) -> String {
    let text = decode_characters(normal, |character| !matches!(character, ' '..='~'));
    let url = Level::of(&text);
    url.is_special().then(|| show_host(&url)).flatten().unwrap_or(text)
}

fn assume_scheme(url: &Level) -> Option<String> {
    let start = match url.reading {
        UrlReading::Host => "https://",
        UrlReading::SchemeRelative => "https:",
        _ => return None,
    };
    Some(readable(&normalize(&[start, url.text].concat()).text))
}

/// Undoes the encoding of a whole URL, then turns `%2541` and `%252541` into `%41`.
fn peel_layers(url: &Level) -> Option<String> {
    let mut peeled = collapse_percents(url.text);
    if url.reading == UrlReading::Text {
        // From the text itself first, so that the escapes of the URL inside stay escapes.
        let once = [url.text, &peeled]
            .map(|it| unescape(it, |byte| byte == b'%' || MARKS.contains(&byte)));
        let inside = once.into_iter().find(|once| Level::of(once).grade() >= UrlGrade::Structured);
        peeled = inside.map_or(peeled, |url| collapse_percents(&url));
    }
    (peeled != url.text).then(|| readable(&normalize(&peeled).text))
}

fn collapse_percents(text: &str) -> String {
    map_signs(text, |after| {
        let rest = after.trim_start_matches("25");
        (if starts_with_hex(rest) || rest.len() == after.len() { "%" } else { "%25" }, rest)
    })
}

fn drop_fragment(url: &Level) -> Option<String> {
    let fragment = url.fragment.filter(|_| url.host.is_some() || url.text.starts_with('/'))?;
    Some(url.text[..fragment.start - 1].to_owned())
}

/// Drops what is invisible, and makes every space an ordinary one. A space at the end is as hard to see.
fn drop_invisible(url: &Level) -> Option<String> {
    let visible = url.text.replace(is_unusual_space, "%20").replace(is_invisible, "");
    Some(visible.trim_end_matches("%20").to_owned())
}

fn drop_trailing_equals(url: &Level) -> Option<String> {
    let mut output = String::with_capacity(url.text.len());
    for piece in url.text.split_inclusive(['&', '#']) {
        let (mut body, delimiter) = piece.split_at(piece.trim_end_matches(['&', '#']).len());
        while let Some(shorter) = body.strip_suffix("=").or_else(|| body.strip_suffix("%3D")) {
            body = shorter;
        }
        output.extend([body, delimiter]);
    }
    Some(output)
}

fn unescape(text: &str, is_wanted: impl Fn(u8) -> bool) -> String {
    map_escapes(text, is_wanted, &mut |_, byte, output| output.push(byte.into()))
}

/// What it means that a mark is escaped in only one text, in the part where it stands.
fn cause_of_escaping(mark: u8, part: &Node) -> NearMatchCause {
    use UrlPartKind::*;
    let (url, kind) = (part.level, part.kind());
    let delimiters: &[u8] = match kind {
        User => b"/?#@:\\",
        Password | Host | Port => b"/?#@\\",
        Segment if url.is_special() => b"?#\\",
        Segment => b"?#",
        Key => b"&=#",
        Value => b"&#",
        _ => b"&=?#",
    };
    match (mark, kind) {
        _ if delimiters.contains(&mark) => EscapedDelimiter,
        (b'/', Segment | Text) if !url.has_opaque_path() => EscapedSlash,
        (b'+', Key | Value | Text) if url.query_mode() == Mode::Form => EscapedPlus,
        _ => Escaping,
    }
}

/// Unescapes the marks whose escaping is this `cause`.
fn unescape_marks(url: &Level, cause: NearMatchCause) -> Option<String> {
    let unescaped = |part: Node| {
        let is_wanted = |byte| MARKS.contains(&byte) && cause_of_escaping(byte, &part) == cause;
        part.raw.contains('%').then(|| (part.span, unescape(part.raw, is_wanted)))
    };
    url.text.contains('%').then(|| apply_all(url.text, url.nodes().filter_map(unescaped)))
}

/// A host with no scheme before it is not normalised.
fn show_host(url: &Level) -> Option<String> {
    map_host(url, host::to_unicode)
}

fn map_host(url: &Level, map: fn(&str) -> String) -> Option<String> {
    let span = url.host.filter(|_| url.is_special() || url.scheme.is_none())?;
    Some(replaced(url.text, span, &map(url.slice(span))))
}

fn drop_trailing_slash(url: &Level) -> Option<String> {
    Some(replaced(url.text, url.path?, url.slice(url.path?).strip_suffix('/')?))
}

fn sort_pairs(url: &Level) -> Option<String> {
    let mut pairs: Vec<&str> = url.slice(url.query?).split('&').collect();
    pairs.sort_unstable();
    Some(replaced(url.text, url.query?, &pairs.join("&")))
}
