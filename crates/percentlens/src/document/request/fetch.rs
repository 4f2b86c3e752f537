//! A call of `fetch`, as the developer tools copy it: a string, and then options in JSON.

use super::Contents;
use crate::document::json::{self, Key};
use crate::document::{Carrier, Field, ObstacleCode};

pub(super) fn request<'a>(input: &'a str, text: &'a str) -> Option<Contents<'a>> {
    let arguments =
        text.strip_prefix("await ").unwrap_or(text).strip_prefix("fetch(")?.trim_start();
    let (url, rest) = arguments.split_at(json::string_length(arguments)?);
    let field = |string| Field::url(json::string_word(input, string));
    let mut request = Contents::new(Carrier::Script, vec![field(url)]);
    let braces = rest.find('{').zip(rest.rfind('}'));
    let options = braces.and_then(|(start, end)| json::tokens(rest.get(start..=end)?));
    // Options that are JavaScript and no JSON, as with `body: JSON.stringify(data)`, are not read.
    let unread = rest.matches("body").next().filter(|_| options.is_none());
    request.obstacle = unread.map(|name| ObstacleCode::UnreadBody.at(input, name));
    let mut body = None;
    json::for_each_leaf(&options.unwrap_or_default(), &mut |path, token| match path {
        _ if !token.starts_with('"') || token == "\"\"" && path.len() > 1 => {}
        [Key::Name(name)] if name == "body" => body = Some(field(token)),
        [Key::Name(name)] if name == "referrer" => request.add_header("Referer", field(token)),
        [Key::Name(headers), Key::Name(name)] if headers == "headers" => {
            request.add_header(name, field(token))
        }
        _ => {}
    });
    request.fields.extend(body.map(|body| request.body(body)));
    Some(request)
}
