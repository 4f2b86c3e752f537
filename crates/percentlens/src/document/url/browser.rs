//! What a browser makes of a text: the `url` crate, with the newer rule for all-ASCII domains.

use url::{ParseError, Position, Url};

use super::host::{MAX_HOST_BYTES, has_forbidden_character};
use crate::codec::Mode;
use crate::document::{Split, UrlPartKind, UrlReading, decode_part, scheme, split, split_as, trim};
use crate::text::{Span, find_any, span_in, units};

/// Why a browser refuses a text as a URL.
#[apply(code)]
pub enum UrlRefusal {
    /// It has no scheme, so it means something only relative to another URL.
    NoScheme,
    /// A BOM or a non-ASCII space stands before the scheme, and browsers do not trim those.
    LeadingCharacter,
    /// The host is missing.
    EmptyHost,
    /// The host holds a space, a control or one of `#%/:<>?@[\]^|`, escaped or not.
    ForbiddenHostCharacter,
    /// IDNA does not allow the domain's characters, or their order.
    InvalidDomain,
    /// A non-ASCII host above 4,096 bytes. The limit is this crate's.
    HostTooLong,
    /// The host ends in a number but is no IPv4 address.
    InvalidIpv4,
    /// The host starts with `[` but is no IPv6 address.
    InvalidIpv6,
    /// The port is not a number up to 65535.
    InvalidPort,
    /// Any other reason.
    Malformed,
}

/// A part that a browser rewrites, adds or drops.
#[apply(record)]
pub struct BrowserDifference {
    /// Which part. The path and the query count as wholes.
    pub kind: UrlPartKind,
    /// As typed, or `None` if it was not.
    pub typed: Option<String>,
    /// As the browser has it, or `None` if it drops the part.
    pub sent: Option<String>,
}

pub(crate) fn href(text: &str) -> Result<String, UrlRefusal> {
    // The parser's own first steps, so that the host can be found where it will find it.
    let mut cleaned = text.trim_matches(|c| c <= ' ').to_owned();
    cleaned.retain(|c| !matches!(c, '\t' | '\n' | '\r'));
    if scheme::leading(&cleaned).is_none() {
        return Err(match scheme::leading(&cleaned[trim(&cleaned).range()]) {
            Some(_) => UrlRefusal::LeadingCharacter,
            None => UrlRefusal::NoScheme,
        });
    }
    let span = domain_span(&cleaned).unwrap_or_default();
    let domain = decode_part(&cleaned[span.range()], Mode::Component).text.to_ascii_lowercase();
    if !domain.is_ascii() && domain.len() > MAX_HOST_BYTES {
        return Err(UrlRefusal::HostTooLong);
    }
    if has_forbidden_character(&domain) || !domain.is_ascii() || !domain.contains("xn--") {
        return parse(&cleaned, &domain).map(String::from);
    }
    // The crate would validate the Punycode, so it gets a stand-in that has none.
    cleaned.replace_range(span.range(), &domain.replace("xn--", "nx--"));
    let url = parse(&cleaned, &domain)?;
    Ok([&url[..Position::BeforeHost], &domain, &url[Position::AfterHost..]].concat())
}

/// The host and port that a browser goes to, if `text` is a web URL that it accepts.
pub(crate) fn web_host(text: &str) -> Option<String> {
    // Nothing after the host makes a browser refuse a URL, so the rest is not parsed.
    let (_, authority) = special_authority(text)?;
    let href = href(&text[..text.len().min(authority.end + 1)]).ok()?;
    let url = split(&href);
    Some(href[url.host?.start..url.path?.start].to_owned()).filter(|host| !host.is_empty())
}

/// If a browser accepts `old` as a web URL, and `new` does not lead to the same host: both hosts.
pub(crate) fn changed_host(old: &str, new: &str) -> Option<[String; 2]> {
    // To a browser, `https:&#x2F;&#x2F;a` has the host `&`, and `https:\u002F\u002Fa` has `u002f`.
    // Those are the slashes, escaped, and no host to keep.
    let rest = old.split_once(':')?.1.trim_start_matches('\\');
    let host = web_host(old).filter(|_| !rest.starts_with('&') && units::unit(rest).is_none())?;
    let other = web_host(new).unwrap_or_default();
    (host != other).then_some([host, other])
}

/// `domain` is that of `text`, decoded. The crate gives one error for all faults in a domain.
fn parse(text: &str, domain: &str) -> Result<Url, UrlRefusal> {
    Url::parse(text).map_err(|error| match error {
        ParseError::EmptyHost => UrlRefusal::EmptyHost,
        ParseError::IdnaError if !has_forbidden_character(domain) => UrlRefusal::InvalidDomain,
        ParseError::IdnaError => UrlRefusal::ForbiddenHostCharacter,
        ParseError::InvalidDomainCharacter => UrlRefusal::ForbiddenHostCharacter,
        ParseError::InvalidIpv4Address => UrlRefusal::InvalidIpv4,
        ParseError::InvalidIpv6Address => UrlRefusal::InvalidIpv6,
        ParseError::InvalidPort => UrlRefusal::InvalidPort,
        _ => UrlRefusal::Malformed,
    })
}

/// A special scheme's name, and the authority after however many slashes of either kind.
fn special_authority(text: &str) -> Option<(&str, Span)> {
    let name = scheme::leading(text.trim_start_matches(|c| c <= ' '))?;
    let (_, rest) = text.split_once(':').filter(|_| scheme::is_special(name))?;
    let rest = rest.trim_start_matches(['/', '\\', '\t', '\r', '\n']);
    Some((name, span_in(text, &rest[..find_any(rest, b"/\\?#")])))
}

/// The host of a URL with a special scheme. A `file:` URL has one only after exactly two slashes.
fn domain_span(text: &str) -> Option<Span> {
    let (name, authority) = special_authority(text)?;
    let has_host = !name.eq_ignore_ascii_case("file") || authority.start == "file://".len();
    split_as(text, authority, UrlReading::Host).host.filter(|_| has_host)
}

pub(crate) fn assumed_href(typed: &Split, refusal: Option<UrlRefusal>) -> Option<String> {
    let prefix = match typed.reading {
        UrlReading::Host => "https://",
        UrlReading::SchemeRelative => "https:",
        UrlReading::Absolute if refusal == Some(UrlRefusal::LeadingCharacter) => "",
        _ => return None,
    };
    href(&[prefix, typed.slice(typed.trimmed)].concat()).ok()
}

pub(crate) fn differences(typed: &Split, href: &str) -> Vec<BrowserDifference> {
    let sent = split(href);
    // An assumed scheme is not the browser's doing.
    let sent = Split { scheme: typed.scheme.and(sent.scheme), ..sent };
    let pairs = typed.components().zip(sent.components());
    let differences = pairs.map(|((kind, before), (_, after))| BrowserDifference {
        kind,
        typed: before.map(|span| typed.slice(span).to_owned()),
        sent: after.map(|span| sent.slice(span).to_owned()),
    });
    differences.filter(|part| part.typed != part.sent).collect()
}
