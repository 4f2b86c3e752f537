//! Finds the `#`, `&`, `?` and `+` that someone typed as part of a sentence or of a file's name.
//!
//! A program escapes these where they are data, and it leaves no space raw. So they are only
//! looked for where a raw space, or a name with no value, shows that a person wrote the text.

use crate::codec::mode::Mode;
use crate::document::url::reading::{has_file_ending, looks_like_key};
use crate::document::url::split::Split;
use crate::text::likelihood::is_prose_key;
use crate::text::scan::{assignment_sign, find_any, is_among};

/// Where the signs stand that are text, in order.
pub(super) fn typed_signs(url: &Split) -> Vec<usize> {
    let Some(start) = url.path.or(url.query).map(|part| part.start) else { return Vec::new() };
    let text = &url.text[start..url.trimmed.end];
    if is_among(url.scheme_name(), "data javascript") {
        return Vec::new();
    }
    let mut signs = Vec::new();
    let path_end = end_of_path(text, &mut signs);
    if text[path_end..].starts_with('?') {
        find_in_query(text, path_end + 1, url.query_mode() == Mode::Form, &mut signs);
    }
    signs.into_iter().map(|at| start + at).collect()
}

fn end_of_path(text: &str, signs: &mut Vec<usize>) -> usize {
    // A file's name may have a query after it.
    let is_query = |&(at, _): &(usize, &str)| assignment_sign(&text[at + 1..]).is_some();
    let name_end = text.match_indices('?').find(is_query).map_or(text.len(), |(at, _)| at);
    let has_spaces = text[..name_end].contains(' ');
    for (at, sign) in text[..name_end].match_indices(['#', '?']) {
        let (before, after) = (&text[..at], &text[at + 1..name_end]);
        let ends_as_file =
            has_file_ending(&after[..find_any(after, b"#")]) || has_file_ending(after);
        let is_in_name = ends_as_file
            && !after.starts_with(['/', '!'])
            && (has_spaces
                || sign == "#"
                    && after.starts_with(|c: char| c.is_ascii_digit())
                    && !before.ends_with('/'));
        let is_in_words = before.ends_with(' ') || after.starts_with(' ');
        if has_file_ending(before) || !is_in_name && !is_in_words {
            return at;
        }
        signs.push(at);
    }
    name_end
}

fn find_in_query(text: &str, start: usize, has_plus_rule: bool, signs: &mut Vec<usize>) {
    let mut pair = Pair {
        name: "",
        has_spaces: false,
        has_letters: false,
        value_start: start,
        pluses: Vec::new(),
    };
    let (mut at, first) = (start, signs.len());
    loop {
        let piece = &text[at..at + find_any(&text[at..], b"&#")];
        let sign = text.as_bytes()[at - 1];
        let continues = at > start
            && !pair.name.is_empty()
            && pair.goes_on(
                &text[pair.value_start..at - 1],
                sign,
                piece,
                &text[at + piece.len()..],
            );
        if continues {
            signs.push(at - 1);
        } else {
            signs.extend(pair.pluses.iter().filter(|_| pair.has_spaces && has_plus_rule));
            if sign == b'#' {
                break;
            }
            let name = piece.split_once('=').map_or("", |(name, _)| name);
            pair = Pair {
                name,
                has_spaces: false,
                has_letters: false,
                value_start: at + piece.len().min(name.len() + 1),
                pluses: Vec::new(),
            };
        }
        pair.has_spaces |= piece.contains(' ');
        pair.has_letters |= !piece.is_ascii();
        pair.pluses.extend(piece.match_indices('+').map(|(offset, _)| at + offset));
        at += piece.len() + 1;
        if at > text.len() {
            signs.extend(pair.pluses.iter().filter(|_| pair.has_spaces && has_plus_rule));
            break;
        }
    }
    signs[first..].sort_by_cached_key(|&at| at);
}

/// The pair that is being read.
struct Pair<'a> {
    name: &'a str,
    value_start: usize,
    has_spaces: bool,
    /// Raw ones beyond ASCII. Japanese and Chinese sentences have no spaces.
    has_letters: bool,
    pluses: Vec<usize>,
}

impl Pair<'_> {
    /// Whether `sign` and the `piece` after it belong to this pair's `value`.
    fn goes_on(&self, value: &str, sign: u8, piece: &str, rest: &str) -> bool {
        let name = piece.split_once('=').map(|(name, _)| name);
        let is_pair = name.is_some_and(|name| {
            !name.is_empty() && looks_like_key(name.trim_start_matches("amp;"))
        });
        let is_in_sentence = self.has_spaces && is_prose_key(self.name);
        let starts = |class: fn(char) -> bool| piece.starts_with(class);
        if sign == b'&' {
            // `&debug` is a switch, but `R&D` is a word.
            let is_word = starts(char::is_uppercase) || !piece.is_ascii();
            return !is_pair
                && !piece.is_empty()
                && (value.ends_with(' ')
                    || piece.contains(' ')
                    || is_in_sentence
                    || (self.has_spaces || self.has_letters) && is_word);
        }
        let is_colour = value.is_empty()
            && matches!(piece.len(), 3 | 6 | 8)
            && piece.bytes().all(|byte| byte.is_ascii_hexdigit());
        // `C#`, `issue#42`, or a fragment that would hold the next parameter.
        let is_no_fragment = piece.is_empty()
            || starts(|c| c.is_ascii_digit() || c.is_ascii_punctuation() && !"/!:".contains(c))
            || !is_pair && rest.starts_with('&');
        is_colour
            || value.ends_with(' ')
            || starts(|c| c == ' ')
            || (self.has_spaces || self.has_letters || piece.contains(' ')) && is_no_fragment
    }
}
