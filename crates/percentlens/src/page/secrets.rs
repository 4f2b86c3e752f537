//! What in a text should not be shared without a thought.

use crate::codec::decode::decode;
use crate::codec::mode::Mode;
use crate::document::field::Group;
use crate::document::read::Document;
use crate::document::url::split::split;
use crate::document::url::userinfo::raw_credentials;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "lowercase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Secret {
    Password,
    Token,
    Cookie,
}

const PASSWORDS: &str = "password passwd pwd pass passphrase";
const TOKENS: &str = "token secret apikey api_key api-key access_key private_key authorization credential signature sig sessionid session jwt";

/// The kinds that `text` has, under however many layers of escapes.
pub fn secrets(text: &str) -> Vec<Secret> {
    let plain = (0..3)
        .fold(text.to_owned(), |text, _| decode(&text, Mode::Component).text)
        .to_ascii_lowercase();
    let is_named = |names: &str| {
        plain.match_indices(['=', ':']).any(|(at, _)| {
            let name = plain[..at].trim_end_matches(['"', '\'', ' ']);
            let has_value = !plain[at + 1..].starts_with('&') && at + 1 < plain.len();
            has_value
                && names.split(' ').any(|known| {
                    name.strip_suffix(known).is_some_and(|start| {
                        known.len() > 4 || !start.ends_with(char::is_alphabetic)
                    })
                })
        })
    };
    let words = || plain.split(|c: char| c.is_whitespace() || "\"'".contains(c));
    let has_password = |word: &str| {
        word.find("://").is_some_and(|at| split(&word[at + 1..]).password.is_some())
            || raw_credentials(word).next().is_some()
    };
    let has_login = plain.contains("curl") && words().any(|word| matches!(word, "-u" | "--user"));
    let has_cookies = Document::read(text).fields().any(|field| field.group == Group::Cookies);
    let found = [
        (Secret::Password, is_named(PASSWORDS) || words().any(has_password) || has_login),
        (
            Secret::Token,
            is_named(TOKENS)
                || plain.contains("bearer ")
                || text.contains("eyJ") && text.contains('.'),
        ),
        (Secret::Cookie, is_named("cookie") || has_cookies),
    ];
    found.into_iter().filter(|&(_, is_found)| is_found).map(|(secret, _)| secret).collect()
}
