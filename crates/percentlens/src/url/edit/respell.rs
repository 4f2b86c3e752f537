//! Carries a change of decoded text back into the encoded text, and keeps the rest as spelled.

use super::splice::Splice;
use crate::change::replaced;
use crate::decode::for_each_piece;
use crate::escape::Escaper;
use crate::url::syntax::part::{UrlPartKind, decode_part};
use crate::url::syntax::split::Split;
use crate::{ByteSet, Charset, Mode, Span};

/// How new text is written into a part.
pub(super) fn escaper(split: &Split, kind: UrlPartKind) -> Escaper {
    let set = match kind {
        // `mailto:a@b` and `data:text/plain,a` need their punctuation, and so does `#/a?b=1`.
        UrlPartKind::Segment if split.has_opaque_path() => ByteSet::PATH.with(b"%"),
        UrlPartKind::Fragment => ByteSet::FRAGMENT.with(b"%#"),
        UrlPartKind::Host => ByteSet::USERINFO.with(b"%"),
        _ => ByteSet::COMPONENT,
    };
    // `%20` is a space to every reader, so `+` is written only where the query already uses it.
    let space_as_plus = split.mode_of(kind) == Mode::Form
        && split.query.is_some_and(|query| split.slice(query).contains('+'));
    Escaper { space_as_plus, ..Escaper::new(set) }
}

/// The splice of the level's text that makes `change` to `decoded`, the text of the part at `span`.
pub(super) fn respell(
    split: &Split,
    kind: UrlPartKind,
    span: Span,
    decoded: &str,
    change: &Splice,
) -> Splice {
    let (raw, mode, escaper) = (split.slice(span), split.mode_of(kind), escaper(split, kind));
    let rewrite_from = |start: usize| {
        let (in_raw, in_decoded) = covering_pieces(raw, Span::new(start, change.span.end));
        let before = &decoded[in_decoded.start..change.span.start];
        let after = &decoded[change.span.end..in_decoded.end];
        (in_raw, escaper.escape([before, &change.replacement, after].concat().as_bytes()))
    };
    let (mut in_raw, mut replacement) = rewrite_from(change.span.start);
    // A stray `%` or a cut sequence just before the change can fuse with what now follows it.
    if decode_part(&replaced(raw, in_raw, &replacement), mode).text != change.apply(decoded) {
        let fused = decoded[..change.span.start].rfind(['%', char::REPLACEMENT_CHARACTER]);
        (in_raw, replacement) = rewrite_from(fused.unwrap_or(0));
    }
    Splice::new(in_raw, replacement).shifted(span.start)
}

/// The fewest whole pieces that decode to all of `wanted`: their span in `raw`, and decoded.
fn covering_pieces(raw: &str, wanted: Span) -> (Span, Span) {
    let (mut in_raw, mut in_decoded) = (Span::default(), Span::default());
    let mut length = 0;
    for_each_piece(&raw.into(), Charset::UTF_8, &mut |piece| {
        let is_needed = length < wanted.end;
        length += piece.characters().map(char::len_utf8).sum::<usize>();
        if length <= wanted.start {
            (in_raw.start, in_decoded.start) = (piece.span.end, length);
        }
        if is_needed {
            (in_raw.end, in_decoded.end) = (piece.span.end, length);
        }
    });
    (in_raw, in_decoded)
}
