//! The signs in a command that are read here as text, but that the shell or curl would act on.

use std::rc::Rc;

use crate::document::{Field, Obstacle, ObstacleCode, Quote, Word, split};
use crate::text::Span;

/// Each of `signs` that stands in `word` with no escape before it: its quoting, and the input from there on.
fn unescaped<'a>(
    input: &'a str,
    word: &Word,
    signs: &[char],
) -> impl Iterator<Item = (Quote, &'a str)> {
    word.text.match_indices(signs).filter_map(move |(at, sign)| {
        let span = Span::new(at, at + 1);
        let rest = &input[word.locate(span).start..];
        rest.starts_with(sign).then(|| (word.quote_at(span), rest))
    })
}

/// The first `&` or `;` at which the shell would end the command. `rest` follows the last word.
pub(super) fn operator(input: &str, words: &[Word], rest: &str) -> Option<Obstacle> {
    let code = |(quote, text): (Quote, &str)| match (quote, text.starts_with('&')) {
        (Quote::ShellBare | Quote::PowerShellBare, false) => Some(ObstacleCode::UnquotedSemicolon),
        (Quote::ShellBare | Quote::PowerShellBare | Quote::CmdBare | Quote::CmdCaret, true) => {
            Some(ObstacleCode::UnquotedAmpersand)
        }
        _ => None,
    };
    // The `;` of `?ids=1;2` did end the last word, though that was hardly meant.
    let is_cut =
        rest.strip_prefix(';').is_some_and(|after| after.starts_with(char::is_alphanumeric));
    let inside = words.iter().flat_map(|word| unescaped(input, word, &['&', ';']));
    let mut signs = inside.chain(is_cut.then_some((Quote::ShellBare, rest)));
    signs.find_map(|sign| Some(code(sign)?.at(input, &sign.1[..1])))
}

/// The first `$name`, `$(…)`, backtick or `{a,b}` that the shell would replace. One in a header that
/// is not shown does not count.
pub(super) fn expansion(input: &str, fields: &[Field]) -> Option<Obstacle> {
    let starts_name = |c: char| c.is_ascii_alphanumeric() || "_{($?@*#!".contains(c);
    let is_list = |text: &str| text.matches([',', '{', '}', ' ']).next() == Some(",");
    let expands = |&(quote, text): &(Quote, &str)| match (quote, text.split_at(1)) {
        (Quote::ShellBare, ("{", after)) => is_list(after),
        (Quote::ShellBare | Quote::ShellDouble, ("`", _)) => true,
        (Quote::ShellBare | Quote::ShellDouble, ("$", after)) => after.starts_with(starts_name),
        (Quote::PowerShellBare | Quote::PowerShellDouble, ("$", after)) => {
            after.starts_with(starts_name)
        }
        _ => false,
    };
    let words = fields.chunk_by(|a, b| Rc::ptr_eq(&a.word, &b.word));
    let mut signs = words.flat_map(|fields| unescaped(input, &fields[0].word, &['$', '`', '{']));
    signs.find(expands).map(|(_, text)| ObstacleCode::ShellExpansion.at(input, &text[..1]))
}

/// The first sign of a [pattern](https://curl.se/docs/manpage.html#GLOBBING). curl lets `[]` and an IPv6 address pass.
pub(super) fn glob(url: &Field) -> Option<Obstacle> {
    let text = url.text();
    let address = split(text).host.filter(|host| text[host.range()].starts_with('['));
    let (at, _) = text.match_indices(['[', ']', '{', '}']).find(|&(at, _)| {
        let is_empty_pair = text[at..].starts_with("[]") || text[..=at].ends_with("[]");
        !is_empty_pair && !text[..at].ends_with('\\') && address.is_none_or(|host| at >= host.end)
    })?;
    Some(Obstacle { code: ObstacleCode::CurlGlob, span: url.locate(Span::new(at, at + 1)) })
}
