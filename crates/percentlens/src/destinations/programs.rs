//! A URL with parameters, as the users of each language would build it.

use std::collections::HashSet;

use super::Destination::{self, Go, Javascript, Php, Python, Ruby};
use crate::codec::{Mode, decode_faultless, encode};
use crate::document::{Level, Pair};
use crate::text::quoting::{self, backslashed, single_quoted};
use crate::text::{Span, is_among, is_invisible};

/// Nobody writes more by hand.
const MOST_PAIRS: usize = 100;

/// `None` for a URL that has no parameters, or one that is not UTF-8 text.
pub(super) fn program(url: &str, language: Destination) -> Option<String> {
    let parts = Level::of(url);
    let text = |span: Span| decode_faultless(parts.slice(span), Mode::Form);
    let pair = |Pair { key, value }| Some([text(key)?, text(value.unwrap_or_default())?]);
    let pairs: Vec<_> = parts.pairs().take(MOST_PAIRS + 1).map(pair).collect::<Option<_>>()?;
    let is_web = is_among(parts.scheme_name(), "http https");
    let query = parts.query.filter(|_| is_web && (1..=MOST_PAIRS).contains(&pairs.len()))?;
    let (address, fragment) = (&url[..query.start - 1], &url[query.end..]);
    let has_repeats =
        pairs.iter().map(|[name, _]| name).collect::<HashSet<_>>().len() < pairs.len();

    let literal = if matches!(language, Php | Ruby) { single } else { double };
    // A line for each pair, with its name and its value as literals between these three.
    let lines = |before: &str, between: &str, after: &str| {
        let line = |[name, value]: [String; 2]| format!("\n{before}{name}{between}{value}{after}");
        String::from_iter(pairs.iter().map(|pair| line(pair.each_ref().map(|it| literal(it)))))
    };
    // The expression that puts the address and the fragment around that of the query.
    let whole = |plus: &str, query: &str| {
        let end = (!fragment.is_empty()).then(|| format!(" {plus} {}", literal(fragment)));
        format!("{} {plus} {query}{}", literal(&format!("{address}?")), end.unwrap_or_default())
    };
    Some(match language {
        Javascript => {
            let method = if has_repeats { "append" } else { "set" };
            let calls = lines(&format!("url.searchParams.{method}("), ", ", ");");
            format!("const url = new URL({});{calls}", literal(&[address, fragment].concat()))
        }
        Python => {
            let query = match has_repeats {
                true => format!("urlencode([{}\n])", lines("    (", ", ", "),")),
                false => format!("urlencode({{{}\n}})", lines("    ", ": ", ",")),
            };
            format!("from urllib.parse import urlencode\n\nurl = {}", whole("+", &query))
        }
        Go => {
            let calls = lines("query.Add(", ", ", ")");
            format!("query := url.Values{{}}{calls}\nlink := {}", whole("+", "query.Encode()"))
        }
        Php => {
            // A PHP array has each key once.
            let (call, items) = match has_repeats {
                true => ("implode('&', ", lines("    http_build_query([", " => ", "]),")),
                false => ("http_build_query(", lines("    ", " => ", ",")),
            };
            format!("$url = {};", whole(".", &format!("{call}[{items}\n])")))
        }
        Ruby => {
            let query = format!("URI.encode_www_form([{}\n])", lines("  [", ", ", "],"));
            format!("require 'uri'\n\nurl = {}", whole("+", &query))
        }
        _ => curl(address, &pairs)?,
    })
}

/// curl drops an empty name with its `=`, and an argument cannot hold a NUL.
fn curl(address: &str, pairs: &[[String; 2]]) -> Option<String> {
    pairs.iter().try_fold(
        format!("curl -G {}", single_quoted(address)),
        |command, [name, value]| {
            let argument = single_quoted(&[&encode(name, Mode::Rfc3986), "=", value].concat());
            let is_possible = !name.is_empty() && !value.contains('\0');
            is_possible.then(|| command + " \\\n  --data-urlencode " + &argument)
        },
    )
}

/// JavaScript, Python and Go all read a JSON string, unless it has half a surrogate pair as an escape.
fn double(text: &str) -> String {
    ["\"", &quoting::json(text, |c| c <= '\u{FFFF}' && is_invisible(c)), "\""].concat()
}

/// In PHP and Ruby nothing is interpolated between these.
fn single(text: &str) -> String {
    ["'", &backslashed(text, "\\'"), "'"].concat()
}
