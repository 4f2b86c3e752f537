//! The link that a text is, for the destinations that take one.

use super::Refusal;
use crate::edit::working::{Mend, UrlOptions, WorkingUrl, to_url_with};
use crate::servers::target::target_of;
use crate::text::{Span, strip_prefix};

/// The text as one link with no words around it.
pub(super) fn only_link(text: &str, options: &UrlOptions) -> Result<WorkingUrl, Refusal> {
    let link = to_url_with(text, options).ok_or(Refusal::NoLink)?;
    let is_whole = link.urls == [Span::new(0, link.working.len())];
    is_whole.then_some(link).ok_or(Refusal::NotOneLink)
}

/// The text as a link to a web server. Here `/home/my page` is no file, whatever it looks like.
pub(super) fn web_link(text: &str, options: &UrlOptions) -> Result<WorkingUrl, Refusal> {
    let mut link = only_link(text, options);
    if link.as_ref().is_ok_and(|link| link.mends.contains(&Mend::FilePath)) {
        link = only_link(text, &UrlOptions { reversed: vec![Mend::FilePath], ..options.clone() });
    }
    link.ok().filter(|link| target_of(&link.working).is_some()).ok_or(Refusal::NotWebLink)
}

pub(super) fn file_url(text: &str, options: &UrlOptions) -> Result<String, Refusal> {
    let link = only_link(text, &UrlOptions { is_file: true, ..options.clone() });
    let url = link.ok().map(|link| link.working);
    url.filter(|url| strip_prefix(url, "file:").is_some()).ok_or(Refusal::NotFilePath)
}
