//! Indents JSON token by token. A parser into values would round the numbers and lose repeated keys.

use crate::text::scan::leading;

const DEEPEST: usize = 64;
/// A list of plain values up to this long stays on one line.
const SHORT_LIST: usize = 60;

/// `None` unless `text` is one JSON object or array ([RFC 8259](https://www.rfc-editor.org/rfc/rfc8259)).
pub(crate) fn indent(text: &str) -> Option<String> {
    let mut indenter = Indenter { rest: text.trim_ascii(), output: String::new() };
    indenter.rest.strip_prefix(['{', '['])?;
    indenter.value(0)?;
    indenter.rest.is_empty().then_some(indenter.output)
}

struct Indenter<'a> {
    rest: &'a str,
    output: String,
}

impl Indenter<'_> {
    fn copy(&mut self, length: usize) {
        self.output.push_str(&self.rest[..length]);
        self.rest = self.rest[length..].trim_ascii_start();
    }

    fn copy_mark(&mut self, mark: char) -> Option<()> {
        self.rest.starts_with(mark).then(|| self.copy(1))
    }

    fn new_line(&mut self, depth: usize) {
        self.output.push('\n');
        self.output.extend(std::iter::repeat_n("  ", depth));
    }

    fn value(&mut self, depth: usize) -> Option<()> {
        match self.rest.chars().next().filter(|_| depth <= DEEPEST)? {
            '{' => self.members('}', depth),
            '[' => self.members(']', depth),
            '"' => string_length(self.rest).map(|length| self.copy(length)),
            _ => {
                let word = leading(self.rest, |byte| {
                    byte.is_ascii_alphanumeric() || b"+-.".contains(byte)
                });
                (matches!(word, "true" | "false" | "null") || is_number(word))
                    .then(|| self.copy(word.len()))
            }
        }
    }

    fn members(&mut self, close: char, depth: usize) -> Option<()> {
        self.copy(1);
        let ahead = self.rest.bytes().take(SHORT_LIST).find(|byte| b"[]{".contains(byte));
        let is_flat = self.rest.starts_with(close) || close == ']' && ahead == Some(b']');
        let mut is_first = true;
        while !self.rest.starts_with(close) {
            if !is_first {
                self.copy_mark(',')?;
            }
            match is_flat {
                true => self.output.push_str(if is_first { "" } else { " " }),
                false => self.new_line(depth + 1),
            }
            if close == '}' {
                self.copy(string_length(self.rest)?);
                self.copy_mark(':')?;
                self.output.push(' ');
            }
            self.value(depth + 1)?;
            is_first = false;
        }
        if !is_flat {
            self.new_line(depth);
        }
        self.copy_mark(close)
    }
}

/// The length of the string that `text` starts with, quotes included.
pub(crate) fn string_length(text: &str) -> Option<usize> {
    let mut bytes = text.strip_prefix('"')?.bytes().enumerate();
    loop {
        match bytes.next()? {
            (at, b'"') => return Some(at + 2),
            (_, b'\\') => drop(bytes.next().filter(|(_, letter)| b"\"\\/bfnrtu".contains(letter))?),
            (_, ..b' ') => return None,
            _ => {}
        }
    }
}

fn is_number(word: &str) -> bool {
    let are_digits =
        |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let word = word.strip_prefix('-').unwrap_or(word);
    let (decimal, exponent) = word.split_once(['e', 'E']).unwrap_or((word, "0"));
    let (whole, fraction) = decimal.split_once('.').unwrap_or((decimal, "0"));
    [whole, fraction, exponent.strip_prefix(['+', '-']).unwrap_or(exponent)]
        .into_iter()
        .all(are_digits)
        && (whole == "0" || !whole.starts_with('0'))
}
