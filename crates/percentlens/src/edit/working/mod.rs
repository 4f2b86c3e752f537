//! A URL that works, and the same URL for people to read.

mod file_path;
mod readable;

use crate::charset::Charset;
use crate::codec::decode::for_each_piece;
use crate::codec::escaper::Escaper;
use crate::codec::mode::Mode;
use crate::codec::sets::ByteSet;
use crate::document::url::part::decode_part;
use crate::document::url::reading::UrlReading;
use crate::document::url::split::{Split, split, trim};
use crate::document::url::userinfo::{escape_credential, raw_credentials};
use crate::document::url::{browser, host, scheme};
use crate::document::wrapped::wrapped_url;
use crate::text::change::replaced;
use crate::text::likelihood::is_percent_before_word;
use crate::text::piece::Kind;
use crate::text::quoting::QuotedUrl;
use crate::text::scan::span_in;

/// The result of [`to_url`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct WorkingUrl {
    /// In ASCII, so that any client takes it.
    pub working: String,
    /// With the letters of every script shown. A browser reads it as `working`, up to the case of hex digits.
    pub readable: String,
    /// What had to be done. Empty if the text worked as it was.
    pub mends: Vec<Mend>,
}

/// What [`to_url`] can do to a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum Mend {
    /// A file's path became a `file:` URL, in which every `%` was a percent sign.
    FilePath,
    /// Wrapped lines were joined.
    Joined,
    /// `https:` was assumed.
    Scheme,
    /// A user name or password was escaped.
    Password,
    /// The host was written in Punycode.
    Punycode,
    /// A path's backslashes became slashes, as a browser reads them.
    Backslash,
    /// Spaces, non-ASCII and the like were escaped.
    Escaped,
    /// A `%` that starts no escape became `%25`.
    StrayPercent,
}

impl WorkingUrl {
    /// The working URL as it must be written in a shell, in HTML and elsewhere.
    pub fn quoted(&self) -> QuotedUrl {
        QuotedUrl::of(&self.working)
    }
}

/// Makes a URL, or an absolute file path, into a URL that works. Existing escapes stay.
///
/// A rooted path is a file's if it starts in a usual folder, such as `/home` or `/tmp`. Any other
/// is taken for a URL's, and stays a path.
///
/// ```
/// use percentlens::url::to_url;
///
/// let url = to_url("https://bücher.example/100% süß?q=a%26b").unwrap();
/// assert_eq!(url.working, "https://xn--bcher-kva.example/100%25%20s%C3%BC%C3%9F?q=a%26b");
/// assert_eq!(url.readable, "https://bücher.example/100%25%20süß?q=a%26b");
/// assert_eq!(to_url(r"C:\a b\#1.txt").unwrap().working, "file:///C:/a%20b/%231.txt");
/// assert_eq!(to_url("just words"), None);
/// ```
pub fn to_url(text: &str) -> Option<WorkingUrl> {
    let mut mends = Vec::new();
    let joined =
        wrapped_url(text).map(|pieces| pieces.concat()).inspect(|_| mends.push(Mend::Joined));
    let text = unquoted(joined.as_deref().unwrap_or(&text[trim(text).range()]));
    if text.contains(['\r', '\n']) {
        return None;
    }
    let working = match file_path::to_file_url(text) {
        Some(url) => {
            mends.push(Mend::FilePath);
            url
        }
        None => mend_url(text, &mut mends)?,
    };
    (working.starts_with('/') || browser::href(&working).is_ok()).then(|| WorkingUrl {
        readable: readable::readable(&working),
        working,
        mends,
    })
}

/// Explorer's "Copy as path" adds quotes, and mail adds angle brackets.
fn unquoted(text: &str) -> &str {
    let inside = |(open, close)| text.strip_prefix(open)?.strip_suffix(close);
    [('"', '"'), ('\'', '\''), ('<', '>')].into_iter().find_map(inside).unwrap_or(text)
}

fn mend_url(text: &str, mends: &mut Vec<Mend>) -> Option<String> {
    let mut mended = text.to_owned();
    for raw in raw_credentials(text).collect::<Vec<_>>().into_iter().rev() {
        mended = replaced(&mended, span_in(text, raw), &escape_credential(raw));
        note(mends, Mend::Password);
    }
    let url = split(&mended);
    let prefix = match url.reading {
        UrlReading::Absolute if url.host.is_some() || scheme::is_well_known(url.scheme_name()) => {
            ""
        }
        UrlReading::Path if text.starts_with('/') && !text.starts_with("/ ") => "",
        UrlReading::Host => "https://",
        UrlReading::SchemeRelative => "https:",
        _ => return None,
    };
    if !prefix.is_empty() {
        mends.push(Mend::Scheme);
    }
    escape_parts(&split(&[prefix, &mended].concat()), mends)
}

fn escape_parts(url: &Split, mends: &mut Vec<Mend>) -> Option<String> {
    let path_set = if url.has_opaque_path() { ByteSet::FRAGMENT } else { ByteSet::PATH };
    let parts = [
        (url.user, ByteSet::USERINFO),
        (url.password, ByteSet::PATH),
        (url.host, ByteSet::C0_CONTROL),
        (url.path, path_set),
        (url.query, ByteSet::QUERY),
        (url.fragment, ByteSet::FRAGMENT),
    ];
    let (mut working, mut copied) = (String::with_capacity(url.text.len()), 0);
    for (part, set) in parts {
        let Some(span) = part else { continue };
        working.push_str(&url.text[copied..span.start]);
        copied = span.end;
        let raw = url.slice(span);
        if part == url.host
            && url.is_special()
            && !decode_part(raw, Mode::Component).text.is_ascii()
        {
            working.push_str(&host::to_ascii(&decode_part(raw, Mode::Component).text)?);
            note(mends, Mend::Punycode);
        } else if part == url.path && url.is_special() && raw.contains('\\') {
            note(mends, Mend::Backslash);
            push_escaped(&raw.replace('\\', "/"), set, &mut working, mends);
        } else {
            push_escaped(raw, set, &mut working, mends);
        }
    }
    Some(working + &url.text[copied..])
}

fn push_escaped(raw: &str, set: ByteSet, working: &mut String, mends: &mut Vec<Mend>) {
    for_each_piece(&raw.into(), Charset::UTF_8, &mut |piece| {
        let (before, written) = (&raw[..piece.span.start], &raw[piece.span.range()]);
        let is_stray = match piece.kind {
            Kind::IllFormed(..) => {
                written.len() == 3 && is_percent_before_word(before, &raw[piece.span.start + 1..])
            }
            kind => kind == Kind::BadEscape,
        };
        if is_stray {
            note(mends, Mend::StrayPercent);
            working.extend(["%25", &written[1..]]);
        } else if written.bytes().any(|byte| set.contains(byte)) {
            note(mends, Mend::Escaped);
            Escaper::new(set).push(written.as_bytes(), working);
        } else {
            working.push_str(written);
        }
    });
}

fn note(mends: &mut Vec<Mend>, mend: Mend) {
    if !mends.contains(&mend) {
        mends.push(mend);
    }
}
