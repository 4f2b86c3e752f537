//! Escapes what cannot stand in each part of a URL, and keeps the escapes that are there.

use super::{Mend, UrlOptions};
use crate::charset::Charset;
use crate::codec::decode::for_each_piece;
use crate::codec::encode::{EncodeOptions, encode_by};
use crate::codec::escaper::Escaper;
use crate::codec::mode::Mode;
use crate::codec::sets::ByteSet;
use crate::document::url::host;
use crate::document::url::part::decode_part;
use crate::document::url::split::Split;
use crate::text::likelihood::is_percent_before_word;
use crate::text::piece::Kind;
use crate::text::scan::is_among;
use crate::text::span::Span;
use crate::text::splice::apply_all;

/// Browsers leave some of these raw, but RFC 3986 allows none, and strict parsers refuse them.
const REFUSED: ByteSet = ByteSet::FRAGMENT.with(b"#[\\]^{|}");

/// `keeps_strays` leaves each `%` that starts no escape.
pub(super) fn escape_parts(
    url: &Split,
    options: &UrlOptions,
    keeps_strays: bool,
    mends: &mut Vec<Mend>,
) -> Option<String> {
    // As in a browser, a page's charset applies only to the query of a web URL.
    let is_web = url.scheme.is_none() || is_among(url.scheme_name(), "http https ftp file");
    let query_charset = if is_web { options.charset } else { Charset::UTF_8 };
    let parts = [
        (url.user, ByteSet::USERINFO),
        (url.password, ByteSet::PATH),
        (url.host, ByteSet::C0_CONTROL),
        (url.path, REFUSED),
        (url.query, REFUSED),
        (url.fragment, REFUSED),
    ];
    let mut escaped = Vec::new();
    for (part, set) in parts {
        let Some(span) = part else { continue };
        let mut raw = url.slice(span).to_owned();
        if part == url.host
            && url.is_special()
            && !decode_part(&raw, Mode::Component).text.is_ascii()
        {
            raw = host::to_ascii(&decode_part(&raw, Mode::Component).text)?;
            mends.push(Mend::Punycode);
        } else if part == url.path
            && (url.is_special() || url.scheme.is_none())
            && raw.contains('\\')
        {
            raw = raw.replace('\\', "/");
            mends.push(Mend::Backslash);
        } else if is_among(url.scheme_name(), "mailto") {
            // RFC 6068, section 5.
            raw = raw.replace("\r\n", "\n").replace('\n', "\r\n");
        }
        if !keeps_strays {
            raw = without_strays(&raw, mends);
        }
        let charset = if part == url.query { query_charset } else { Charset::UTF_8 };
        let escaper = Escaper { lower_hex: options.lower_hex, ..Escaper::new(set) };
        let written = escape_runs(&raw, escaper, charset);
        mends.extend((written != raw).then_some(Mend::Escaped));
        escaped.push((span, written));
    }
    Some(apply_all(url.text, escaped))
}

/// A run beyond ASCII is escaped as a component is, since the second byte of a character may be a delimiter.
fn escape_runs(raw: &str, escaper: Escaper, charset: Charset) -> String {
    let options = EncodeOptions { charset, ..EncodeOptions::default() };
    let runs = raw.as_bytes().chunk_by(|one, next| one.is_ascii() == next.is_ascii());
    runs.map(|run| match run.is_ascii() {
        true => escaper.escape(run),
        false => encode_by(
            Escaper { set: ByteSet::COMPONENT, ..escaper },
            &String::from_utf8_lossy(run).into_owned().into(),
            &options,
        ),
    })
    .collect()
}

fn without_strays(raw: &str, mends: &mut Vec<Mend>) -> String {
    let mut strays = Vec::new();
    for_each_piece(&raw.into(), Charset::UTF_8, &mut |piece| {
        let at = piece.span.start;
        let is_stray = match piece.kind {
            Kind::IllFormed(..) => {
                piece.bytes.len() == 1 && is_percent_before_word(&raw[..at], &raw[at + 1..])
            }
            kind => kind == Kind::BadEscape,
        };
        strays.extend(is_stray.then_some((Span::new(at, at + 1), "%25")));
    });
    mends.extend(strays.first().map(|_| Mend::StrayPercent));
    apply_all(raw, strays)
}
