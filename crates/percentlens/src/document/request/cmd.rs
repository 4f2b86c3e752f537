//! The words of a command for Windows. cmd takes off its carets, and the program then cuts the rest by
//! [its own rules](https://learn.microsoft.com/cpp/c-language/parsing-c-command-line-arguments).

use super::bash::ends_command;
use crate::document::{Quote, Word};
use crate::text::Span;

/// A character that reaches the program, with its place, whether a caret protected it, and whether
/// cmd is inside its quotes after it.
type Passed = (char, Span, bool, bool);

/// Also gives the quote that is never closed, if there is one.
pub(super) fn words(input: &str, start: usize) -> (Vec<Word<'static>>, Option<Span>) {
    let (mut words, mut word) = (Vec::new(), Word::default());
    let (mut quote, mut opened) = (Quote::CmdBare, Span::default());
    let mut passed = without_carets(input, start).peekable();
    let mut backslashes: Vec<Span> = Vec::new();
    while let Some((character, mut span, has_caret, is_quoted)) = passed.next() {
        if character == '\\' {
            backslashes.push(span);
            continue;
        }
        // Before a quote, two backslashes are one, and an odd one makes the quote a character.
        let is_escaped = character == '"' && backslashes.len() % 2 == 1;
        if is_escaped {
            span.start = backslashes.pop().map_or(span.start, |last| last.start);
        }
        for group in std::mem::take(&mut backslashes).chunks(if character == '"' { 2 } else { 1 }) {
            word.push("\\", Span::new(group[0].start, group[group.len() - 1].end), quote);
        }
        let may_end = quote == Quote::CmdBare && !has_caret && !matches!(character, ';' | '#');
        match character {
            '"' if !is_escaped && quote == Quote::CmdBare => {
                (quote, opened) =
                    (if has_caret { Quote::CmdCaret } else { Quote::CmdDouble }, span);
                word.push("", Span::new(span.end, span.end), quote);
            }
            '"' if !is_escaped => match passed.next_if(|&(next, ..)| next == '"') {
                Some((_, second, ..)) => word.push("\"", Span::new(span.start, second.end), quote),
                None => quote = Quote::CmdBare,
            },
            _ if may_end && ends_command(character, &input[span.end..], word.is_started()) => break,
            _ if quote == Quote::CmdBare && character.is_whitespace() => {
                words.extend(Some(std::mem::take(&mut word)).filter(Word::is_started))
            }
            // cmd knows no `\"`. To it, the b of `"{\"a\":\"b\"}"` stands outside quotes, and needs carets.
            _ if quote == Quote::CmdDouble && !is_quoted => {
                word.push(character.encode_utf8(&mut [0; 4]), span, Quote::CmdCaret)
            }
            _ => word.push(character.encode_utf8(&mut [0; 4]), span, quote),
        }
        word.end = span.end;
    }
    backslashes.into_iter().for_each(|span| word.push("\\", span, quote));
    words.extend(Some(word).filter(Word::is_started));
    let avoids_carets = !input.contains('^');
    words.iter_mut().for_each(|word| word.avoids_carets = avoids_carets);
    (words, (quote != Quote::CmdBare).then_some(opened))
}

/// The command as the program gets it.
pub(crate) fn as_passed(command: &str) -> String {
    without_carets(command, 0).map(|(character, ..)| character).collect()
}

fn without_carets(input: &str, mut at: usize) -> impl Iterator<Item = Passed> {
    let mut is_quoted = false;
    std::iter::from_fn(move || {
        let (start, rest) = (at, &input[at..]);
        // cmd keeps a caret inside its quotes, but browsers have written them there around a `%`.
        let is_dropped = !is_quoted || rest.starts_with("^%") || input[..at].ends_with('%');
        let escaped = rest.strip_prefix('^').filter(|_| is_dropped);
        // After a caret and a line break, the next character is the escaped one.
        let continued = escaped.and_then(|it| it.strip_prefix("\r\n").or(it.strip_prefix('\n')));
        let continued = continued.map(|it| it.strip_prefix('\r').unwrap_or(it));
        let text = continued.or(escaped).unwrap_or(rest);
        let character = text.chars().next()?;
        at = input.len() - text.len() + character.len_utf8();
        is_quoted ^= character == '"' && escaped.is_none();
        Some((character, Span::new(start, at), escaped.is_some(), is_quoted))
    })
}
