//! The early exit for a log's fields, most of which have nothing wrong. A property test holds it
//! equal to running every rule. A new rule that can warn of such a field must be excluded here.

use super::context::Context;
use super::rules::mojibake::is_garbled;
use crate::charset::Charset;
use crate::codec::{ByteSet, Mode, decode_faultless};
use crate::document::scheme;
use crate::text::holds;

/// All but letters, digits and the signs that sound URLs have raw.
const SUSPECT: ByteSet = ByteSet::NOT_UNRESERVED.without(b"/?=&+%:,");

/// Whether no rule can give an error or a warning.
pub(super) fn is_clean(context: &Context) -> bool {
    let (url, text) = (&context.level, context.input);
    let is_web = url.scheme.is_none() || scheme::implies(url.scheme_name(), scheme::WEB);
    let has_suspects =
        SUSPECT.shares_ascii(context.bytes) || !text.is_ascii() || text.contains("=3D");
    if has_suspects || !is_web || context.charset != Charset::UTF_8 {
        return false;
    }
    let Some(path) = url.path.map(|path| &text[..path.end]) else { return false };
    let is_clean_pair = |pair: &str| {
        pair.split_once('=')
            .is_some_and(|(name, value)| !name.contains('%') && is_clean_value(value))
    };
    let is_plain = |decoded: String| decoded.chars().all(is_harmless) && !is_garbled(&decoded);
    !text.ends_with("%20")
        && !text.starts_with("%20")
        && url.query.is_none_or(|query| url.slice(query).split('&').all(is_clean_pair))
        && (!context.bytes.contains(b'%')
            || !holds(path, "%3F") && decode_faultless(text, Mode::Component).is_some_and(is_plain))
}

fn is_clean_value(value: &str) -> bool {
    // Between lower-case words, a space and a plus are surely no part of a token or an address.
    let is_in_words = |it: u8| it.is_ascii_lowercase() || !it.is_ascii() || b"+ ".contains(&it);
    match (value.contains('+') || holds(value, "%2B"), value.contains("%20")) {
        _ if value.contains('?') => false,
        (false, false) => true,
        (true, true) => false,
        _ => decode_faultless(value, Mode::Component).is_some_and(|it| it.bytes().all(is_in_words)),
    }
}

/// The signs that sound URLs have, and common letters.
fn is_harmless(character: char) -> bool {
    match character {
        '%' | '×' | '÷' | 'ð' => false,
        ' ' | 'À'..='ſ' | 'Α'..='Ρ' | 'Σ'..='ώ' | 'Ѐ'..='џ' => true,
        'ぁ'..='ゖ' | 'ァ'..='ー' | '一'..='鿿' | '가'..='힣' => true,
        _ => character.is_ascii() && !SUSPECT.contains(character as u8),
    }
}
