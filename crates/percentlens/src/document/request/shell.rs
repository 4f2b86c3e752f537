//! Which shell a curl command was written for.

use super::bash::{continuation, ends_command};
use crate::document::Format::{self, Bash, Cmd, PowerShell};
use crate::text::{escape_at, holds, leading};

/// The one place where the shell is guessed. `start` is the prompt and the program's name.
///
/// The first escape or line continuation that only one shell has decides. What stands in single
/// quotes is data. With no such sign, a command is bash unless it looks like Windows.
pub(super) fn guess(start: &str, arguments: &str) -> Format {
    if start.starts_with("PS ") || start.starts_with("PS>") {
        return PowerShell;
    }
    let (mut quote, mut has_single_quotes, mut is_windows) = (None, false, start.contains(":\\"));
    let mut characters = arguments.char_indices();
    while let Some((at, character)) = characters.next() {
        let (before, after) = (&arguments[..at], &arguments[at + character.len_utf8()..]);
        let continues = || continuation(after).is_some();
        match (quote, character) {
            (Some('\''), '\'') => quote = None,
            (Some('\''), _) => {}
            (None, '\\') if continues() || after.starts_with(['\'', '&']) => return Bash,
            (None, '$') if after.starts_with('\'') => return Bash,
            // In bash, a command's name follows the first backtick.
            (_, '`') if after.starts_with(char::is_alphanumeric) => return Bash,
            (_, '`') => return PowerShell,
            (_, '$') if after.starts_with("env:") => return PowerShell,
            (_, '^') if after.starts_with("%^") => return Cmd,
            (None, '^') if continues() || after.starts_with(['"', '&']) => return Cmd,
            (None, '^') if before.ends_with('"') => return Cmd,
            (_, '\\') if after.starts_with(['"', '\\', '`']) => _ = characters.next(),
            (Some(_), '"') if after.starts_with('"') => (is_windows, _) = (true, characters.next()),
            (Some(_), '"') => quote = None,
            (None, '"' | '\'') => {
                has_single_quotes |= character == '\'';
                quote = Some(character);
            }
            (None, '\n' | '|') if ends_command(character, after, true) => break,
            (None, '#') if before.ends_with(' ') => break,
            _ => is_windows |= is_drive_or_variable(before, &arguments[at..]),
        }
    }
    // cmd has no single quotes.
    match (has_single_quotes, holds(start, "curl.exe")) {
        (true, true) => PowerShell,
        (false, is_exe) if is_exe || is_windows => Cmd,
        _ => Bash,
    }
}

/// Whether `text` starts with an argument such as `C:\out.json`, or with a variable such as `%TOKEN%`.
fn is_drive_or_variable(before: &str, text: &str) -> bool {
    match text.as_bytes() {
        [b'A'..=b'Z' | b'a'..=b'z', b':', b'\\', ..] => before.ends_with([' ', '"', '@']),
        [b'%', ..] if escape_at(text.as_bytes(), 0).is_none() => {
            let name = leading(&text[1..], |byte| byte.is_ascii_uppercase() || *byte == b'_');
            name.len() > 2 && text[1 + name.len()..].starts_with('%')
        }
        _ => false,
    }
}
