//! Values in which a `+` only makes sense as a plus.

use crate::codec::Mode;
use crate::document::{Leaf, UrlPartKind};
use crate::text::{holds, is_among, is_prose_key, leading};

/// Values in which a `+` is a plus.
#[apply(code)]
pub enum PlusValue {
    /// `sam+shop@example.com`
    Email,
    /// `Zm9+b2s/YQ==`
    Base64,
    /// `09:30:00+09:00`
    TimeZone,
    /// `+81312345678`
    Phone,
    /// `application/ld+json`
    MediaType,
    /// `C++%20tips`, whose spaces are written in another way.
    Text,
    /// `C++` or `1+1`, which may as well be words with spaces.
    Symbol,
}

/// Whether a part is a value in which a `+` is read as a space.
pub(crate) fn is_form_value(part: Leaf) -> bool {
    part.kind == UrlPartKind::Value && part.mode == Mode::Form
}

/// For each `+` of `plain`, why it is a plus.
pub(crate) fn judge_pluses(key: &str, written: &str, plain: &str) -> Vec<Option<PlusValue>> {
    let is_prose = is_prose_key(key);
    let whole = match () {
        () if is_base64(key, plain) => Some(PlusValue::Base64),
        () if is_prose => None,
        () if is_email(key, written, plain) => Some(PlusValue::Email),
        () if is_media_type(plain) => Some(PlusValue::MediaType),
        () => None,
    };
    let judge = |(offset, _)| {
        let (before, after) = (&plain[..offset], &plain[offset + 1..]);
        match whole {
            _ if follows_time(before) && is_offset(after) => Some(PlusValue::TimeZone),
            None if is_prose => None,
            None if is_zone(before, after) => Some(PlusValue::TimeZone),
            None if before.is_empty() && is_phone_number(after) => Some(PlusValue::Phone),
            _ => whole,
        }
    };
    plain.match_indices('+').map(judge).collect()
}

/// Base64 with no name before it. `name=` with nothing after it is not.
pub(crate) fn is_bare_base64(text: &str) -> bool {
    !text.starts_with('/') && text.len().is_multiple_of(4) && is_base64("", text)
}

fn is_email(key: &str, written: &str, plain: &str) -> bool {
    let is_for_address = ["mail", "user", "login", "recipient"].iter().any(|word| holds(key, word))
        || is_among(key, "to from cc bcc");
    let is_address = |address: &str| {
        let Some((local, domain)) = address.split_once('@') else { return false };
        let is_tagged = local.split('+').all(|part| !part.is_empty())
            && (is_for_address || local.matches('+').count() <= 1);
        is_tagged
            && local.chars().all(|c| c.is_alphanumeric() || "+._-'=".contains(c))
            && domain.contains('.')
            && domain.chars().all(|c| c.is_alphanumeric() || ".-".contains(c))
    };
    // A form encoder writes `%40`, and then its `+` is a space unless the name says otherwise.
    (is_for_address || written.contains('@')) && plain.split([',', ';']).all(is_address)
}

fn is_media_type(plain: &str) -> bool {
    let essence = plain.split(';').next().unwrap_or(plain);
    let Some((kind, _)) = essence.split_once('/') else { return false };
    let Some((name, suffix)) = plain.split_once('+') else { return false };
    is_among(kind, "application image model text")
        && !name.contains(';')
        && is_among(leading(suffix, u8::is_ascii_alphanumeric), "json xml zip cbor yaml jwt")
        && !suffix.contains('+')
}

/// The less the padding and the name say, the more random the digits must look.
fn is_base64(key: &str, plain: &str) -> bool {
    let digits = plain.trim_end_matches('=').as_bytes();
    let is_digit = |digit: &u8| digit.is_ascii_alphanumeric() || b"+/".contains(digit);
    if plain.len() < 8 || !digits.iter().all(is_digit) {
        return false;
    }
    // Random digits go from a letter to a number, back, or from lower to upper case at two places
    // in five. Words hardly ever do.
    let is_jump = |pair: &&[u8]| match **pair {
        [b'a'..=b'z', b'A'..=b'Z'] => true,
        [b'0'..=b'9', other] | [other, b'0'..=b'9'] => other.is_ascii_alphabetic(),
        _ => false,
    };
    let jumps = digits.windows(2).filter(is_jump).count();
    let (length, pluses) = (digits.len(), plain.matches('+').count());
    let is_prose = is_prose_key(key);
    let is_secret = ["token", "sig", "key", "hash", "secret"].iter().any(|word| holds(key, word));
    match plain.len() - length {
        2 => !is_prose || jumps > 0,
        _ if pluses > 2 + length / 12 => false,
        1 => plain.len().is_multiple_of(4) && (!is_prose || jumps > 0),
        0 if is_secret && !holds(key, "keyword") => 7 * jumps >= length,
        0 => {
            let is_long = length >= if is_prose { 32 } else { 16 };
            let is_mixed = digits.iter().any(u8::is_ascii_lowercase)
                && digits.iter().any(u8::is_ascii_uppercase);
            is_long && is_mixed && length % 4 != 1 && 4 * jumps >= length
        }
        _ => false,
    }
}

/// Whether `text` ends in a time that has a date before it, or seconds. `09:00+17:00` is two times.
fn follows_time(text: &str) -> bool {
    let date = text.trim_end_matches(|c: char| c.is_ascii_digit() || c == ':' || c == '.');
    let time = &text[date.len()..];
    let has_date = date
        .strip_suffix(['T', 't', ' '])
        .is_some_and(|date| date.ends_with(|c: char| c.is_ascii_digit()));
    time.len() >= 4 && has_date || time.matches(':').count() == 2
}

/// `09:00`, `0900`, or a final `09`, and not the start of a longer time.
fn is_offset(text: &str) -> bool {
    let offset = leading(text, |byte| byte.is_ascii_digit() || *byte == b':');
    let Some((hours, minutes)) = offset.split_at_checked(2) else { return false };
    hours <= "14"
        && (text == hours || matches!(minutes.trim_start_matches(':'), "00" | "30" | "45"))
}

/// `+09:00` as a whole value, or `GMT+9`.
fn is_zone(before: &str, after: &str) -> bool {
    let is_named = before.ends_with("GMT") || before.ends_with("UTC");
    before.is_empty() && (4..=5).contains(&after.len()) && is_offset(after)
        || is_named && (is_offset(after) || matches!(after.as_bytes(), [b'0'..=b'9']))
}

fn is_phone_number(text: &str) -> bool {
    (8..=15).contains(&text.bytes().filter(u8::is_ascii_digit).count())
        && text.bytes().all(|byte| byte.is_ascii_digit() || b"+-() ".contains(&byte))
        && matches!(text.as_bytes()[0], b'1'..=b'9')
}
