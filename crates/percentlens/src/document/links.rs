//! Where the URLs of a text stand, for whoever wants to change them and nothing around them.

use super::list::find::{Extent, find, is_one_url, starts_url};
use super::url::file_path::FilePath;
use super::{
    Carrier, Document, Quote, UrlGrade, UrlReading, Word, has_soft_breaks, meant_userinfo,
    spans_lines, split, trim, unquoted,
};
use crate::text::{Span, assignment_sign, find_any, span_in};

/// The marks that may open a quoted URL.
const OPENINGS: &str = "\"'<`";

/// What stands around the URLs of a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    /// Nothing but whitespace, and the quotes or angle brackets that copying adds.
    Alone,
    /// The rest of a Markdown link, or the `NAME=` of a configuration file.
    Syntax,
    /// Other words.
    Sentence,
    /// It is a query with no `?`. A formula such as `E=mc2` looks the same.
    BareQuery,
}

impl Document<'_> {
    /// `None` if there is no URL. A list is read by its rows instead, and a command has quoting
    /// that would be taken for damage.
    pub fn links(&self) -> Option<(Setting, Vec<Span>)> {
        let input = self.input;
        let text = &input[trim(input).range()];
        let whole = unquoted(text, OPENINGS);
        let is_one_line = !text.contains(['\r', '\n']);
        let may_be_one = is_one_line
            || self.carrier == Carrier::Wrapped
            || spans_lines(whole)
            || has_soft_breaks(whole);
        let (setting, links) = match self.carrier {
            _ if may_be_one && is_link(whole) && !goes_on_as_sentence(whole) => {
                (Setting::Alone, vec![whole])
            }
            Carrier::Wrapped => (Setting::Alone, vec![whole]),
            Carrier::List | Carrier::Command | Carrier::Script => return None,
            _ if is_one_line && assigned_url(text).is_none() && is_bare_query(text) => {
                (Setting::BareQuery, vec![text])
            }
            _ => {
                let is_markdown = text.starts_with(['[', '!']) && text.ends_with(')');
                let is_syntax = is_markdown || assigned_url(text).is_some();
                let setting = if is_syntax { Setting::Syntax } else { Setting::Sentence };
                // In a sentence, `f[i](x, y)` is no Markdown.
                let is_meant = |link: &&str| is_syntax || split(link).reading != UrlReading::Text;
                (setting, text.lines().flat_map(links_in_line).filter(is_meant).collect())
            }
        };
        let spans: Vec<Span> = links.into_iter().map(|link| span_in(input, link)).collect();
        (!spans.is_empty()).then_some((setting, spans))
    }
}

/// `https://h/a.pdf is the file` does, but `https://h/room 404` and `https://h/?q=a b c` do not.
fn goes_on_as_sentence(text: &str) -> bool {
    let Some((first, rest)) = text.split_once(' ') else { return false };
    let url = split(first);
    let has_path = url.path.is_some_and(|path| !path.is_empty());
    !is_one_url(text)
        && url.host.is_some()
        && url.query.is_none()
        && (rest.contains(' ') || !has_path)
        && !meant_userinfo(text).is_some_and(|it| it.text.contains(' ') && it.has_raw_part())
}

/// Whether all of `text` can be a URL, a relative link or a file's path.
fn is_link(text: &str) -> bool {
    let url = split(text);
    let is_something_else = match url.reading {
        UrlReading::Query => !text.starts_with('?'),
        // `詳しくはhttps://…` is a sentence.
        UrlReading::Path => text[..find_any(text, b"/")].ends_with(':'),
        _ => false,
    };
    url.grade() >= UrlGrade::Relative && !is_something_else || FilePath::of_windows(text).is_some()
}

fn is_bare_query(text: &str) -> bool {
    split(text).reading == UrlReading::Query && assignment_sign(text) == Some("=")
}

/// The URL of `DATABASE_URL=postgres://…`, which runs to the end of the line or to a comment.
fn assigned_url(line: &str) -> Option<&str> {
    let line = line.trim();
    let assignment = line.strip_prefix("export ").or(line.strip_prefix("set ")).unwrap_or(line);
    let sign = assignment_sign(assignment).filter(|&sign| sign == "=")?;
    let value = &assignment[span_in(assignment, sign).end..];
    let value = unquoted(value.split(" # ").next()?.trim_end(), OPENINGS);
    Some(value).filter(|value| value[..find_any(value, b"/")].ends_with(':') && is_link(value))
}

fn links_in_line(line: &str) -> Vec<&str> {
    if let Some(url) = assigned_url(line) {
        return vec![url];
    }
    let (mut links, mut rest) = (Vec::new(), line);
    while let Some(link) = first_enclosed(rest) {
        let Span { start, end } = span_in(rest, link);
        links.extend(between_spaces(&rest[..start]).chain([link]));
        rest = &rest[end..];
    }
    links.extend(between_spaces(rest));
    links
}

/// The first URL between quotes, angle brackets or Markdown's parentheses. It may hold spaces.
fn first_enclosed(text: &str) -> Option<&str> {
    let opens = |&(at, sign): &(usize, &str)| match sign {
        "(" => text[..at].ends_with(']'),
        _ => has_scheme(&text[at + 1..]),
    };
    let (at, sign) = text.match_indices(['(', '"', '\'', '<', '`']).find(opens)?;
    let rest = &text[at + 1..];
    match sign {
        "(" => markdown_destination(rest),
        _ => Some(rest.split_once(if sign == "<" { ">" } else { sign })?.0),
    }
}

/// `text` follows `](`. [CommonMark](https://spec.commonmark.org/0.31.2/#link-destination) allows
/// paired parentheses in the destination, and a title after it.
fn markdown_destination(text: &str) -> Option<&str> {
    let mut depth = 1;
    let (end, _) = text.match_indices(['(', ')']).find(|&(_, sign)| {
        depth += if sign == "(" { 1 } else { -1 };
        depth == 0
    })?;
    let inside = text[..end].trim();
    let titled = inside.strip_suffix('"').and_then(|rest| rest.rsplit_once(" \""));
    Some(unquoted(titled.map_or(inside, |(destination, _)| destination.trim_end()), OPENINGS))
}

/// Each URL ends at a space. A text that is a link's label is no link itself.
fn between_spaces(text: &str) -> impl Iterator<Item = &str> {
    let found = find(Word::verbatim(text, text, Quote::None), Extent::Token);
    let urls = found.into_iter().map(|field| &text[field.in_input().range()]);
    urls.filter(|url| has_scheme(url) && !url.contains("]("))
}

fn has_scheme(text: &str) -> bool {
    starts_url(text) && !text.starts_with('/')
}
