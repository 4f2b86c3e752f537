//! A URL that mail or a terminal broke over several lines.

use super::url::reading::UrlReading;
use super::url::split::{split, trim};
use crate::text::likelihood::is_in_escape;

/// Nothing wraps lines at fewer columns.
const NARROWEST: usize = 40;

/// The pieces of the URL, if the lines of `text` are one.
pub(crate) fn wrapped_url(text: &str) -> Option<Vec<&str>> {
    let text = &text[trim(text).range()];
    let mut pieces: Vec<&str> = Vec::new();
    for line in text.lines() {
        // A reply quotes each line with `>`.
        let piece = line.trim().trim_start_matches(['>', ' ']);
        let url = split(piece);
        let starts_url = url.host.is_some()
            && (url.reading == UrlReading::Absolute || piece.starts_with("www."));
        if piece.is_empty()
            || piece.contains(char::is_whitespace)
            || starts_url != pieces.is_empty()
        {
            return None;
        }
        pieces.push(piece);
    }
    let (last, full) = pieces.split_last().filter(|(_, full)| !full.is_empty())?;
    let widest = full.iter().map(|piece| piece.len()).max()?;
    let is_full = |piece: &&str| {
        let ends_in_half_escape = piece.ends_with('%')
            || is_in_escape(piece) && piece.as_bytes()[piece.len() - 2] == b'%';
        ends_in_half_escape || piece.len() >= NARROWEST && 2 * piece.len() > widest
    };
    let are_paths = pieces.len() > 2 && pieces[1..].iter().all(|piece| piece.starts_with('/'));
    (full.iter().all(is_full) && last.len() <= 2 * widest.max(NARROWEST) && !are_paths)
        .then_some(pieces)
}
