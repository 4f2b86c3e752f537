//! Decides what a pasted text is.

use super::field::{Field, Group, Obstacle, ObstacleCode, Syntax};
use super::quote::Quote;
use super::request::{bash, cmd, curl, http};
use super::url::split::trim;
use super::word::Word;
use super::wrapped::wrapped_url;
use crate::text::scan::{is_among, span_in};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Carrier {
    /// The text is the URL, or whatever else it is.
    None,
    Wrapped,
    Curl,
    Http,
    Header,
}

pub(crate) struct Request<'a> {
    pub carrier: Carrier,
    pub fields: Vec<Field<'a>>,
    pub obstacle: Option<Obstacle>,
}

impl<'a> Request<'a> {
    pub fn read(input: &'a str) -> Self {
        let text = &input[trim(input).range()];
        let of = |carrier, fields, obstacle| Self { carrier, fields, obstacle };
        let plain = |syntax| {
            vec![Field::new(Group::Url, syntax, Word::verbatim(input, input, Quote::None))]
        };
        if let Some(arguments) = curl_arguments(text) {
            let words = if cmd::is_for_cmd(text) { cmd::words } else { bash::words };
            let (words, obstacle) = words(input, span_in(input, arguments).start);
            if obstacle
                .as_ref()
                .is_some_and(|obstacle| obstacle.code == ObstacleCode::UnclosedQuote)
            {
                return of(Carrier::None, plain(Syntax::Value), obstacle);
            }
            let fields = curl::fields(words);
            if fields.iter().any(|field| field.text().contains(['/', '.', ':', '=', '$'])) {
                return of(Carrier::Curl, fields, obstacle);
            }
        }
        if let Some((has_start_line, fields)) = http::fields(input, text) {
            return of(if has_start_line { Carrier::Http } else { Carrier::Header }, fields, None);
        }
        let Some(pieces) = wrapped_url(input) else {
            return of(Carrier::None, plain(Syntax::Url), None);
        };
        let mut word = Word::default();
        pieces.iter().for_each(|piece| word.push(piece, span_in(input, piece), Quote::None));
        of(Carrier::Wrapped, vec![Field::new(Group::Url, Syntax::Url, word)], None)
    }
}

/// What follows the program's name, if the text is one curl command. A prompt may stand before it.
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
