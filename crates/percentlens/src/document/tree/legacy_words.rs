//! Which words of a text are in a legacy charset, and in which. The finding, the outline and the
//! lines all ask here, so they agree.

use super::word_kinds::{WordKind, judged_words};
use crate::charset::Charset;
use crate::codec::Mode;
use crate::document::broken_escapes::has_broken_escapes;
use crate::document::{Level, decode_part, raw_credentials};
use crate::guess::binary::binary_bytes;
use crate::guess::hints::Hints;
use crate::guess::ranking::better_than_utf8;
use crate::guess::{Guess, Ranked, declared_charset, guess_charsets_with, rank_charsets};
use crate::text::{Span, apply_all, is_everyday, span_in, strip_prefix};

/// A guess takes long, so further parts get the one for the whole text.
const MOST_PARTS_GUESSED: usize = 64;
/// Some sixty characters.
pub(crate) const SHOWN_BYTES: usize = 360;
/// No charset but ISO-2022-JP has these inside a character.
const PART_ENDS: [char; 6] = ['&', '?', '#', '\t', '\r', '\n'];

#[derive(Clone, Copy)]
pub(crate) struct LegacyWord {
    pub span: Span,
    pub charset: Charset,
    pub declared: bool,
}

/// In the order of the text.
pub(crate) fn legacy_words(level: &Level, hints: Hints) -> Vec<LegacyWord> {
    let text = level.text;
    let decoded = decode_part(text, Mode::Component);
    // The shift back to ASCII proves nothing: terminals use it too.
    let is_shift = |after: &str| ["$B", "$@", "(J", "(I"].iter().any(|&to| after.starts_with(to));
    let is_binary = |byte: u8| byte < b' ' && !b"\t\r\n".contains(&byte);
    if decoded.text.split('\x1B').skip(1).any(is_shift) {
        return shifted_words(text);
    }
    if decoded.problems.is_empty() || !decoded.text.contains(char::REPLACEMENT_CHARACTER) {
        return Vec::new();
    }
    // Binary values are blanked, so that the words beside them keep their places.
    let blank = |span: Span| (span, "-".repeat(span.range().len()));
    let text = &apply_all(text, binary_spans(level).into_iter().map(blank));
    if decode_part(text, Mode::Component).text.bytes().any(is_binary) || has_broken_escapes(text) {
        return Vec::new();
    }
    high_words(text, hints).unwrap_or_default()
}

/// The words of a text that is valid UTF-8 only by chance: `%CD%BC%C6%AC` is `ͼƬ`, and 图片 in GBK.
/// `decoded` is its reading as UTF-8. Being valid, it is still read so, and only gets a finding.
pub(crate) fn utf8_by_chance(text: &str, decoded: &str) -> Vec<LegacyWord> {
    let is_odd = |c: char| c.len_utf8() == 2 && !is_everyday(c);
    let may_be_pairs = !decoded.is_ascii()
        && text.is_ascii()
        && decoded.contains(is_odd)
        && decoded.chars().all(|c| c.len_utf8() <= 2)
        && declared_charset(text).is_none();
    let better = may_be_pairs.then(|| better_than_utf8(text)).flatten();
    let Some(charset) = better.map(|encoding| Charset { encoding }) else { return Vec::new() };
    let word = |(span, _)| LegacyWord { span, charset, declared: false };
    judged_words(text).into_iter().map(word).collect()
}

/// The parts whose bytes are no text.
pub(crate) fn binary_spans(level: &Level) -> Vec<Span> {
    level.leaves().filter(|part| binary_bytes(part.raw).is_some()).map(|part| part.span).collect()
}

/// Whether the only bad bytes of `text` may be what a cut left of UTF-8.
pub(crate) fn may_be_cut(text: &str) -> bool {
    judged_words(text).iter().any(|&(_, kind)| kind == WordKind::AtEdge)
}

/// ISO-2022-JP has only ASCII bytes, so it passes as UTF-8. Its shift sequences give it away.
///
/// A word runs from a shift to the end of its parameter. A raw `&` or `#` can be half of a
/// character, but only if a shift back follows: a value that was cut has none.
fn shifted_words(input: &str) -> Vec<LegacyWord> {
    let charset = Charset { encoding: encoding_rs::ISO_2022_JP };
    let declared =
        rank_charsets(input, &Hints::default()).contains(&Ranked { charset, declared: true });
    let after_shift = |rest| str::strip_prefix(rest, '\x1B').or(strip_prefix(rest, "%1B"));
    let signs = input.match_indices(['%', '\x1B']);
    let mut shifts = signs.filter_map(|(at, _)| Some((at, after_shift(&input[at..])?))).peekable();
    let (mut words, mut start) = (Vec::new(), None);
    while let Some((at, _)) = shifts.next() {
        let first = *start.get_or_insert(at);
        let (next, after) = shifts.peek().copied().unwrap_or((input.len(), ""));
        let shifts_back = after.starts_with('(') || after.starts_with("%28");
        let delimiter = input[at..next].find(['&', '#']).filter(|_| !shifts_back);
        if delimiter.is_some() || next == input.len() {
            let span = Span::new(first, delimiter.map_or(next, |offset| at + offset));
            words.push(LegacyWord { span, charset, declared });
            start = None;
        }
    }
    words
}

fn high_words(input: &str, hints: Hints) -> Option<Vec<LegacyWord>> {
    let mut judged = judged_words(input);
    // A raw password has percent signs, not escapes.
    for password in raw_credentials(input).map(|raw| span_in(input, raw)) {
        judged.retain(|(word, _)| word.end <= password.start || word.start >= password.end);
    }
    let has = |wanted| judged.iter().any(|&(_, kind)| kind == wanted);
    let has_utf8 = has(WordKind::Utf8);
    let has_legacy = has(WordKind::Legacy)
        || has(WordKind::Mistyped) && !has_utf8
        || has(WordKind::AtEdge) && !has_utf8 && !has(WordKind::Valid);
    let stays = |kind| kind == WordKind::Utf8 || kind == WordKind::Valid && has_utf8;

    if !has_legacy && declared_charset(input).is_none() {
        return None;
    }
    let utf8 = judged.iter().filter(|&&(_, kind)| stays(kind)).map(|&(span, _)| (span, ""));
    let whole = best(&apply_all(input, utf8), &hints).filter(|best| has_legacy || best.declared)?;

    let spans: Vec<Span> =
        judged.iter().filter(|&&(_, kind)| !stays(kind)).map(|&(span, _)| span).collect();
    let parts: Vec<&[Span]> =
        spans.chunk_by(|one, next| !input[one.end..next.start].contains(PART_ENDS)).collect();
    let hints = Hints { neighbours: Some(whole.charset), ..hints };
    let mut words = Vec::new();
    for (index, part) in parts.iter().enumerate() {
        let is_guessed = parts.len() > 1 && !whole.declared && index < MOST_PARTS_GUESSED;
        let own = is_guessed.then(|| best(&joined(input, part.iter().copied()), &hints)).flatten();
        let Ranked { charset, declared } = own.unwrap_or(whole);
        words.extend(part.iter().map(|&span| LegacyWord { span, charset, declared }));
    }
    Some(words)
}

fn best(text: &str, hints: &Hints) -> Option<Ranked> {
    rank_charsets(text, hints).into_iter().find(|ranked| {
        ranked.charset != Charset::UTF_8 && ranked.charset.encoding.is_ascii_compatible()
    })
}

/// The first of some words, with a space between them.
fn joined(input: &str, words: impl Iterator<Item = Span>) -> String {
    let mut text = String::new();
    for span in words {
        let word = &input[span.range()];
        if text.len() > SHOWN_BYTES {
            break;
        }
        text.push_str(if text.is_empty() { "" } else { " " });
        let end = word.match_indices('%').map(|(at, _)| at).find(|&at| at > 3 * SHOWN_BYTES);
        text.push_str(&word[..end.unwrap_or(word.len())]);
    }
    text
}

/// The words that share the first one's charset, read in that and then in other likely ones.
pub(crate) fn guesses(input: &str, words: &[LegacyWord], hints: Hints) -> Vec<Guess> {
    let Some(first) = words.first() else { return Vec::new() };
    let alike = words.iter().filter(|word| word.charset == first.charset).map(|word| word.span);
    let mut guesses =
        guess_charsets_with(&joined(input, alike), &Hints { chosen: Some(first.charset), ..hints });
    guesses.retain(|guess| guess.charset != Charset::UTF_8);
    for guess in &mut guesses {
        guess.declared = first.declared && guess.charset == first.charset;
    }
    guesses
}
