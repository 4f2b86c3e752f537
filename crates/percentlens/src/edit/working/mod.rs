//! A URL that works, and the same URL for people to read.

mod escape;
mod file_path;
#[cfg(feature = "diagnose")]
mod fixes;
mod readable;
mod signs;

use crate::document::nested::{assignments, is_surely_url};
use crate::document::url::reading::has_file_ending;
use crate::document::wrapped::{has_soft_breaks, spans_lines};
use crate::text::scan::find_any;
use crate::text::span::Span;
use crate::text::splice::apply_all;

#[cfg(feature = "diagnose")]
use crate::diagnose::{Finding, FindingCode};

use crate::charset::Charset;
use crate::codec::escaper::Escaper;
use crate::codec::sets::ByteSet;
use crate::document::url::reading::UrlReading;
use crate::document::url::split::{Split, split, trim};
use crate::document::url::userinfo::{escape_credential, raw_credentials};
use crate::document::url::{browser, scheme};
use crate::document::wrapped::wrapped_url;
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
    /// With the letters of every script shown. A server reads it as it reads `working`.
    pub readable: String,
    /// What had to be done. Empty if the text worked as it was.
    pub mends: Vec<Mend>,
    /// The errors and warnings that `working` still has. With one, it may not be what was meant.
    #[cfg(feature = "diagnose")]
    pub doubts: Vec<Finding>,
}

/// How to write a working URL. Start from `UrlOptions::default()` and set what differs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(default, rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct UrlOptions {
    /// That of the query of a web URL. All other parts are UTF-8, as in a browser.
    #[cfg_attr(feature = "typescript", tsify(type = "string"))]
    pub charset: Charset,
    /// Write new escapes as `%c3`, not `%C3`.
    pub lower_hex: bool,
    /// Unstable: it is for the page. The choices that are made the other way.
    pub(crate) reversed: Vec<Mend>,
    /// Unstable: it is for the page. The doubts whose fixes are made, in order.
    #[cfg(feature = "diagnose")]
    pub(crate) fixed: Vec<FindingCode>,
}

/// What [`to_url`] can do to a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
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
    /// A `#`, `&`, `?` or `+` in a sentence or a file's name was taken as text.
    Signs,
    /// A `+` in a token, an address or the like was taken as a plus.
    Plus,
    /// A `#` in the content of a `data:` URL, such as that of a colour, was taken as text.
    Colour,
    /// HTML's `&amp;` was unescaped.
    Html,
    /// JSON's `\/` and `\u0026` were unescaped.
    Json,
    /// A shell's backslashes or carets were removed.
    Shell,
    /// Mail's `=3D` was decoded.
    Mail,
    /// Escapes of another kind, such as `%u20AC` or `%%20`, were rewritten.
    Escapes,
}

impl WorkingUrl {
    /// The working URL as it must be written in a shell, in HTML and elsewhere.
    pub fn quoted(&self) -> QuotedUrl {
        QuotedUrl::of(&self.working)
    }
}

/// Makes a URL, or an absolute file path, into a URL that works. Existing escapes stay.
///
/// With the `diagnose` feature, the findings' sure fixes are made too.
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
    to_url_with(text, &UrlOptions::default())
}

/// Like [`to_url`], with options.
pub fn to_url_with(text: &str, options: &UrlOptions) -> Option<WorkingUrl> {
    let mut mends = Vec::new();
    let joined = wrapped_url(text)
        .filter(|_| !has_soft_breaks(text))
        .map(|pieces| pieces.concat())
        .inspect(|_| mends.push(Mend::Joined));
    let text = unquoted(joined.as_deref().unwrap_or(&text[trim(text).range()]));
    let is_one_line = !text.contains(['\r', '\n']);
    let file =
        file_path::to_file_url(text, options.reversed.contains(&Mend::FilePath), options.lower_hex);
    let working = match file.filter(|_| is_one_line) {
        Some(url) => {
            mends.push(Mend::FilePath);
            url
        }
        None if is_one_line || spans_lines(text) || has_soft_breaks(text) => {
            mend_url(text, options, &mut mends)?
        }
        None => return None,
    };
    #[cfg(feature = "diagnose")]
    let (working, doubts) = fixes::with_doubts(working, options);
    let is_first = |&(index, mend): &(usize, &Mend)| !mends[..index].contains(mend);
    is_taken(&working).then(|| WorkingUrl {
        readable: readable::readable(&working),
        working,
        mends: mends.iter().enumerate().filter(is_first).map(|(_, &mend)| mend).collect(),
        #[cfg(feature = "diagnose")]
        doubts,
    })
}

/// Whether a browser takes it, or would with one host of a database's list.
fn is_taken(working: &str) -> bool {
    let url = split(working);
    let Some(host) = url.host.filter(|_| url.scheme.is_some()) else {
        return url.scheme.is_none() || browser::href(working).is_ok();
    };
    let hosts = &working[host.start..url.path.map_or(host.end, |path| path.start)];
    let is_one =
        |host: &str| browser::href(&[url.scheme_name(), "://", host, "/"].concat()).is_ok();
    if url.is_special() { browser::href(working).is_ok() } else { hosts.split(',').all(is_one) }
}

/// Explorer's "Copy as path" adds quotes, and mail adds angle brackets.
fn unquoted(text: &str) -> &str {
    let inside = |(open, close)| text.strip_prefix(open)?.strip_suffix(close);
    [('"', '"'), ('\'', '\''), ('<', '>')].into_iter().find_map(inside).unwrap_or(text)
}

fn mend_url(text: &str, options: &UrlOptions, mends: &mut Vec<Mend>) -> Option<String> {
    let is_made = |mend| !options.reversed.contains(&mend);
    let prefix = prefix_for(&split(&escape_credentials(text)))?;
    mends.extend((!prefix.is_empty()).then_some(Mend::Scheme));
    let mut mended = [prefix, text].concat();
    if is_made(Mend::Password) && raw_credentials(&mended).next().is_some() {
        mends.push(Mend::Password);
        mended = escape_credentials(&mended);
    }
    #[cfg(feature = "diagnose")]
    let (mended, keeps_strays) = fixes::with_sure_fixes(mended, options, mends);
    #[cfg(not(feature = "diagnose"))]
    let keeps_strays = false;
    if mended.contains(['\r', '\n']) && !spans_lines(&mended) {
        return None;
    }
    let signs = if is_made(Mend::Signs) { signs::typed_signs(&split(&mended)) } else { Vec::new() };
    mends.extend(signs.first().map(|_| Mend::Signs));
    let escaper = Escaper { lower_hex: options.lower_hex, ..Escaper::new(ByteSet::COMPONENT) };
    let escaped = signs
        .iter()
        .map(|&at| (Span::new(at, at + 1), escaper.escape(&mended.as_bytes()[at..=at])));
    escape::escape_parts(&split(&apply_all(&mended, escaped)), options, keeps_strays, mends)
}

fn escape_credentials(text: &str) -> String {
    apply_all(text, raw_credentials(text).map(|raw| (span_in(text, raw), escape_credential(raw))))
}

/// What must stand before a text to make it a URL or a relative link. `None` if it is neither.
fn prefix_for(url: &Split) -> Option<&'static str> {
    let text = url.text;
    let first_segment = &text[..find_any(text, b"/?#")];
    let is_relative = ["/", "./", "../"]
        .iter()
        .any(|start| text.strip_prefix(start).is_some_and(|rest| !rest.starts_with([' ', '*'])))
        || !first_segment.contains([' ', '\\', '"', '<'])
            && (has_file_ending(text) && text.contains('/') || assignments(url) > 0);
    match url.reading {
        UrlReading::Absolute if url.host.is_some() || scheme::is_well_known(url.scheme_name()) => {
            Some("")
        }
        UrlReading::Path if is_relative => Some(""),
        UrlReading::Query if text.starts_with('?') && is_surely_url(url) => Some(""),
        UrlReading::Host => Some("https://"),
        UrlReading::SchemeRelative => Some("https:"),
        _ => None,
    }
}
