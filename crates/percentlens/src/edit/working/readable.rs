//! The minimal escaping of [UTS #58](https://www.unicode.org/reports/tr58/): only what a reader, a
//! browser or a link detector would get wrong stays escaped.

use crate::charset::Charset;
use crate::codec::decode::for_each_piece;
use crate::document::url::host;
use crate::document::url::split::split;
use crate::text::change::replaced;
use crate::text::invisible::is_invisible;
use crate::text::piece::Kind;

pub(super) fn readable(working: &str) -> String {
    let url = split(working);
    let start = url.path.map_or(0, |path| path.start);
    let mut readable = working[..start].to_owned();
    if let Some(span) = url.host.filter(|_| url.is_special()) {
        let (ascii, unicode) = (url.slice(span), host::to_unicode(url.slice(span)));
        let is_same =
            host::to_ascii(&unicode).is_some_and(|again| again.eq_ignore_ascii_case(ascii));
        if !unicode.is_ascii() && is_same && !unicode.contains(is_invisible) {
            readable = replaced(&readable, span, &unicode);
        }
    }
    for part in working[start..].split_inclusive(['/', '?', '&', '=', '#']) {
        readable.push_str(shown(part).as_deref().unwrap_or(part));
    }
    readable
}

/// `None` for a part in another charset, some of whose bytes would be UTF-8 only by chance.
fn shown(part: &str) -> Option<String> {
    let mut shown = Some(String::with_capacity(part.len()));
    for_each_piece(&part.into(), Charset::UTF_8, &mut |piece| match (&mut shown, piece.kind) {
        (Some(shown), Kind::Character(character)) if can_be_shown(character) => {
            shown.push(character)
        }
        (Some(shown), Kind::Character(_)) => shown.push_str(&part[piece.span.range()]),
        _ => shown = None,
    });
    shown
}

fn can_be_shown(character: char) -> bool {
    let stays = match u32::from(character) {
        0..=0x7F => true,
        // Punctuation ends a link in running text, or looks like a delimiter.
        0xA1..=0xBF | 0x60C | 0x61B | 0x61F | 0x964 | 0x965 | 0x2010..=0x205E | 0x2215 | 0x29F8 => {
            true
        }
        0x3001..=0x3003 | 0x3008..=0x301F | 0xFF01..=0xFF64 => true,
        // Private use, and what stands for no character.
        0xE000..=0xF8FF | 0xFDD0..=0xFDEF | 0xFFFD..=0xFFFF | 0xF0000.. => true,
        _ => false,
    };
    (!stays || character.is_alphanumeric() && !character.is_ascii()) && !is_invisible(character)
}
