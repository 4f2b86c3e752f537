//! What curl's [options](https://curl.se/docs/manpage.html) mean for the URL, the cookies and the body.

use super::header;
use crate::codec::mode::Mode;
use crate::document::field::{Field, Group, Syntax};
use crate::document::url::part::decode_part;
use crate::document::url::split::split;
use crate::document::word::Word;

const SHORT_NAMES: [(char, &str); 5] =
    [('d', "data"), ('b', "cookie"), ('H', "header"), ('e', "referer"), ('F', "form")];
/// The other options that take an argument, which must not be taken for the URL.
const SHORT_WITH_ARGUMENT: &str = "AcCDEKmoPQrtTuUwxXyYz";
const LONG_WITH_ARGUMENT: &str = "aws-sigv4 cacert capath cert cert-type ciphers config connect-timeout connect-to continue-at \
    cookie cookie-jar data data-ascii data-binary data-raw data-urlencode dns-servers doh-url dump-header form form-string \
    header interface json key key-type limit-rate max-filesize max-redirs max-time noproxy oauth2-bearer output output-dir \
    pass preproxy proto proxy proxy-header proxy-user range referer request request-target resolve retry retry-delay \
    retry-max-time socks5 socks5-hostname speed-limit speed-time stderr time-cond tls-max trace trace-ascii unix-socket \
    upload-file url url-query user user-agent variable write-out";

#[derive(Default)]
struct Command<'a> {
    /// Each option that has an argument, by its long name. A word on its own is a `url`.
    arguments: Vec<(&'static str, Field<'a>)>,
    /// `-G` puts the data in the query.
    is_get: bool,
}

pub(crate) fn fields(words: Vec<Word<'_>>) -> Vec<Field<'_>> {
    let Command { arguments, is_get } = parse(words);
    let headers: Vec<Field> = arguments
        .iter()
        .filter(|(name, _)| *name == "header")
        .map(|(_, field)| field.clone())
        .collect();
    let says_form = if is_get { Some(true) } else { header::says_form(&headers) };
    let data = if is_get { Group::Url } else { Group::Body };
    let mut fields = Vec::new();
    for (option, argument) in &arguments {
        let text = argument.text();
        let whole = |group, syntax| argument.within(text, group, None, syntax);
        match *option {
            "url" => fields.push(whole(Group::Url, Syntax::Url)),
            "referer" => fields.push(whole(Group::Header("Referer"), Syntax::Url)),
            "header" => fields.extend(header::fields(argument)),
            "cookie" if text.contains('=') => fields.extend(header::cookies(argument, text)),
            "cookie" => fields.push(whole(Group::Cookies, Syntax::File)),
            "data" | "data-ascii" | "data-binary" | "json" if text.starts_with('@') => {
                fields.push(whole(data, Syntax::File))
            }
            "data" | "data-ascii" | "data-binary" | "data-raw" => {
                fields.push(whole(data, header::body_syntax(text, says_form)))
            }
            "data-urlencode" => fields.push(not_yet_encoded(argument, data)),
            "url-query" if text.starts_with('+') => {
                fields.push(argument.within(&text[1..], Group::Url, None, Syntax::Form))
            }
            "url-query" => fields.push(not_yet_encoded(argument, Group::Url)),
            "json" | "form" | "form-string" => fields.push(whole(Group::Body, Syntax::Opaque)),
            _ => {}
        }
    }
    // An option that is not known here may have left its argument behind.
    let is_url = |field: &Field| field.group == Group::Url && field.syntax == Syntax::Url;
    if fields.iter().any(|field| is_url(field) && split(field.text()).host.is_some()) {
        fields.retain(|field| !is_url(field) || split(field.text()).host.is_some());
    }
    fields.sort_by_cached_key(|field| match field.group {
        Group::Url => usize::from(!is_url(field)),
        Group::Cookies => 2,
        Group::Body => 3,
        Group::Header(_) => 4,
    });
    fields
}

/// `content`, `=content`, `name=content`, `@file` or `name@file`. Only the name is encoded already.
fn not_yet_encoded<'a>(argument: &Field<'a>, group: Group) -> Field<'a> {
    let text = argument.text();
    let (name, content, syntax) = match (text.split_once('='), text.find('@')) {
        (Some((name, content)), _) => (name, content, Syntax::Literal),
        (None, Some(at)) => (&text[..at], &text[at..], Syntax::File),
        (None, None) => ("", text, Syntax::Literal),
    };
    argument.within(
        content,
        group,
        (!name.is_empty()).then(|| decode_part(name, Mode::Form).text),
        syntax,
    )
}

fn parse(words: Vec<Word<'_>>) -> Command<'_> {
    let mut command = Command::default();
    let mut words = words.into_iter().map(|word| Field::new(Group::Url, Syntax::Url, word));
    while let Some(word) = words.next() {
        let text = word.text();
        let (option, attached) = if let Some(long) = text.strip_prefix("--") {
            command.is_get |= long == "get";
            let (name, attached) =
                long.split_once('=').map_or((long, None), |(name, value)| (name, Some(value)));
            (LONG_WITH_ARGUMENT.split(' ').find(|known| *known == name), attached)
        } else if let Some(letters) = text.strip_prefix('-') {
            let long_name = |letter| {
                SHORT_NAMES.iter().find(|(short, _)| *short == letter).map(|(_, long)| *long)
            };
            let taker = letters
                .find(|letter| long_name(letter).is_some() || SHORT_WITH_ARGUMENT.contains(letter));
            command.is_get |= letters[..taker.unwrap_or(letters.len())].contains('G');
            let option =
                taker.map(|at| letters[at..].chars().next().and_then(long_name).unwrap_or(""));
            (option, taker.map(|at| &letters[at + 1..]).filter(|rest| !rest.is_empty()))
        } else {
            (Some("url"), Some(text))
        };
        let Some(option) = option else { continue };
        let argument = attached
            .map(|text| word.within(text, Group::Url, None, Syntax::Url))
            .or_else(|| words.next());
        command.arguments.extend(argument.map(|argument| (option, argument)));
    }
    command
}
