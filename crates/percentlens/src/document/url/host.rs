//! Hosts, which use Punycode and not percent-encoding.

use idna::AsciiDenyList;

use crate::codec::{Mode, encode};
use crate::document::{DOTS, decode_part};

/// Punycode takes quadratic time. DNS allows 253 bytes, so no real host comes near this.
pub(crate) const MAX_HOST_BYTES: usize = 4096;

/// A domain in both of its forms.
#[apply(record)]
pub struct HostForms {
    /// For reading. A domain that IDNA refuses stays as it is.
    pub unicode: String,
    /// What is looked up in DNS, or `None` if a browser refuses the domain.
    pub ascii: Option<String>,
    /// The stretches between the dots, without empty ones.
    pub labels: Vec<HostLabel>,
}

/// One label of a domain.
#[apply(record)]
pub struct HostLabel {
    /// As typed, with its escapes decoded.
    pub typed: String,
    /// `bücher`, whether that was typed, or `BÜCHER`, or `xn--bcher-kva`.
    pub unicode: String,
    /// `xn--bcher-kva`, or `None` if a browser refuses the label.
    pub ascii: Option<String>,
    /// `b%C3%BCcher`: what `unicode` becomes in a path.
    pub in_path: String,
}

/// Converts a host both ways. An IP address, an empty host and one above 4,096 bytes give `None`.
///
/// ```
/// let forms = percentlens::url::host_forms("xn--e28h.example").unwrap();
/// assert_eq!(forms.unicode, "😀.example");
/// assert_eq!(forms.labels[0].in_path, "%F0%9F%98%80");
/// ```
pub fn host_forms(host: &str) -> Option<HostForms> {
    let is_address =
        host.starts_with('[') || host.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    if is_address || host.len() > MAX_HOST_BYTES {
        return None;
    }
    let domain = decode_part(host, Mode::Component).text;
    let labels = domain.split(DOTS).filter(|label| !label.is_empty()).map(|label| {
        let unicode = to_unicode(label);
        let in_path = encode(&unicode, Mode::Component);
        HostLabel { typed: label.to_owned(), unicode, ascii: to_ascii(label), in_path }
    });
    let labels = labels.collect();
    Some(HostForms { unicode: to_unicode(&domain), ascii: to_ascii(&domain), labels })
}

/// The URL Standard's "domain to ASCII". It only lower-cases an all-ASCII domain, even one with
/// invalid Punycode, which the `idna` crate would refuse.
pub(crate) fn to_ascii(domain: &str) -> Option<String> {
    if domain.is_ascii() {
        return (!has_forbidden_character(domain)).then(|| domain.to_ascii_lowercase());
    }
    let domain = (domain.len() <= MAX_HOST_BYTES).then_some(domain.as_bytes())?;
    Some(idna::domain_to_ascii_cow(domain, AsciiDenyList::URL).ok()?.into_owned())
}

pub(crate) fn to_unicode(domain: &str) -> String {
    match (domain.len() <= MAX_HOST_BYTES).then(|| idna::domain_to_unicode(domain)) {
        Some((unicode, Ok(()))) => unicode,
        _ => domain.to_owned(),
    }
}

/// Whether it holds one of the URL Standard's forbidden domain code points.
pub(crate) fn has_forbidden_character(domain: &str) -> bool {
    domain.bytes().any(|byte| byte <= b' ' || b"#%/:<>?@[\\]^|\x7F".contains(&byte))
}

/// Bare Punycode (RFC 3492): no `xn--`, no case folding, no normalisation. `None` above 4,096
/// bytes.
///
/// ```
/// assert_eq!(percentlens::url::to_punycode("Bücher").unwrap(), "Bcher-kva");
/// ```
pub fn to_punycode(text: &str) -> Option<String> {
    (text.len() <= MAX_HOST_BYTES).then(|| idna::punycode::encode_str(text))?
}

/// The reverse of [`to_punycode`]. `None` for what is not Punycode, or is above 4,096 bytes.
pub fn from_punycode(punycode: &str) -> Option<String> {
    (punycode.len() <= MAX_HOST_BYTES).then(|| idna::punycode::decode_to_string(punycode))?
}
