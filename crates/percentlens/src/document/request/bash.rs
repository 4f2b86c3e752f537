//! The words of one POSIX command, with bash's `$'…'`. shlex and shell-words give no spans, and do
//! not read that. Nothing is expanded. PowerShell cuts a program's arguments alike, but has other escapes.

use super::powershell;
use crate::document::{Format, Quote, Word};
use crate::text::{Span, assignment_sign, leading};

const QUOTES: [Quote; 3] = [Quote::ShellSingle, Quote::ShellDouble, Quote::ShellAnsi];
/// What may follow a backslash in `$'…'`, and the byte that each stands for.
const ESCAPE_LETTERS: &str = "nrtabefv\\'\"?";
const ESCAPED_BYTES: &[u8] = b"\n\r\t\x07\x08\x1B\x0C\x0B\\'\"?";

/// Also gives the quote that is never closed, if there is one.
pub(super) fn words(
    input: &str,
    start: usize,
    shell: Format,
) -> (Vec<Word<'static>>, Option<Span>) {
    let (mut words, mut word) = (Vec::new(), Word::default());
    let (mut at, mut quote, mut opened) = (start, Quote::ShellBare, Span::default());
    let (mut is_redirected, is_powershell) = (false, shell == Format::PowerShell);
    let escape_sign = if is_powershell { '`' } else { '\\' };
    let in_shell = |quote: Quote| if is_powershell { quote.in_powershell() } else { quote };
    // The file of a redirection is no argument.
    let mut finish = |word: &mut Word<'static>, end: usize, is_redirected: &mut bool| {
        let mut word = std::mem::take(word);
        word.end = end;
        if word.is_started() && !std::mem::take(is_redirected) {
            words.push(word);
        }
    };
    while let Some(character) = input[at..].chars().next() {
        let mut end = at + character.len_utf8();
        let (rest, after, is_bare) = (&input[at..], &input[end..], quote == Quote::ShellBare);
        let may_continue = character == escape_sign && (is_bare || quote == Quote::ShellDouble);
        let starts = |quote: &Quote| {
            is_bare
                && rest.starts_with(quote.marks()[0])
                && (shell == Format::Bash || *quote != Quote::ShellAnsi)
        };
        if may_continue && let Some(length) = continuation(after) {
            end += length;
        } else if let Some((text, length)) = escape(rest, quote, shell) {
            end = at + length;
            word.push(&text, Span::new(at, end), in_shell(quote));
        } else if quote.marks()[1].starts_with(character) {
            quote = Quote::ShellBare;
        } else if let Some(opening) = QUOTES.into_iter().find(starts) {
            (quote, end) = (opening, at + opening.marks()[0].len());
            opened = Span::new(at, end);
            word.push("", Span::new(end, end), in_shell(quote));
        } else if is_bare && let Some(length) = redirection(rest, word.is_started()) {
            finish(&mut word, at, &mut is_redirected);
            (end, is_redirected) = (at + length, true);
        } else if is_bare && ends_command(character, after, word.is_started()) {
            break;
        } else if is_bare && character.is_whitespace() {
            finish(&mut word, at, &mut is_redirected);
        } else {
            word.push(&input[at..end], Span::new(at, end), in_shell(quote));
        }
        at = end;
    }
    finish(&mut word, at, &mut is_redirected);
    (words, (quote != Quote::ShellBare).then_some(opened))
}

/// The text that the escape or placeholder at the start of `text` stands for, and its length.
fn escape(text: &str, quote: Quote, shell: Format) -> Option<(String, usize)> {
    let (first, next) = (text.chars().next()?, text.chars().nth(1));
    let is_doubled = next == Some(first) && quote.marks()[1].starts_with(first);
    let is_backtick = first == '`' && quote != Quote::ShellSingle;
    match (shell, quote, first) {
        (Format::PowerShell, ..) if is_doubled || is_backtick => Some(powershell::unescape(text)),
        (_, Quote::ShellBare, '$' | '<') => placeholder(text).map(|end| (text[..end].into(), end)),
        (_, Quote::ShellAnsi, '\\') => Some(ansi_character(text)),
        (Format::Bash, Quote::ShellBare | Quote::ShellDouble, '\\') => next
            .filter(|&next| quote == Quote::ShellBare || "\\\"$`".contains(next))
            .map(|next| (next.into(), 1 + next.len_utf8())),
        _ => None,
    }
}

/// The length of the line break that `text` starts with. Copying often leaves spaces before it.
pub(super) fn continuation(text: &str) -> Option<usize> {
    let blanks = leading(text, |byte| b" \t\r".contains(byte)).len();
    text[blanks..].starts_with('\n').then_some(blanks + 1)
}

/// The length of the `$(date +%s)` or `<id>` that `text` starts with. Each stands for a value.
fn placeholder(text: &str) -> Option<usize> {
    if text.starts_with("$(") {
        return text.bytes().take(200).position(|byte| byte == b')').map(|at| at + 1);
    }
    let rest = text.strip_prefix('<')?;
    let name = leading(rest, |byte| byte.is_ascii_alphanumeric() || b"_-".contains(byte));
    (!name.is_empty() && rest[name.len()..].starts_with('>')).then_some(name.len() + 2)
}

/// The length of the `>`, `2>>`, `2>&` or `&>` that `text` starts with.
fn redirection(text: &str, is_in_word: bool) -> Option<usize> {
    let source =
        usize::from(text.starts_with('&') || !is_in_word && text.starts_with(['0', '1', '2']));
    let signs = leading(&text[source..], |byte| b"<>".contains(byte)).len();
    (signs > 0).then(|| source + signs + usize::from(text[source + signs..].starts_with('&')))
}

pub(crate) fn ends_command(character: char, after: &str, is_in_word: bool) -> bool {
    let ends_word = after.chars().next().is_none_or(char::is_whitespace);
    match character {
        '|' => true,
        '#' => !is_in_word,
        // A `;` between a URL's parameters was not meant as an operator, and neither was a `&`.
        ';' if assignment_sign(after).is_none() => true,
        '&' | '>' => !is_in_word || ends_word || after.starts_with('&'),
        // People drop the backslashes, so a line that starts with an option goes on.
        '\n' => !after.trim_start_matches([' ', '\t']).starts_with(['-', '\'', '"']),
        _ => false,
    }
}

/// The character that the escapes at the start of `text` spell inside `$'…'`, and their length.
/// `\xC3\xA9` is read together, as `é`.
fn ansi_character(text: &str) -> (String, usize) {
    let (mut bytes, mut length) = (Vec::new(), 0);
    while bytes.len() < 4
        && (bytes.is_empty() || str::from_utf8(&bytes).is_err())
        && let Some(rest) = text[length..].strip_prefix('\\')
    {
        let (more, used) = ansi_escape(rest).unwrap_or((vec![b'\\'], 0));
        bytes.extend(more);
        length += 1 + used;
    }
    (String::from_utf8_lossy(&bytes).into_owned(), length)
}

/// The bytes and the length of one escape. `text` is what follows its backslash.
fn ansi_escape(text: &str) -> Option<(Vec<u8>, usize)> {
    let letter = text.chars().next()?;
    let (start, most_digits, radix) = match letter {
        '0'..='7' => (0, 3, 8),
        'x' => (1, 2, 16),
        'u' => (1, 4, 16),
        'U' => (1, 8, 16),
        _ => return Some((vec![ESCAPED_BYTES[ESCAPE_LETTERS.find(letter)?]], 1)),
    };
    let digits = text[start..].chars().take(most_digits).take_while(|it| it.is_digit(radix));
    let end = start + digits.count();
    let value = u32::from_str_radix(&text[start..end], radix).ok()?;
    let character = char::from_u32(value).unwrap_or(char::REPLACEMENT_CHARACTER).to_string();
    Some((if matches!(letter, 'u' | 'U') { character.into() } else { vec![value as u8] }, end))
}
