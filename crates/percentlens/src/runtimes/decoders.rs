//! What each language's decoders, and its parsers of queries, make of a text.

use crate::codec::bytes::{escape, has_bad_escape, unescape};
use crate::codec::decode::decode_characters;
use crate::codec::{ByteSet, Mode, decode_faultless};
use crate::document::Level;
use crate::mishap::percent_signs::map_signs;
use crate::servers::{bad_bytes::BadBytes, php, query::pairs};
use crate::text::{map_escapes, units};

/// What a function gives.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(tag = "kind", content = "value", rename_all = "kebab-case"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Outcome {
    Text(String),
    /// A string that is not UTF-8, with `\xE9` for each byte that makes it so.
    Bytes(String),
    /// Names and values, each written as `Text` or `Bytes` is.
    Pairs(Vec<(String, String)>),
    /// It throws, or returns an error.
    Error,
}

/// The functions that give one outcome.
#[apply(record)]
pub struct Decoding {
    pub decoders: Vec<&'static str>,
    pub outcome: Outcome,
}

/// The decoders get all of `text`, and the parsers its query, if it has one.
pub fn decodings(text: &str) -> Vec<Decoding> {
    let parsed = Level::of(text).query.into_iter().flat_map(|query| parsers(&text[query.range()]));
    let mut merged: Vec<Decoding> = Vec::new();
    for (name, outcome) in decoders(text).into_iter().chain(parsed) {
        match merged.iter_mut().find(|known| known.outcome == outcome) {
            Some(known) => known.decoders.push(name),
            None => merged.push(Decoding { decoders: vec![name], outcome }),
        }
    }
    merged
}

fn decoders(text: &str) -> [(&'static str, Outcome); 16] {
    use Outcome::{Bytes, Error, Text};
    let spaced = &text.replace('+', " ");
    let latin_1 = &map_escapes(text, |byte| byte > 127, &mut |_, byte, it| it.push(byte.into()));
    let strict = |outcome| if has_bad_escape(text.as_bytes()) { Error } else { outcome };
    // What they do with bytes that are not UTF-8.
    let failing = |mode| decode_faultless(text, mode).map_or(Error, Text);
    let replacing = |text: &str| Text(BadBytes::Replace.decode(text));
    let keeping = |text: &str| {
        String::from_utf8(unescape(text.as_bytes()))
            .map_or(Bytes(BadBytes::Show.decode(text)), Text)
    };
    [
        ("JavaScript decodeURIComponent", failing(Mode::Component)),
        ("JavaScript decodeURI", failing(Mode::Uri)),
        ("JavaScript unescape", replacing(&units_as_escapes(latin_1))),
        ("Python unquote", replacing(text)),
        ("Python unquote_plus", replacing(spaced)),
        ("Java URLDecoder", strict(Text(BadBytes::ReplaceAsJava.decode(spaced)))),
        ("Go PathUnescape", strict(keeping(text))),
        ("Go QueryUnescape", strict(keeping(spaced))),
        ("PHP rawurldecode", keeping(text)),
        ("PHP urldecode", keeping(spaced)),
        ("Ruby CGI.unescape", keeping(spaced)),
        ("Ruby URI.decode_www_form_component", strict(keeping(spaced))),
        (".NET Uri.UnescapeDataString", Text(decode_characters(text, |_| true))),
        (".NET WebUtility.UrlDecode", replacing(spaced)),
        (".NET HttpUtility.UrlDecode", replacing(&units_as_escapes(spaced))),
        ("Perl uri_unescape", keeping(text)),
    ]
}

/// Writes `%u20AC` as `%E2%82%AC`, for a decoder that reads both.
fn units_as_escapes(text: &str) -> String {
    map_signs(text, |after| {
        let unit = units::character(after, "%").filter(|_| after.starts_with('u'));
        let Some((character, rest)) = unit else { return ("%".to_owned(), after) };
        let character = character.unwrap_or(char::REPLACEMENT_CHARACTER).to_string();
        (escape(character.as_bytes(), ByteSet::EVERY_BYTE), rest)
    })
}

fn parsers(query: &str) -> [(&'static str, Outcome); 5] {
    use BadBytes::{Replace, Show};
    use Outcome::{Error, Pairs};
    let read = |bad_bytes| pairs(query.split('&'), bad_bytes);
    let go_fails = has_bad_escape(query.as_bytes()) || query.contains(';');
    // Ruby reads the empty piece in `a&&b` as a pair with no name and no value.
    let pieces = query.split_terminator('&').map(|it| if it.is_empty() { "=" } else { it });
    let in_ruby = if query.is_ascii() { Pairs(pairs(pieces, Replace).collect()) } else { Error };
    [
        ("JavaScript URLSearchParams", Pairs(read(Replace).collect())),
        ("Python parse_qsl", Pairs(read(Replace).filter(|(_, value)| !value.is_empty()).collect())),
        ("Go ParseQuery", if go_fails { Error } else { Pairs(read(Show).collect()) }),
        ("PHP parse_str", Pairs(as_php_keeps_them(read(Show)))),
        ("Ruby URI.decode_www_form", in_ruby),
    ]
}

/// PHP reads `a.b` as `a_b`, and keeps only the last value of a name unless that ends in `[]`.
fn as_php_keeps_them(pairs: impl Iterator<Item = (String, String)>) -> Vec<(String, String)> {
    let mut kept: Vec<(String, String)> = Vec::new();
    for (name, value) in pairs {
        let Some((variable, keys)) = php::split_name(&name) else { continue };
        let name = keys.iter().fold(variable, |name, key| format!("{name}[{key}]"));
        match kept.iter_mut().find(|(known, _)| *known == name && !name.ends_with("[]")) {
            Some((_, earlier)) => *earlier = value,
            None => kept.push((name, value)),
        }
    }
    kept
}
