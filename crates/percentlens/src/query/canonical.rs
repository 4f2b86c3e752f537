//! The query as OAuth 1 and AWS sign it.

use crate::codec::{Escaper, Mode};
use crate::document::request::http::is_method;
use crate::document::{Carrier, Choices, Document, Field, Group, Syntax, decode_part, part_bytes};
use crate::text::{holds, is_among};

/// A way of signing a request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SigningScheme {
    /// It signs the query, a form body and the `Authorization` header's parameters
    /// ([RFC 5849](https://www.rfc-editor.org/rfc/rfc5849#section-3.4.1.3)).
    OAuth1,
    /// AWS Signature Version 4. It signs the body apart, as a hash.
    SigV4,
}

impl SigningScheme {
    fn signs(self, group: Group, name: &[u8]) -> bool {
        match (self, group) {
            (Self::SigV4, Group::Url) => name != b"X-Amz-Signature",
            (Self::OAuth1, Group::Header("Authorization")) if name == b"realm" => false,
            (Self::OAuth1, Group::Url | Group::Body | Group::Header("Authorization")) => {
                name != b"oauth_signature"
            }
            _ => false,
        }
    }
}

/// The scheme that a URL or a request shows signs of. A parameter such as `sig` names none.
pub fn signing_scheme(text: &str) -> Option<SigningScheme> {
    let parameters = sent_parameters(text);
    let has = |names| {
        parameters.iter().any(|(_, [name, _])| is_among(&String::from_utf8_lossy(name), names))
    };
    if has("oauth_signature oauth_signature_method oauth_consumer_key") {
        return Some(SigningScheme::OAuth1);
    }
    let is_in_header = holds(text, "AWS4-HMAC-SHA256 ") || holds(text, "--aws-sigv4");
    (is_in_header || has("X-Amz-Signature X-Amz-Credential")).then_some(SigningScheme::SigV4)
}

/// The parameters that `scheme` signs, in strict RFC 3986, sorted by name and then by value.
/// Only the scheme's own signature is left out. `None` for a text with no such parameter.
pub fn canonical_query(text: &str, scheme: SigningScheme) -> Option<String> {
    let strict = |bytes: Vec<u8>| Escaper::for_mode(Mode::Rfc3986).escape(&bytes);
    let signed =
        sent_parameters(text).into_iter().filter(|(at, [name, _])| scheme.signs(*at, name));
    let mut pairs: Vec<[String; 2]> = signed.map(|(_, pair)| pair.map(strict)).collect();
    pairs.sort_unstable();
    let pairs: Vec<String> = pairs.iter().map(|pair| pair.join("=")).collect();
    (!pairs.is_empty()).then(|| pairs.join("&"))
}

/// `GET&https%3A%2F%2F…&a%3D1%26b%3D2` ([RFC 5849](https://www.rfc-editor.org/rfc/rfc5849#section-3.4.1)),
/// as its method and the URL that it stands for.
pub fn oauth_base_string(text: &str) -> Option<(&str, String)> {
    let (method, rest) = text.trim().split_once('&').filter(|(method, _)| is_method(method))?;
    let (url, parameters) = rest.split_once('&').filter(|(url, _)| holds(url, "%3A%2F%2F"))?;
    Some((method, decode_part(&[url, "?", parameters].concat(), Mode::Component).text))
}

/// The bytes of each name and value, since a signer knows no charset. A list is no one request.
fn sent_parameters(text: &str) -> Vec<(Group, [Vec<u8>; 2])> {
    let document = Document::read(text);
    let fields = document.fields().take_while(|_| document.carrier != Carrier::List);
    fields.flat_map(|it| pairs_of(&it).into_iter().map(move |pair| (it.group, pair))).collect()
}

fn pairs_of(field: &Field) -> Vec<[Vec<u8>; 2]> {
    // curl's `--data-urlencode` has a name that is encoded already. `-F`, which is no form, has none.
    let is_to_be_encoded = field.name_place.as_ref().is_some_and(|it| it.syntax == Syntax::Value);
    match (&field.name, field.syntax, field.level(Choices::NONE)) {
        (Some(name), Syntax::Literal, _) if is_to_be_encoded => {
            vec![[name.as_str().into(), field.text().into()]]
        }
        (Some(name), Syntax::Value, _) => {
            vec![[name.as_str().into(), part_bytes(field.text(), Mode::Component)]]
        }
        (.., Some(url)) => {
            let bytes = |span| part_bytes(url.slice(span), url.query_mode());
            url.pairs().map(|it| [bytes(it.key), it.value.map(bytes).unwrap_or_default()]).collect()
        }
        _ => Vec::new(),
    }
}
