//! Finds the URL, the cookies and the body in a command, an HTTP message or a header.
//! Nothing is run, and no file or variable is resolved.

mod bash;
mod cmd;
mod curl;
mod header;
pub mod http;

use super::field::{Field, Obstacle, ObstacleCode};
use crate::text::scan::{is_among, span_in};

/// The fields of `text`, a slice of `input`, if it is one curl command.
pub(crate) fn command<'a>(
    input: &'a str,
    text: &str,
) -> Option<(Vec<Field<'a>>, Option<Obstacle>)> {
    let start = span_in(input, curl_arguments(text)?).start;
    let (words, obstacle) =
        if cmd::is_for_cmd(text) { cmd::words(input, start) } else { bash::words(input, start) };
    let fields = curl::fields(words);
    let is_unclosed = obstacle.as_ref().is_some_and(|it| it.code == ObstacleCode::UnclosedQuote);
    // `curl up with a book` is none.
    let has_address = fields.iter().any(|field| field.text().contains(['/', '.', ':', '=', '$']));
    (is_unclosed || has_address).then_some((fields, obstacle))
}

/// What follows the program's name. A prompt may stand before it.
fn curl_arguments(text: &str) -> Option<&str> {
    let after_name = |line: &'_ str| {
        let line = line.trim_start_matches(['$', '%', '>', '#', ' ']);
        let (program, _) = line.split_once(char::is_whitespace)?;
        is_among(program.strip_prefix("/usr/bin/").unwrap_or(program), "curl curl.exe")
            .then_some(line.len() - program.len())
    };
    let length = after_name(text)?;
    (!text.lines().skip(1).any(|line| after_name(line).is_some()))
        .then(|| &text[text.len() - length..])
}
