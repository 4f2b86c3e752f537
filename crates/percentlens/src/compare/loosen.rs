//! Rewrites that lose meaning on purpose, to find out what two texts differ in. They take and give
//! the form that [`readable`] makes.

use icu_normalizer::ComposingNormalizerBorrowed;

use super::normalize::escapes::{escape_raw, map_escapes};
use super::normalize::normalize;
use crate::charset::Charset;
use crate::codec::decode::for_each_piece;
use crate::codec::mode::Mode;
use crate::codec::sets::ByteSet;
use crate::document::nested::split_nested;
use crate::document::url::host;
use crate::document::url::part::{PartAddress, UrlPartKind};
use crate::document::url::reading::UrlReading;
use crate::document::url::split::{Split, split};
use crate::text::change::replaced;
use crate::text::hex::{escape_at, hex_pair};
use crate::text::invisible::{is_invisible, is_unusual_space};
use crate::text::piece::Kind;
use crate::text::span::Span;
use crate::text::splice::apply_all;

/// A normal form with its host in Unicode and with only printable ASCII and bad bytes escaped.
pub(super) fn readable(normal: &str) -> String {
    let text = respelled(normal, |character, _| {
        (!matches!(character, ' '..='~')).then(|| character.into())
    });
    if split(&text).is_special() { show_host(&text) } else { text }
}

/// What [`escape_raw`] gives, but with characters beyond ASCII raw.
pub(super) fn compact(text: &str) -> String {
    respelled(text, |character, written| match character.is_ascii() {
        true => {
            (written.len() == 1 && !character.is_ascii_alphanumeric()).then(|| escape_raw(written))
        }
        false => written.is_ascii().then(|| character.into()),
    })
}

/// `respell` gets each character and how it is written.
fn respelled(text: &str, respell: fn(char, &str) -> Option<String>) -> String {
    let mut respellings = Vec::new();
    for_each_piece(&text.into(), Charset::UTF_8, &mut |piece| {
        if let Kind::Character(character) = piece.kind {
            respellings
                .extend(respell(character, &text[piece.span.range()]).map(|new| (piece.span, new)));
        }
    });
    apply_all(text, respellings)
}

fn renormalized(text: &str) -> String {
    readable(&normalize(text).text)
}

pub(super) fn assume_scheme(text: &str) -> String {
    match split(text).reading {
        UrlReading::Host => renormalized(&["https://", text].concat()),
        UrlReading::SchemeRelative => renormalized(&["https:", text].concat()),
        _ => text.to_owned(),
    }
}

/// Undoes the encoding of a whole URL, then turns `%2541` and `%252541` into `%41`.
pub(super) fn peel_layers(text: &str) -> String {
    let mut peeled = collapse_percents(text);
    if split(&peeled).reading == UrlReading::Text {
        // From `text` first, so that the escapes of the URL inside stay escapes.
        let once = [text, &peeled].map(|text| unescape(text, b"%!#$&'()*+,/:;=?@[]"));
        if let Some(url) = once.into_iter().find(|once| split_nested(once).is_some()) {
            peeled = collapse_percents(&url);
        }
    }
    if peeled == text { peeled } else { renormalized(&peeled) }
}

fn collapse_percents(text: &str) -> String {
    let mut pieces = text.split('%');
    let mut output = pieces.next().unwrap_or("").to_owned();
    for piece in pieces {
        let layers = piece.as_bytes().chunks(2).take_while(|pair| pair == b"25").count();
        let rest = &piece[2 * layers..];
        let is_escape =
            matches!(rest.as_bytes(), [high, low, ..] if hex_pair(*high, *low).is_some());
        output.push_str(if is_escape || layers == 0 { "%" } else { "%25" });
        output.push_str(rest);
    }
    output
}

pub(super) fn drop_fragment(text: &str) -> String {
    let url = split(text);
    let fragment = url.fragment.filter(|_| url.host.is_some() || text.starts_with('/'));
    fragment.map_or(text, |fragment| &text[..fragment.start - 1]).to_owned()
}

pub(super) fn upgrade_http(text: &str) -> String {
    text.strip_prefix("http://").map_or_else(|| text.to_owned(), |rest| ["https://", rest].concat())
}

/// Drops what is invisible, and makes every space an ordinary one.
pub(super) fn drop_invisible(text: &str) -> String {
    let mut output = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            _ if is_unusual_space(character) => output.push_str("%20"),
            _ if is_invisible(character) => {}
            _ => output.push(character),
        }
    }
    // A space at the end is as hard to see.
    output.trim_end_matches("%20").to_owned()
}

pub(super) fn compose(text: &str) -> String {
    ComposingNormalizerBorrowed::new_nfc().normalize(text).into_owned()
}

pub(super) fn drop_trailing_equals(text: &str) -> String {
    let mut output = String::with_capacity(text.len());
    for piece in text.split_inclusive(['&', '#']) {
        let (mut body, delimiter) = piece.split_at(piece.trim_end_matches(['&', '#']).len());
        while let Some(shorter) = body.strip_suffix("=").or_else(|| body.strip_suffix("%3D")) {
            body = shorter;
        }
        output.push_str(body);
        output.push_str(delimiter);
    }
    output
}

fn unescape(text: &str, bytes: &[u8]) -> String {
    let kept = ByteSet::EVERY_BYTE.without(bytes);
    map_escapes(text, |byte| !kept.contains(byte), &mut |_, byte, output| output.push(byte.into()))
}

/// What it means that a mark is escaped, in the part where it stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// Raw, it is a space.
    Plus,
    /// Raw, it starts a segment.
    Slash,
    /// Raw, it ends the part.
    Delimiter,
    /// It is the same value either way.
    Data,
}

fn role_of(byte: u8, kind: UrlPartKind, url: &Split) -> Role {
    use UrlPartKind::*;
    let delimiters: &[u8] = match kind {
        User => b"/?#@:\\",
        Password | Host | Port => b"/?#@\\",
        Segment if url.is_special() => b"?#\\",
        Segment => b"?#",
        Key => b"&=#",
        Value => b"&#",
        _ => b"&=?#",
    };
    match (byte, kind) {
        _ if delimiters.contains(&byte) => Role::Delimiter,
        (b'/', Segment | Text) if !url.has_opaque_path() => Role::Slash,
        (b'+', Key | Value | Text) if url.query_mode() == Mode::Form => Role::Plus,
        _ => Role::Data,
    }
}

/// Unescapes the marks that have `role`.
pub(super) fn unescape_marks(text: &str, role: Role) -> String {
    let url = split(text);
    let unescaped = |(part, span): (PartAddress, Span)| {
        let is_wanted = |byte| {
            b"!#$&'()*+,/:;=?@[\\]".contains(&byte) && role_of(byte, part.kind, &url) == role
        };
        (
            span,
            map_escapes(url.slice(span), is_wanted, &mut |_, byte, output| {
                output.push(byte.into())
            }),
        )
    };
    apply_all(text, url.parts().map(unescaped))
}

pub(super) fn plus_as_space(text: &str) -> String {
    if split(text).query_mode() == Mode::Form { text.replace('+', "%20") } else { text.to_owned() }
}

pub(super) fn spell_out_sharp_s(text: &str) -> String {
    map_host(text, &|host| host.replace('ß', "ss"))
}

/// A host with no scheme before it is not normalised.
pub(super) fn show_host(text: &str) -> String {
    map_host(text, &host::to_unicode)
}

fn map_host(text: &str, map: &dyn Fn(&str) -> String) -> String {
    let url = split(text);
    match url.host.filter(|_| url.is_special() || url.scheme.is_none()) {
        Some(span) => replaced(text, span, &map(url.slice(span))),
        None => text.to_owned(),
    }
}

/// A stray `%` counts as `%25`, and not the other way round, which could make a new escape.
pub(super) fn unescape_punctuation(text: &str) -> String {
    let text = unescape_marks(text, Role::Data);
    let mut output = String::with_capacity(text.len());
    for (offset, character) in text.char_indices() {
        output.push(character);
        if character == '%' && escape_at(text.as_bytes(), offset).is_none() {
            output.push_str("25");
        }
    }
    output
}

pub(super) fn drop_trailing_slash(text: &str) -> String {
    let url = split(text);
    match url.path.filter(|path| url.slice(*path).ends_with('/')) {
        Some(path) => replaced(text, Span::new(path.end - 1, path.end), ""),
        None => text.to_owned(),
    }
}

pub(super) fn sort_pairs(text: &str) -> String {
    let url = split(text);
    let Some(query) = url.query else { return text.to_owned() };
    let mut pairs: Vec<&str> = url.slice(query).split('&').collect();
    pairs.sort_unstable();
    replaced(text, query, &pairs.join("&"))
}
