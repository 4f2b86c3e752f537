//! Whether a `?`, `#` or `&` belongs to a file's name or to a sentence.
//!
//! A program escapes these where they are data, and it leaves no space raw. So the surest evidence
//! is a raw space, or a raw letter of a script that writes no spaces: a person typed the text.

use super::Likelihood::{self, Even, Slight, Strong, Sure};
use super::Sign;
use crate::document::{Split, has_file_ending, looks_like_key};
use crate::text::{assignment_sign, find_any, is_among, is_prose_key};

/// Says whether to read on as if a sign were data.
type IsData<'a> = &'a dyn Fn(Sign) -> bool;

impl Split<'_> {
    /// The delimiters in order, up to the `#` that starts the fragment. The sign that ends a host
    /// is never in question, since the host would change with it.
    pub(crate) fn delimiters(&self, is_data: IsData) -> Vec<Sign> {
        let (text, mut signs) = (&self.text[..self.trimmed.end], Vec::new());
        let query_start = match self.path {
            _ if is_among(self.scheme_name(), "data javascript") => None,
            Some(path) if !path.is_empty() => in_path(text, path.start, is_data, &mut signs),
            _ => self.query.map(|query| query.start),
        };
        if let Some(start) = query_start {
            in_query(text, start, is_data, &mut signs);
        }
        signs
    }
}

/// Gives the offset at which the query starts, if there is one.
fn in_path(text: &str, start: usize, is_data: IsData, signs: &mut Vec<Sign>) -> Option<usize> {
    let rest = &text[start..];
    let starts_pairs = |&(at, _): &(usize, &str)| assignment_sign(&rest[at + 1..]).is_some();
    let pairs_at = rest.match_indices('?').find(starts_pairs).map(|(at, _)| at);
    let path = &rest[..pairs_at.unwrap_or(rest.len())];
    let (judge, pieces) = (judge_in(path), path.split(['#', '?']));
    let neighbours = pieces.clone().zip(pieces.skip(1));
    for ((at, character), (before, after)) in path.match_indices(['#', '?']).zip(neighbours) {
        let sign = Sign::new(start + at, judge(before, character, after));
        signs.extend((character == "#" || sign.as_data > Likelihood::None).then_some(sign));
        if !is_data(sign) {
            return (character == "?").then_some(sign.span.end);
        }
    }
    pairs_at.map(|at| start + at + 1)
}

/// The judge of each sign of `path`. It is given the text before the sign, the sign, and the text
/// after it. Those texts reach to the neighbouring signs.
fn judge_in(path: &str) -> impl Fn(&str, &str, &str) -> Likelihood {
    let (has_spaces, has_other_letters) = (path.contains(' '), !path.is_ascii());
    let ends_as_file = has_file_ending(path);
    move |before, sign, after| {
        let leads_to_file = ends_as_file || has_file_ending(after);
        let is_route = after.starts_with(['/', '!']);
        let is_inside_name = leads_to_file && sign == "#" && !before.ends_with('/');
        match () {
            // `page.html#Early life`
            () if has_file_ending(before) => Likelihood::None,
            // `Why? A guide`, `Lineup #2`
            () if before.ends_with(' ') || after.starts_with(' ') => Sure,
            () if leads_to_file && has_spaces && !is_route => Sure,
            // `take#2.txt`
            () if is_inside_name && after.starts_with(|c: char| c.is_ascii_digit()) => Sure,
            () if !is_inside_name || after.contains(['=', '!']) => Likelihood::None,
            () if has_other_letters => Even,
            // `C#/intro.pdf`, but also `repo#readme.md`
            () => Slight,
        }
    }
}

fn in_query(text: &str, start: usize, is_data: IsData, signs: &mut Vec<Sign>) {
    let piece_at = |at: usize| &text[at..at + find_any(&text[at..], b"&#")];
    let mut value = Value::of(piece_at(start));
    let mut at = start + piece_at(start).len();
    while at < text.len() {
        let (is_hash, piece) = (text[at..].starts_with('#'), piece_at(at + 1));
        let end = at + 1 + piece.len();
        let as_data = match is_hash {
            _ if value.name.is_empty() => Likelihood::None,
            true => value.judge_hash(piece, text[end..].starts_with('&')),
            false => value.judge_ampersand(piece),
        };
        let sign = Sign::new(at, as_data);
        signs.push(sign);
        if is_hash && !is_data(sign) {
            return;
        }
        value =
            if as_data > Likelihood::None { value.followed_by(piece) } else { Value::of(piece) };
        at = end;
    }
}

/// A parameter's value, as far as it has been read.
#[derive(Default)]
struct Value<'a> {
    /// Empty where the pair has no `=`.
    name: &'a str,
    /// What follows its last sign.
    last: &'a str,
    has_spaces: bool,
    /// Whether it has a raw space, or a raw letter beyond ASCII.
    is_typed: bool,
}

impl<'a> Value<'a> {
    fn of(pair: &'a str) -> Self {
        let (name, last) = pair.split_once('=').unwrap_or_default();
        Self { name, last, ..Self::default().followed_by(pair) }
    }

    fn followed_by(self, piece: &'a str) -> Self {
        let has_spaces = self.has_spaces || piece.contains(' ');
        let is_typed = self.is_typed || has_spaces || !piece.is_ascii();
        Self { name: self.name, last: piece, has_spaces, is_typed }
    }

    fn judge_ampersand(&self, piece: &str) -> Likelihood {
        let is_word = piece.starts_with(char::is_uppercase) || !piece.is_ascii();
        let can_start_name =
            |first: char| first.is_uppercase() || !first.is_ascii() || first == '%';
        // JSON or a list can stand as a name with no value.
        let is_parameter =
            piece.contains('=') || piece.starts_with(['{', '[']) || piece.starts_with("%7B");
        match () {
            () if is_pair(piece) => Likelihood::None,
            () if self.last.ends_with(' ') || piece.contains(' ') => Sure,
            () if piece.is_empty() => Likelihood::None,
            // `&debug` is a switch, but `R&D` is a word.
            () if self.has_spaces && is_prose_key(self.name) || self.is_typed && is_word => Sure,
            () if self.last.is_empty() || is_parameter => Likelihood::None,
            () if ends_in_escaped_space(self.last) || piece.contains('+') => Strong,
            () if piece.contains("%20") => Strong,
            () if [self.last, piece].iter().all(|side| side.starts_with(can_start_name)) => Even,
            () if is_prose_key(self.name) => Slight,
            () => Likelihood::None,
        }
    }

    /// With `has_more`, an `&` ends `piece`.
    fn judge_hash(&self, piece: &str, has_more: bool) -> Likelihood {
        let is_typed = self.is_typed || piece.contains(' ');
        let is_word = !piece.is_empty() && piece.bytes().all(|byte| byte.is_ascii_alphanumeric());
        let is_colour =
            matches!(piece.len(), 3 | 6 | 8) && piece.bytes().all(|byte| byte.is_ascii_hexdigit());
        let is_fragment_syntax = piece.starts_with(['/', '!', ':']) || is_pair(piece);
        let is_number = piece.starts_with(|first: char| first.is_ascii_digit());
        // `C#`, `issue#42`, or a fragment that would hold the next parameter.
        let is_odd_fragment = piece.is_empty()
            || is_number
            || piece.starts_with(|c: char| c.is_ascii_punctuation() && !"/!:".contains(c))
            || has_more && !is_pair(piece);
        match () {
            () if self.last.ends_with(' ') || piece.starts_with(' ') => Sure,
            () if is_typed && is_odd_fragment => Sure,
            () if is_fragment_syntax => Likelihood::None,
            // `color=#fff`, `q=#rust is fun`
            () if self.last.is_empty() && (is_colour || is_typed || !piece.is_ascii()) => Sure,
            // `q=C#とF#`, but also `lang=ja#概要`
            () if is_typed || !piece.is_ascii() => Even,
            // `q=C#&page=2`, `q=C#`
            () if has_more && (is_word || piece.is_empty()) => Even,
            () if piece.is_empty() && self.last.ends_with(char::is_uppercase) => Even,
            // `tag=#rust`, `to=Suite+#4`, `q=issue#42`
            () if is_word && (self.last.is_empty() || ends_in_escaped_space(self.last)) => Even,
            () if is_number && is_prose_key(self.name) => Even,
            () => Likelihood::None,
        }
    }
}

/// `amp;` is what HTML escaping leaves at the start of a name.
fn is_pair(piece: &str) -> bool {
    piece.split_once('=').is_some_and(|(name, _)| {
        !name.is_empty() && looks_like_key(name.trim_start_matches("amp;"))
    })
}

fn ends_in_escaped_space(text: &str) -> bool {
    text.ends_with('+') || text.ends_with("%20")
}
