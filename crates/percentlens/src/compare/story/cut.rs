//! Any text starts as some other does, so a cut needs more than that to be told as one.

use crate::text::hex::escape_at;
use crate::text::utf8::is_continuation;

/// What must be left of a text that lost its start, or that other mishaps have changed too.
const CONVINCING_LENGTH: usize = 6;

/// `is_alone` says that nothing else happened to the text.
pub(super) fn lost_end(text: &str, left: &str, is_alone: bool) -> bool {
    let kept = left.strip_suffix("...").or(left.strip_suffix('…')).unwrap_or(left);
    let Some(lost) = text.strip_prefix(kept) else { return false };
    // Page 12 against page 1 is another value, and so is an empty one or a path with no final slash.
    let value = kept.rsplit(['=', '/']).next().unwrap_or(kept);
    let is_number = [value, lost].concat().parse::<u16>().is_ok();
    let is_emptied = value.is_empty() && !lost.contains(['&', '/', '%']);
    // Whitespace at the end is added or trimmed, not cut off.
    !(matches!(lost.trim(), "" | "/") || kept.is_empty() || is_number || is_emptied)
        && (is_alone || kept.len() >= CONVINCING_LENGTH)
}

pub(super) fn lost_start(text: &str, left: &str) -> bool {
    let Some(lost) = text.strip_suffix(left).filter(|_| !left.is_empty()) else { return false };
    let is_in_character = matches!(lost.as_bytes(), [.., b'%'] | [.., b'%', _])
        || escape_at(left.as_bytes(), 0).is_some_and(is_continuation);
    // A URL without its scheme or its host was shortened on purpose.
    let is_at_part = lost.ends_with(['/', ':', '?', '.', '=']) || left.starts_with(['/', '?']);
    is_in_character || left.len() >= CONVINCING_LENGTH && !is_at_part
}
