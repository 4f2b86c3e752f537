//! A text as it must be written for the place where it goes. The caller names that place.

mod download;
mod link;
mod programs;
mod s3;
mod server_rules;
mod signed;
mod svg;
mod table;

pub use table::{Destination, Refusal};

use crate::codec::{ByteSet, EncodeOptions, Escaper, Mode, encode, encode_by, encode_exactly};
use crate::edit::working::{UrlOptions, to_url_with};
use crate::query::canonical::SigningScheme;
use crate::query::write::{ListStyle, NoQuery, cut_at_any_sign, query_cut_by};
use crate::text::Text;
use crate::text::quoting::backslashed;

/// How to write for a destination. Start from `WriteOptions::default()` and set what differs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct WriteOptions {
    /// The marks apply to the destinations that take a link. The charset and the case of hex digits
    /// apply wherever the destination does not prescribe them, as a signature does.
    pub url: UrlOptions,
    /// How [`Destination::Query`] writes a list.
    pub lists: ListStyle,
}

/// Writes a text for a destination.
///
/// # Errors
///
/// Why this text cannot go there.
///
/// ```
/// use percentlens::destinations::{Destination, Refusal, write_for};
///
/// assert_eq!(write_for("a b/c++", Destination::Path).unwrap(), "a%20b/c%2B%2B");
/// assert_eq!(write_for("/old%20page", Destination::NginxLocation).unwrap(), r#"location = "/old page""#);
/// assert_eq!(write_for("just words", Destination::Link), Err(Refusal::NoLink));
/// ```
pub fn write_for(text: &str, destination: Destination) -> Result<String, Refusal> {
    write_for_with(text, destination, &WriteOptions::default())
}

/// Like [`write_for`], with options.
///
/// # Errors
///
/// Why this text cannot go there.
///
/// # Panics
///
/// If the marks were made for another text, and do not fit this one.
pub fn write_for_with<'a>(
    text: impl Into<Text<'a>>,
    destination: Destination,
    WriteOptions { url, lists }: &WriteOptions,
) -> Result<String, Refusal> {
    use Destination::*;
    let input = text.into();
    if input.lone_surrogates().next().is_some() {
        return Err(Refusal::LoneSurrogate);
    }
    let text = input.as_str();
    let options = EncodeOptions { charset: url.charset, ..EncodeOptions::default() };
    let escaper = |mode| Escaper { lower_hex: url.lower_hex, ..Escaper::for_mode(mode) };
    // A form writes a character that the charset lacks as `&#128512;`. No reader of a path undoes that.
    let as_in_form = |text: &str, escaper| encode_by(escaper, &text.into(), &options);
    let exactly = |escaper| encode_exactly(text, escaper, url.charset).ok_or(Refusal::NotInCharset);
    let link = || link::only_link(text, url);
    Ok(match destination {
        Link => to_url_with(text, url).ok_or(Refusal::NoLink)?.working,
        Value => as_in_form(text, escaper(Mode::Component)),
        Path => exactly(escaper(Mode::Component).keeping(ByteSet::of("/")))?,
        Form => as_in_form(text, escaper(Mode::Form)),
        Password => exactly(escaper(Mode::Rfc3986))?,
        Lines => {
            let options = EncodeOptions { per_line: true, lower_hex: url.lower_hex, ..options };
            encode_by(options.escaper(), &input, &options)
        }
        Query => {
            let spell = |text: &str| as_in_form(text, escaper(Mode::Rfc3986));
            query_cut_by(cut_at_any_sign, text, *lists, &spell)?.pairs.join("&")
        }
        File => link::file_url(text, url)?,
        S3 => s3::key_or_url(one_line(text)?)?,
        Signature => encode(text, Mode::Rfc3986),
        Oauth1Query => signed::query(text, SigningScheme::OAuth1, *lists)?,
        Sigv4Query => signed::query(text, SigningScheme::SigV4, *lists)?,
        Download => download::content_disposition(one_line(text.trim())?)?,
        MarkdownFile => {
            let path = one_line(text.trim())?;
            let target = escaper(Mode::Rfc3986).keeping(ByteSet::of("/")).escape(path.as_bytes());
            format!("[{}]({target})", backslashed(path, "\\[]*_`<>&~"))
        }
        Css => svg::svg_for_css(text.trim()).ok_or(Refusal::NotSvg)?,
        Shell => link()?.quoted().shell,
        Batch => link()?.quoted().batch,
        Ini => link()?.quoted().ini,
        Html => link()?.quoted().html,
        Markdown => link()?.quoted().markdown,
        Json => link()?.quoted().json,
        Javascript | Python | Go | Php | Ruby | Curl => {
            programs::program(&link()?.working, destination).ok_or(Refusal::NoParameters)?
        }
        ApachePattern => server_rules::apache_pattern(&link::web_link(text, url)?)?,
        ApacheTarget => server_rules::apache_target(&link::web_link(text, url)?),
        NginxLocation => server_rules::nginx_location(&link::web_link(text, url)?)?,
        NginxReturn => server_rules::nginx_return(&link::web_link(text, url)?),
    })
}

/// The text without the BOM and the line ends that a file or a paste adds. Its spaces stay.
fn one_line(text: &str) -> Result<&str, Refusal> {
    let line = text.trim_start_matches('\u{FEFF}').trim_matches(['\r', '\n']);
    if line.is_empty() || line.contains(['\r', '\n']) { Err(Refusal::NotOneLine) } else { Ok(line) }
}

impl From<NoQuery> for Refusal {
    fn from(reason: NoQuery) -> Self {
        if reason == NoQuery::TooLong { Self::TooLong } else { Self::NotData }
    }
}
