//! A URL that works, and the same URL for people to read.

mod damage;
mod draft;
mod escape;
mod guesses;
mod link;
mod readable;
mod writer;

use crate::charset::Charset;
pub use crate::diagnose::mend::Mend;
use crate::diagnose::{Finding, FindingCode};
use crate::document::links::Setting;
use crate::document::{Mark, Marks};
use crate::text::quoting::QuotedUrl;
use crate::text::{Span, Text};
use writer::Writer;

/// The result of [`to_url`].
#[apply(record)]
#[derive(Default)]
pub struct WorkingUrl {
    /// In ASCII, so that any client takes it. Words around the URL stay as they were.
    pub working: String,
    /// With the letters of every script shown. A server reads it as it reads `working`.
    pub readable: String,
    /// What had to be done. Empty if the text worked as it was.
    pub mends: Vec<Mend>,
    /// Why `working` may not be what was meant. Their spans and fixes are those of `working`.
    pub doubts: Vec<Finding>,
    /// The places that could be written in two ways, in order. A URL lists its first 1,000.
    pub questions: Vec<Question>,
    /// Where the URLs stand in `working`.
    pub urls: Vec<Span>,
    /// Where each of the caller's marks stands in `working`, in order.
    pub marks: Vec<Mark>,
}

/// A place that could be written in two ways. To flip it, add `typed` to the [`Marks`]: as a
/// stretch to keep if the mend `is_made`, and otherwise as data.
#[apply(record)]
#[derive(Copy)]
pub struct Question {
    /// Where it stands in the input.
    pub typed: Span,
    /// Where it stands in the working URL.
    pub written: Span,
    /// What is done to it in one of the two ways. In the other it stays as typed.
    pub mend: Mend,
    /// Whether the working URL has that mend.
    pub is_made: bool,
    /// If not, the working URL has a doubt about it.
    pub is_sure: bool,
}

/// How to write a working URL. Start from `UrlOptions::default()` and set what differs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(default, rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct UrlOptions {
    /// That of the query of a web URL. All other parts are UTF-8, as in a browser.
    pub charset: Charset,
    /// Write new escapes as `%c3`, not `%C3`.
    pub lower_hex: bool,
    /// What is data in the text, and what stays as typed.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub marks: Marks,
    /// Take any path that starts with `/` for a file's.
    pub is_file: bool,
    /// Unstable: it is for the page. The mends that a share link makes the other way, everywhere.
    pub(crate) reversed: Vec<Mend>,
    /// Unstable: it is for the page. The doubts whose fixes are made, in order.
    pub(crate) fixed: Vec<FindingCode>,
}

impl WorkingUrl {
    /// The working URL as it must be written in a shell, in HTML and elsewhere.
    pub fn quoted(&self) -> QuotedUrl {
        QuotedUrl::of(&self.working)
    }
}

/// Makes a URL, or an absolute file path, into a URL that works. Existing escapes stay, and so does
/// the host of a web URL that a browser accepts. In a sentence, a Markdown link or a `NAME=URL`
/// line, only the URL changes.
///
/// A rooted path is a file's if it starts in a usual folder, such as `/home` or `/tmp`, and is not
/// sound as a web path. Any other stays a path.
///
/// ```
/// use percentlens::url::to_url;
///
/// let url = to_url("https://bücher.example/100% süß?q=a%26b").unwrap();
/// assert_eq!(url.working, "https://xn--bcher-kva.example/100%25%20s%C3%BC%C3%9F?q=a%26b");
/// assert_eq!(url.readable, "https://bücher.example/100%25%20süß?q=a%26b");
/// assert_eq!(to_url(r"C:\a b\#1.txt").unwrap().working, "file:///C:/a%20b/%231.txt");
/// assert_eq!(to_url("[menu](café menu.pdf)").unwrap().working, "[menu](caf%C3%A9%20menu.pdf)");
/// assert_eq!(to_url("just words"), None);
/// ```
pub fn to_url(text: &str) -> Option<WorkingUrl> {
    to_url_with(text, &UrlOptions::default())
}

/// Like [`to_url`], with options.
///
/// # Panics
///
/// If the marks were made for another text, and do not fit this one.
pub fn to_url_with(text: &str, options: &UrlOptions) -> Option<WorkingUrl> {
    text_to_url(&text.into(), options)
}

/// Like [`to_url_with`], for a text that may hold lone surrogates. One in data gets a doubt.
///
/// # Panics
///
/// As [`to_url_with`] does.
pub fn text_to_url(text: &Text, options: &UrlOptions) -> Option<WorkingUrl> {
    Writer::new(text, options)?.working_url()
}

/// Like [`to_url_with`], but only for a text that is hardly anything but a link. A sentence with a
/// URL in it, or `E=mc2`, is more likely a value.
pub(crate) fn to_link(text: &str, options: &UrlOptions) -> Option<WorkingUrl> {
    Writer::new(&text.into(), options)
        .filter(|writer| matches!(writer.setting, Setting::Alone | Setting::Syntax))?
        .working_url()
}
