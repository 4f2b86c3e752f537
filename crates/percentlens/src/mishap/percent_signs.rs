//! What becomes of escapes in software that has its own use for `%`, or that prints hex badly.

use super::traces::Traces;
use super::way::Way;
use crate::text::{escapes_in, hex_pair, holds, leading, map_escapes};

/// Go gives up on a format at a width above this.
const WIDEST: u32 = 1_000_000;

pub fn bad_hex(traces: &Traces) -> Vec<Way> {
    let extended = holds(&traces.layers, "FFFF").then(|| Way::new(sign_extend));
    [Way::new(drop_zeros)].into_iter().chain(extended).collect()
}

pub fn batch_files(traces: &Traces) -> Vec<Way> {
    let doubled = traces.layers.contains("%%").then(|| Way::replace("%", "%%"));
    doubled.into_iter().chain([Way::new(run_in_batch), Way::new(eat_arguments)]).collect()
}

/// Replaces each `%` and the start of what follows it. `read` gets what follows, and gives the
/// replacement and the rest.
pub fn map_signs<S: AsRef<str>>(text: &str, read: impl Fn(&str) -> (S, &str)) -> String {
    let (mut output, mut rest) = (String::with_capacity(text.len()), text);
    while let Some((before, after)) = rest.split_once('%') {
        let (replacement, unread) = read(after);
        output.extend([before, replacement.as_ref()]);
        rest = unread;
    }
    output + rest
}

/// Writes `%25` for each `%` that starts no escape.
pub fn escape_stray_signs(text: &str) -> String {
    map_signs(text, |after| (if starts_with_hex(after) { "%" } else { "%25" }, after))
}

pub fn starts_with_hex(text: &str) -> bool {
    matches!(text.as_bytes(), [high, low, ..] if hex_pair(*high, *low).is_some())
}

/// `printf("%%%X", byte)`.
fn drop_zeros(text: &str) -> String {
    map_escapes(text, |byte| byte < 16, &mut |at, _, it| it.extend(["%", &text[at + 2..at + 3]]))
}

/// `printf("%%%02X", byte)`, where the byte is signed.
fn sign_extend(text: &str) -> String {
    let ones = if has_lower_hex(text) { "%ffffff" } else { "%FFFFFF" };
    map_escapes(text, |byte| byte > 127, &mut |at, _, it| it.extend([ones, &text[at + 1..at + 3]]))
}

pub fn has_lower_hex(text: &str) -> bool {
    escapes_in(text).any(|(at, _)| text[at..at + 3].contains(char::is_lowercase))
}

/// [`fmt.Sprintf(text)`](https://pkg.go.dev/fmt#hdr-Format_errors), which takes an escape's digits
/// for a width and the next character for a verb.
pub fn format_in_go(text: &str) -> String {
    fn after_number(text: &str) -> &str {
        let digits = leading(text, u8::is_ascii_digit);
        // It looks at the number before it adds each digit.
        let head = &digits[..digits.len().saturating_sub(1)];
        let is_too_wide =
            !head.is_empty() && !head.parse::<u32>().is_ok_and(|width| width <= WIDEST);
        if is_too_wide { "" } else { &text[digits.len()..] }
    }
    map_signs(text, |after| {
        let rest = after_number(after.trim_start_matches(['#', '0', '+', '-', ' ']));
        let precision = rest.strip_prefix('.').filter(|digits| !digits.is_empty());
        let mut rest = precision.map_or(rest, after_number).chars();
        match rest.next() {
            Some('%') => ("%".to_owned(), rest.as_str()),
            Some(verb) => (format!("%!{verb}(MISSING)"), rest.as_str()),
            None => ("%!(NOVERB)".to_owned(), ""),
        }
    })
}

/// A line of a batch file with no arguments, in which `%C3%` is a variable that is not set.
fn run_in_batch(text: &str) -> String {
    map_signs(text, |after| match after.as_bytes() {
        [b'%', ..] => ("%", &after[1..]),
        [b'0'..=b'9' | b'*', ..] => ("", &after[1..]),
        _ => ("", after.split_once('%').map_or(after, |(_, rest)| rest)),
    })
}

/// `%2` as an argument that was not given, in a template that knows no variables.
fn eat_arguments(text: &str) -> String {
    let is_digit = |next: char| next.is_ascii_digit();
    map_signs(text, |after| after.strip_prefix(is_digit).map_or(("%", after), |rest| ("", rest)))
}
