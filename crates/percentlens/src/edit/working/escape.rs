//! Escapes what cannot stand in each part of a URL, and keeps the escapes that are there.

use super::draft::Draft;
use super::{Mend, UrlOptions};
use crate::charset::Charset;
use crate::codec::decode::for_each_piece;
use crate::codec::{ByteSet, EncodeOptions, Escaper, Mode, encode_by};
use crate::document::{Level, Mark, UrlReading, decode_part, host, scheme};
use crate::text::{Kind, Span, Splice, is_among, is_percent_before_word, span_in};

/// Browsers leave some of these raw, but RFC 3986 allows none, and strict parsers refuse them.
pub(super) const REFUSED: ByteSet = FILE_AND_FRAGMENT.with(b"#");
/// For a link such as Markdown's `my notes.md#top`, which does not look like a URL and so has no parts.
const FILE_AND_FRAGMENT: ByteSet = ByteSet::FRAGMENT.with(b"[\\]^{|}");

/// Writes `%25` for each `%` that starts no escape.
pub(super) fn stray_percents(draft: &mut Draft) {
    let (text, mut strays) = (&draft.text, Vec::new());
    for_each_piece(&text.into(), Charset::UTF_8, &mut |piece| {
        let at = piece.span.start;
        let is_stray = match piece.kind {
            Kind::IllFormed(..) => {
                piece.bytes.len() == 1 && is_percent_before_word(&text[..at], &text[at + 1..])
            }
            kind => kind == Kind::BadEscape,
        };
        strays.extend(is_stray.then(|| Splice::new(Span::new(at, at + 1), "%25".into())));
    });
    draft.mend(Mend::StrayPercent, strays);
}

/// Puts the user's data, escaped, in place of the letters that stood for it.
pub(super) fn data(draft: &mut Draft, input: &str) {
    let url = Level::of(&draft.text);
    let write = |Mark { span, .. }| {
        let written = match &input[draft.to_typed(span).range()] {
            // Escaped, these get a finding. A browser resolves them either way.
            dots @ ("." | "..") => "%2E".repeat(dots.len()),
            plain => spell(plain, &url, span, ByteSet::COMPONENT, draft.options),
        };
        Splice::new(span, written)
    };
    let marks = draft.marks_in(draft.whole()).into_iter().filter(|mark| mark.is_data);
    let splices: Vec<Splice> = marks.map(write).collect();
    draft.force(Some(Mend::Data), &splices);
}

/// `None` if the host has no ASCII form.
pub(super) fn parts(draft: &mut Draft) -> Option<()> {
    let url = Level::of(&draft.text);
    let path = url.path.filter(|_| url.is_special() || url.scheme.is_none()).unwrap_or_default();
    let slash = |backslash| Splice::new(span_in(url.text, backslash), "/".into());
    draft.mend(Mend::Backslash, url.slice(path).matches('\\').map(slash).collect());

    let url = Level::of(&draft.text);
    let span = url.host.filter(|_| url.is_special()).unwrap_or_default();
    let domain = decode_part(url.slice(span), Mode::Component).text;
    if !domain.is_ascii() && draft.marks_in(span).iter().all(|mark| mark.is_data) {
        draft.force(Some(Mend::Punycode), &[Splice::new(span, host::to_ascii(&domain)?)]);
    }

    let url = Level::of(&draft.text);
    let parts = [
        (url.user, ByteSet::USERINFO),
        (url.password, ByteSet::PATH),
        (url.host, ByteSet::C0_CONTROL),
        (url.path, REFUSED),
        (url.query, REFUSED),
        (url.fragment, REFUSED),
        (Some(url.trimmed).filter(|_| url.reading == UrlReading::Text), FILE_AND_FRAGMENT),
    ];
    let mut splices = Vec::new();
    for (span, set) in parts.into_iter().filter_map(|(span, set)| Some((span?, set))) {
        for run in runs(draft, span, set) {
            splices.push(Splice::new(run, spell(url.slice(run), &url, run, set, draft.options)));
        }
    }
    draft.force(Some(Mend::Escaped), &splices);
    Some(())
}

/// The splices that escape the bytes of `set` in `span`, as UTF-8.
pub(super) fn escapes(draft: &Draft, span: Span, set: ByteSet) -> Vec<Splice> {
    let escaper = Escaper { lower_hex: draft.options.lower_hex, ..Escaper::new(set) };
    let escape = |run: Span| Splice::new(run, escaper.escape(draft.text[run.range()].as_bytes()));
    runs(draft, span, set).into_iter().map(escape).collect()
}

/// The runs of bytes of `set` in `span`, outside the user's marks. Each is all ASCII, or has none.
fn runs(draft: &Draft, span: Span, set: ByteSet) -> Vec<Span> {
    let marks = draft.marks_in(span).into_iter().map(|mark| mark.span);
    let (mut runs, mut at) = (Vec::new(), span.start);
    for mark in marks.chain([Span::new(span.end, span.end)]) {
        let free = &draft.text.as_bytes()[at.min(mark.start)..mark.start];
        let class = |byte: &u8| (set.contains(*byte), byte.is_ascii());
        for run in free.chunk_by(|one, next| class(one) == class(next)) {
            runs.extend(set.contains(run[0]).then_some(Span::new(at, at + run.len())));
            at += run.len();
        }
        at = mark.end;
    }
    runs
}

/// How `plain` is written at `place` of `url`.
fn spell(plain: &str, url: &Level, place: Span, set: ByteSet, options: &UrlOptions) -> String {
    // As in a browser, a page's charset applies only to the query of a web URL.
    let takes_charset = options.charset != Charset::UTF_8
        && (url.scheme.is_none() || scheme::implies(url.scheme_name(), scheme::PAGE_CHARSET))
        && url.query.is_some_and(|query| query.range().contains(&place.start));
    let encoding = EncodeOptions {
        charset: if takes_charset { options.charset } else { Charset::UTF_8 },
        // RFC 6068, section 5.
        crlf: is_among(url.scheme_name(), "mailto"),
        ..EncodeOptions::default()
    };
    // The second byte of a character in a legacy charset may be a delimiter.
    let set = if plain.is_ascii() { set } else { ByteSet::COMPONENT };
    let escaper = Escaper { lower_hex: options.lower_hex, ..Escaper::new(set) };
    encode_by(escaper, &plain.into(), &encoding)
}
