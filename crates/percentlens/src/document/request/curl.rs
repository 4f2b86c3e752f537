//! What curl's [options](https://curl.se/docs/manpage.html) mean for the URL, the cookies and the body.

use super::{Contents, curl_options, header, obstacle};
use crate::codec::Mode;
use crate::document::json::string_length;
use crate::document::{Carrier, Field, Group, Quote, Syntax, Word, decode_part, split};
use crate::text::{Span, find_any};

/// `start` is where the program's name ends.
pub(super) fn request<'a>(words: Vec<Word<'a>>, start: usize) -> Contents<'a> {
    let (arguments, flags) = parse(words, start);
    // `-G` puts the data in the query, and `-g` takes brackets and braces as they are.
    let (is_get, is_glob_off) = (flags.contains('G'), flags.contains('g'));
    let mut request = Contents::new(Carrier::Command, Vec::new());
    for (_, argument) in arguments.iter().filter(|(option, _)| *option == "header") {
        if let Some((name, value)) = header::cut(argument.text()) {
            request.add_header(name, argument.within(value, Group::Url, Syntax::Literal));
        }
    }
    let data = if is_get { Group::Url } else { Group::Body };
    for (option, argument) in &arguments {
        let text = argument.text();
        let whole = |group, syntax| argument.within(text, group, syntax);
        let mut field = match *option {
            "url" if is_glob_off => whole(Group::Url, Syntax::Url),
            "url" => {
                request.obstacle = request.obstacle.or_else(|| obstacle::glob(argument));
                whole(Group::Url, Syntax::Url).read_with(Quote::CurlGlob)
            }
            "referer" => {
                let url = text.trim_end_matches(";auto");
                argument.within(url, Group::Header("Referer"), Syntax::Url)
            }
            "cookie" if text.contains('=') || text.is_empty() => {
                // Removing the only cookie of `-b a=1` removes the option too.
                let option = argument.extent.filter(|_| !text.contains(';'));
                let with_option = |it: Field<'a>| Field { extent: option.or(it.extent), ..it };
                request.fields.extend(header::cookies(argument).map(with_option));
                continue;
            }
            "cookie" => whole(Group::Cookies, Syntax::File),
            "data" | "json" if text.starts_with('@') => whole(data, Syntax::File),
            "data" | "data-raw" if is_get => whole(data, Syntax::Form),
            "data" | "data-raw" => request.body(whole(data, Syntax::Opaque)),
            "data-urlencode" => not_yet_encoded(argument, data),
            "url-query" if text.starts_with('+') => {
                argument.within(&text[1..], Group::Url, Syntax::Form)
            }
            "url-query" => not_yet_encoded(argument, Group::Url),
            "json" => whole(Group::Body, Syntax::Opaque),
            "form" | "form-string" => part(argument, *option == "form"),
            _ => continue,
        };
        field.extent = argument.extent.filter(|_| field.syntax != Syntax::Url);
        request.fields.push(field);
    }
    // The argument of an unknown option looks like a URL with no host. Drop it if a real URL is there.
    let is_url = |field: &Field| field.group == Group::Url && field.syntax == Syntax::Url;
    let has_host = |field: &Field| split(field.text()).host.is_some();
    if request.fields.iter().any(|field| is_url(field) && has_host(field)) {
        request.fields.retain(|field| !is_url(field) || has_host(field));
    }
    request
}

/// `content`, `=content`, `name=content`, `@file` or `name@file`. Only the name is encoded already.
fn not_yet_encoded<'a>(argument: &Field<'a>, group: Group) -> Field<'a> {
    let text = argument.text();
    let (name, content, syntax) = match (text.split_once('='), text.find('@')) {
        (Some((name, content)), _) => (name, content, Syntax::Literal),
        (None, Some(at)) => (&text[..at], &text[at..], Syntax::File),
        (None, None) => return argument.within(text, group, Syntax::Literal),
    };
    let decoded = (!name.is_empty()).then(|| decode_part(name, Mode::Form).text);
    let name_place = Some(argument.within(name, group, Syntax::Value).into());
    Field { name: decoded, name_place, ..argument.within(content, group, syntax) }
}

/// `name=content`, neither of them encoded. `-F` also knows `@file`, `<file`, quotes and `;type=`.
fn part<'a>(argument: &Field<'a>, has_syntax: bool) -> Field<'a> {
    let Some((name, content)) = argument.text().split_once('=') else {
        return argument.within(argument.text(), Group::Body, Syntax::Opaque);
    };
    let named = |content, syntax| argument.within(content, Group::Body, syntax).named(name);
    let field = match string_length(content) {
        _ if !has_syntax => named(content, Syntax::Literal),
        Some(end) => named(&content[1..end - 1], Syntax::Literal).read_with(Quote::QuotedString),
        None if content.starts_with(['@', '<']) => named(content, Syntax::File),
        None => named(&content[..find_any(content, b";")], Syntax::BarePart),
    };
    Field { name_place: Some(argument.within(name, Group::Body, Syntax::Literal).into()), ..field }
}

/// Each argument with the long name of its option, and the letters of the options that take none.
fn parse(words: Vec<Word<'_>>, mut reached: usize) -> (Vec<(&'static str, Field<'_>)>, String) {
    let (mut arguments, mut all_flags) = (Vec::new(), String::new());
    let mut words = words.into_iter().map(Field::url);
    while let Some(word) = words.next() {
        let start = std::mem::replace(&mut reached, word.word.end);
        let (flags, option, attached) = curl_options::read(word.text());
        all_flags += flags;
        let Some(option) = option else { continue };
        let attached = attached.map(|text| word.within(text, Group::Url, Syntax::Url));
        let Some(argument) = attached.or_else(|| words.next()) else { break };
        reached = argument.word.end;
        let extent = flags.is_empty().then_some(Span::new(start, reached));
        arguments.push((option, Field { extent, ..argument }));
    }
    (arguments, all_flags)
}
