//! Finds the URL, the cookies and the body in a command, an HTTP message or a header.
//! Nothing is run, and no file or variable is resolved.

mod bash;
pub mod cmd;
mod curl;
mod curl_options;
mod fetch;
mod header;
pub mod http;
mod obstacle;
mod powershell;
mod shell;

use super::read::Contents;
use super::{Field, Format, Group, Obstacle, ObstacleCode, Syntax, trim};
use crate::text::{holds, is_among, is_number, span_in, strip_prefix};

impl<'a> Contents<'a> {
    fn add_header(&mut self, name: &str, value: Field<'a>) {
        self.fields.extend(header::fields(name, &value));
        if is_among(name, "Content-Type") {
            self.content_type = Some(value.text().to_owned());
        } else if is_among(name, "Content-Length") && is_number(value.text()) {
            self.content_length = Some(value);
        }
    }

    /// `field` as the body. It is a form if the `Content-Type` says so, or if there is none and it has an
    /// `=`. JSON and XML are never a form.
    fn body(&self, field: Field<'a>) -> Field<'a> {
        let (content_type, text) = (self.content_type.as_deref(), field.text());
        let is_markup = text.trim_start().starts_with(['{', '[', '<']);
        let may_be_form =
            content_type.map_or(text.contains('='), |it| holds(it, "x-www-form-urlencoded"));
        let syntax = if may_be_form && !is_markup { Syntax::Form } else { Syntax::Opaque };
        let charset = content_type.and_then(header::charset);
        Field { group: Group::Body, syntax, charset, ..field }
    }
}

/// `None` if `input` is no request.
pub(super) fn read(input: &str, format: Option<Format>) -> Option<Contents<'_>> {
    let text = &input[trim(input).range()];
    let script = || fetch::request(input, text).or_else(|| powershell::request(input, text));
    let Some(mut request) = command(input, text, format).or_else(script) else {
        return http::request(input, text);
    };
    request.fields.sort_by_cached_key(|field| match field.group {
        Group::Url => usize::from(field.syntax != Syntax::Url),
        Group::Cookies => 2,
        Group::Body => 3,
        Group::Header(_) => 4,
    });
    Some(request)
}

/// The shell that a curl command seems to be for. `None` for any other text.
pub(crate) fn shell_of(text: &str) -> Option<Format> {
    Some(shell_and_arguments(text.trim_start_matches('\u{FEFF}').trim())?.0)
}

/// One curl command, and the heads that it printed, if those follow it.
fn command<'a>(input: &'a str, text: &'a str, format: Option<Format>) -> Option<Contents<'a>> {
    let (guess, arguments) = shell_and_arguments(text)?;
    let shell = format.filter(|format| format.is_shell()).unwrap_or(guess);
    let start = span_in(input, arguments).start;
    let (words, unclosed) = match shell {
        Format::Cmd => cmd::words(input, start),
        _ => bash::words(input, start, shell),
    };
    if let Some(span) = unclosed {
        let obstacle = Some(Obstacle { code: ObstacleCode::UnclosedQuote, span });
        return Some(Contents { obstacle, ..Contents::whole(input, input, Syntax::Value) });
    }
    let rest = &input[words.last().map_or(start, |word| word.end)..];
    let operator = obstacle::operator(input, &words, rest);
    let mut request = curl::request(words, start);
    // In the order in which they would stop the request: the shell comes before curl.
    request.obstacle =
        operator.or(obstacle::expansion(input, &request.fields)).or(request.obstacle);
    // A sentence such as `curl up with a book` is no command.
    let has_address =
        request.fields.iter().any(|field| field.text().contains(['/', '.', ':', '=', '$']));
    let is_status =
        |line: &&str| strip_prefix(http::after_marker(line).unwrap_or(line), "HTTP/").is_some();
    if let Some(head) = rest.lines().skip(1).find(is_status)
        && let Some(output) = http::request(input, input[span_in(input, head).start..].trim_end())
    {
        request.fields.extend(output.fields.into_iter().filter(|field| field.group != Group::Body));
    }
    has_address.then_some(request)
}

/// The shell of a curl command, and what follows the program's name, if just one line starts with
/// that name. Comments may come first.
fn shell_and_arguments(text: &str) -> Option<(Format, &str)> {
    let is_remark = |line: &&str| line.trim().is_empty() || line.starts_with('#');
    // Root's prompt looks like a comment.
    let after_comments = text.lines().find(|line| !is_remark(line)).and_then(after_name);
    let first = after_comments.or_else(|| after_name(text.lines().next()?))?;
    let (before, arguments) = text.split_at(span_in(text, first).start);
    let start = before.lines().next_back()?.trim_start();
    let is_other_command = |line: &str| !is_remark(&line) && after_name(line).is_some();
    let is_alone = !arguments.lines().skip(1).any(is_other_command);
    is_alone.then(|| (shell::guess(start, arguments), arguments))
}

/// Linux's limit. It saves searching a huge word for the end of a program's path.
const LONGEST_PATH: usize = 4096;

/// A prompt, `sudo` or an assignment may stand before the name.
fn after_name(line: &str) -> Option<&str> {
    let is_curl = |word: &&str| {
        word.len() <= LONGEST_PATH
            && is_among(
                word.rsplit(['/', '\\', '>', '$', '(']).next().unwrap_or(word),
                "curl curl.exe",
            )
            && !word.contains("//")
    };
    let name = line.split_whitespace().take(6).find(is_curl)?;
    let before = line[..span_in(line, name).start].trim_end();
    let is_prompt = before.ends_with(['$', '%', '>', '#', '❯']);
    let is_prefix = |word: &str| is_among(word, "$ sudo time") || word.contains('=');
    let starts_command = is_prompt || before.split_whitespace().all(is_prefix);
    starts_command.then(|| &line[span_in(line, name).end..])
}
