//! JSON, token by token. A parser into values would round the numbers, lose repeated keys, and give no spans.

use std::borrow::Cow;

use serde::de::IgnoredAny;

use super::{Quote, Word};
use crate::text::{leading, span_in, units};

const DEEPEST: i32 = 64;
/// A list of plain values up to this long stays on one line.
const SHORT_LIST: usize = 60;

/// The tokens of `text`, if it is one JSON object or array that is at most 64 levels deep.
pub(crate) fn tokens(text: &str) -> Option<Vec<&str>> {
    let mut rest = text.trim_ascii();
    rest.strip_prefix(['{', '['])?;
    serde_json::from_str::<IgnoredAny>(rest).ok()?;
    let (mut tokens, mut depth) = (Vec::new(), 0);
    while !rest.is_empty() {
        let word = leading(rest, |byte| byte.is_ascii_alphanumeric() || b"+-.".contains(byte));
        let (token, after) = rest.split_at(string_length(rest).unwrap_or(word.len().max(1)));
        depth += i32::from(matches!(token, "{" | "[")) - i32::from(matches!(token, "}" | "]"));
        if depth > DEEPEST {
            return None;
        }
        tokens.push(token);
        rest = after.trim_ascii_start();
    }
    Some(tokens)
}

/// One step from an object or an array to what it holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Name(String),
    Index(usize),
}

/// Visits each string, number, `true`, `false` and `null` of `tokens`, with the keys that lead to it.
pub(crate) fn for_each_leaf<'a>(tokens: &[&'a str], visit: &mut dyn FnMut(&[Key], &'a str)) {
    let mut path = Vec::new();
    for (index, &token) in tokens.iter().enumerate() {
        match (token, path.last_mut()) {
            ("{", _) => path.push(Key::Name(String::new())),
            ("[", _) => path.push(Key::Index(0)),
            ("}" | "]", _) => _ = path.pop(),
            (",", Some(Key::Index(at))) => *at += 1,
            ("," | ":", _) => {}
            (_, Some(Key::Name(name))) if tokens[index + 1] == ":" => *name = text_of(token).into(),
            _ => visit(&path, token),
        }
    }
}

/// A string's text, or any other token as it is written.
pub(crate) fn text_of(token: &str) -> Cow<'_, str> {
    if token.starts_with('"') { string_word(token, token).text } else { token.into() }
}

/// The same tokens, on several lines.
pub(crate) fn indent(text: &str) -> Option<String> {
    let tokens = tokens(text)?;
    let (mut output, mut depth, mut is_flat) = (String::new(), 0, false);
    let new_line = |depth: usize| ["\n", &"  ".repeat(depth)].concat();
    for (index, &token) in tokens.iter().enumerate() {
        match token {
            "{" | "[" => {
                let mut ahead = tokens[index + 1..].iter().take(SHORT_LIST);
                let end = ahead.find(|next| matches!(**next, "{" | "[" | "}" | "]"));
                let length = end.map(|end| span_in(text, end).start - span_in(text, token).end);
                is_flat =
                    tokens[index + 1] == "}" || end == Some(&"]") && length < Some(SHORT_LIST);
                depth += 1;
                output.extend([token, &if is_flat { String::new() } else { new_line(depth) }]);
            }
            "}" | "]" => {
                depth -= 1;
                output.extend([&if is_flat { String::new() } else { new_line(depth) }, token]);
                is_flat = false;
            }
            "," if !is_flat => output.extend([token, &new_line(depth)]),
            "," | ":" => output.extend([token, " "]),
            _ => output.push_str(token),
        }
    }
    Some(output)
}

/// The length of the string that `text` starts with, quotes included. A backslash escapes any character.
pub(crate) fn string_length(text: &str) -> Option<usize> {
    let mut at = 1;
    text.strip_prefix('"')?;
    loop {
        at += memchr::memchr2(b'"', b'\\', text.as_bytes().get(at..)?)? + 1;
        if text.as_bytes()[at - 1] == b'"' {
            return Some(at);
        }
        at += 1;
    }
}

/// What the escape at the start of `text` stands for, and its length.
pub(crate) fn unescape(text: &str) -> (String, usize) {
    if let Some((character, rest)) = units::character(&text[1..], "\\") {
        return (character.unwrap_or(char::REPLACEMENT_CHARACTER).into(), text.len() - rest.len());
    }
    let letter = text[1..].chars().next().unwrap_or('\\');
    // `\d` is no escape, so its backslash is text.
    if letter.is_alphanumeric() && !"bfnrt".contains(letter) {
        return ("\\".into(), 1);
    }
    let meant = "bfnrt".find(letter).map_or(letter, |index| b"\x08\x0C\n\r\t"[index].into());
    (meant.into(), text.len().min(1 + letter.len_utf8()))
}

/// The text of `string`, a slice of `input` with its quotes.
pub(crate) fn string_word<'a>(input: &str, string: &'a str) -> Word<'a> {
    Word::unescaped(input, &string[1..string.len() - 1], Quote::Json, b"\\", unescape)
}
