//! A `+` in a query value that only makes sense as a plus.

use super::prelude::*;
use crate::diagnose::context::{holds, is_among, leading};
use crate::diagnose::{Evidence, PlusValue};
use crate::{Mode, decode};

/// Parameters that hold prose, where a `+` is a space whatever stands around it.
const PROSE_KEYS: &str = "q s k p wd kw query search search_query term terms keyword keywords \
    text title subject body message msg comment description note";

pub(super) fn scan(context: &Context, report: &mut Report) {
    for url in context.lines_with('+') {
        if url.query_mode() != Mode::Form || is_among(url.scheme_name(), "data javascript") {
            continue;
        }
        for pair in url.pairs() {
            let Some(value) = pair.value.map(|value| url.slice(value)) else { continue };
            // Whoever escaped one plus knew that the others are spaces.
            if value.contains('+') && !holds(value, "%2B") {
                scan_value(url.slice(pair.key), value, report);
            }
        }
    }
}

fn scan_value(key: &str, value: &str, report: &mut Report) {
    let is_prose = is_among(key, PROSE_KEYS);
    let plain = decode(value, Mode::Component).text;
    let whole = match () {
        () if is_padded_base64(&plain) => Some(PlusValue::Base64),
        () if is_prose => None,
        () if is_email(key, value, &plain) => Some(PlusValue::Email),
        () if is_media_type(&plain) => Some(PlusValue::MediaType),
        () => is_unpadded_base64(&plain).then_some(PlusValue::Base64),
    };
    // Both have the same pluses, since none is escaped.
    for (place, (offset, _)) in value.matches('+').zip(plain.match_indices('+')) {
        let (before, after) = (&plain[..offset], &plain[offset + 1..]);
        let looks_like = match whole {
            _ if follows_time(before) && is_offset(after) => PlusValue::TimeZone,
            Some(whole) => whole,
            None if !is_prose && is_zone(before, after) => PlusValue::TimeZone,
            None if !is_prose && before.is_empty() && is_phone_number(after) => PlusValue::Phone,
            None => continue,
        };
        report.flag(Warning, place);
        report.describe(&|| Evidence::Plus { looks_like });
        report.replace(place, "%2B");
    }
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
    let (Some((kind, _)), Some((name, suffix))) = (essence.split_once('/'), plain.split_once('+'))
    else {
        return false;
    };
    is_among(kind, "application image model text")
        && !name.contains(';')
        && is_among(leading(suffix, u8::is_ascii_alphanumeric), "json xml zip cbor yaml jwt")
        && !suffix.contains('+')
}

fn is_padded_base64(plain: &str) -> bool {
    let digits = plain.trim_end_matches('=');
    matches!(plain.len() - digits.len(), 1 | 2)
        && plain.len().is_multiple_of(4)
        && jumps(digits).is_some_and(|jumps| 10 * jumps >= digits.len().min(100))
}

fn is_unpadded_base64(plain: &str) -> bool {
    plain.len() >= 12
        && plain.len() % 4 != 1
        && jumps(plain).is_some_and(|jumps| 4 * jumps >= plain.len())
}

/// How often Base64 digits go from a letter to a number, back, or from lower to upper case. Random
/// ones do so at two places in five, words hardly ever. `None` if these are not such digits.
fn jumps(digits: &str) -> Option<usize> {
    let digits = digits.as_bytes();
    let count = |class: fn(&u8) -> bool| digits.iter().filter(|&digit| class(digit)).count();
    let is_base64 = count(|digit| digit.is_ascii_alphanumeric() || b"+/".contains(digit))
        == digits.len()
        && count(u8::is_ascii_lowercase) > 0
        && count(u8::is_ascii_uppercase) > 0
        && count(|&digit| digit == b'+') <= 2 + digits.len() / 12;
    let is_jump = |pair: &&[u8]| match **pair {
        [b'a'..=b'z', b'A'..=b'Z'] => true,
        [b'0'..=b'9', other] | [other, b'0'..=b'9'] => other.is_ascii_alphabetic(),
        _ => false,
    };
    is_base64.then(|| digits.windows(2).filter(is_jump).count())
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

/// `09:00`, `0900` or `09`, and not the start of a longer time.
fn is_offset(text: &str) -> bool {
    let offset = leading(text, |byte| byte.is_ascii_digit() || *byte == b':');
    let Some((hours, minutes)) = offset.split_at_checked(2) else { return false };
    hours <= "14" && matches!(minutes.trim_start_matches(':'), "" | "00" | "30" | "45")
}

/// `+09:00` or `GMT+9` as a whole value.
fn is_zone(before: &str, after: &str) -> bool {
    match before {
        "" => (4..=5).contains(&after.len()) && is_offset(after),
        _ => {
            is_among(before, "gmt utc etc/gmt")
                && (is_offset(after) || after.len() == 1 && after.as_bytes()[0].is_ascii_digit())
        }
    }
}

fn is_phone_number(text: &str) -> bool {
    (8..=15).contains(&text.bytes().filter(u8::is_ascii_digit).count())
        && text.bytes().all(|byte| byte.is_ascii_digit() || b"+-() ".contains(&byte))
        && matches!(text.as_bytes()[0], b'1'..=b'9')
}
