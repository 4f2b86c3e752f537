//! The header that names a download.

use super::Refusal;
use crate::codec::{Mode, encode};
use crate::mishap::characters::{composed, decomposed};

/// With a fallback in ASCII, as [RFC 6266](https://www.rfc-editor.org/rfc/rfc6266#appendix-D) advises:
/// it has no `%`, quote or backslash, on which clients disagree.
pub(super) fn content_disposition(name: &str) -> Result<String, Refusal> {
    if name.contains(['/', '\\']) {
        return Err(Refusal::NotFileName);
    }
    let plain = |c: char| if matches!(c, ' '..='~') && !"%\"\\".contains(c) { c } else { '_' };
    let unaccented = decomposed(name).replace(|c| matches!(c, '\u{300}'..='\u{36F}'), "");
    let ascii: String = composed(&unaccented).chars().map(plain).collect();
    let exact = encode(name, Mode::Rfc3986);
    Ok(format!("Content-Disposition: attachment; filename=\"{ascii}\"; filename*=UTF-8''{exact}"))
}
