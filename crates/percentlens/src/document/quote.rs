//! The quotings that can lead to a field, and how text is written in each.

use std::mem::replace;

use crate::text::quoting::{self, backslashed, prefixed};
use crate::text::{Span, apply_all, escape_at};

/// The quoting in force at a stretch of the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Quote {
    /// Raw HTTP, or a URL on its own.
    None,
    Json,
    /// A string of nginx's or Apache's log.
    AccessLog,
    /// A column of a log that is divided by spaces, and writes `+` for one.
    W3cLog,
    /// CloudFront's log escapes each `%` once more.
    CloudFront,
    /// A table's cell with no quotes around it, and the table's separator.
    BareCell(char),
    QuotedCell,
    ShellBare,
    ShellSingle,
    ShellDouble,
    /// `$'…'`
    ShellAnsi,
    CmdBare,
    /// `"…"`
    CmdDouble,
    /// `^"…^"`, as browsers write it.
    CmdCaret,
    PowerShellBare,
    PowerShellSingle,
    PowerShellDouble,
    /// In a URL, curl takes `[1-3]` and `{a,b}` for patterns.
    CurlGlob,
    /// A string of HTTP, or of curl's `-F`.
    QuotedString,
}

impl Quote {
    pub fn marks(self) -> [&'static str; 2] {
        match self {
            Self::ShellSingle | Self::PowerShellSingle => ["'", "'"],
            Self::ShellAnsi => ["$'", "'"],
            Self::ShellDouble | Self::CmdDouble | Self::PowerShellDouble => ["\"", "\""],
            Self::CmdCaret => ["^\"", "^\""],
            _ => ["", ""],
        }
    }

    /// PowerShell's quoting that looks like this one of bash.
    pub fn in_powershell(self) -> Self {
        match self {
            Self::ShellBare => Self::PowerShellBare,
            Self::ShellDouble => Self::PowerShellDouble,
            _ => Self::PowerShellSingle,
        }
    }

    /// Whether `text` can stand here as it is, in cmd and in PowerShell alike. cmd leaves `%C3%A9`
    /// alone, since no variable is called C3, but it has one called CD.
    pub fn suits_both_windows_shells(self, text: &str) -> bool {
        let marks = if self == Self::CmdDouble { "-_.~+*!'()" } else { "-_.~+*!" };
        let is_safe = |(at, c): (usize, char)| match c {
            '%' => escape_at(text.as_bytes(), at).is_some_and(|byte| byte != 0xCD),
            _ => c.is_ascii_alphanumeric() || marks.contains(c) || "=/:".contains(c),
        };
        text.char_indices().all(is_safe)
    }

    /// What is written with a backslash before it, where that is all there is to the quoting.
    pub fn backslashed(self) -> &'static str {
        if self == Self::CurlGlob { "[]{}" } else { "\\\"" }
    }

    /// How `text` is written here, so that it stays text.
    pub fn write(self, text: &str) -> String {
        // Outside quotes, PowerShell takes a comma for that of a list.
        let marks = if self == Self::PowerShellBare { "-_./:=+%" } else { "-_./:=+," };
        let is_plain = |c: char| c.is_ascii_alphanumeric() || marks.contains(c);
        // To cmd and PowerShell, `é` and `東` are letters like any other.
        let is_sign = |c: char| !is_plain(c) && !c.is_alphanumeric();
        match self {
            _ if text.chars().all(is_plain) => text.to_owned(),
            Self::None | Self::BareCell(_) => text.to_owned(),
            Self::QuotedCell => text.replace('"', "\"\""),
            Self::AccessLog | Self::CurlGlob | Self::QuotedString => {
                backslashed(text, self.backslashed())
            }
            // PowerShell takes typographic quotes for quotes too.
            Self::PowerShellSingle => prefixed(text, |c| "'‘’‚‛".contains(c).then_some(c)),
            Self::PowerShellDouble => prefixed(text, |c| "`\"$“”„".contains(c).then_some('`')),
            // Quotes would do inside a word, but at its start they would end it.
            Self::PowerShellBare => {
                prefixed(text, |c| is_sign(c).then_some('`')).replace('\n', "n")
            }
            Self::W3cLog => text.replace(' ', "+"),
            Self::CloudFront => text.replace('%', "%25"),
            Self::Json => quoting::json(text, |_| false),
            Self::ShellBare => quoting::single_quoted(text),
            Self::ShellSingle => text.replace('\'', "'\\''"),
            // An interactive shell expands `!` in double quotes, and would keep a backslash before it.
            Self::ShellDouble => backslashed(text, "\\\"$`").replace('!', "\"'!'\""),
            Self::ShellAnsi => backslashed(text, "\\'").replace('\n', "\\n").replace('\r', "\\r"),
            // Nothing is escaped inside cmd's own quotes, so they are left for each character that needs it.
            Self::CmdDouble => {
                let outside = |(at, found): (usize, &str)| {
                    let caret = Self::CmdCaret.write(found);
                    let written = [last_backslashes(&text[..at]), "\"", &caret, "\""].concat();
                    (Span::new(at, at + 1), written)
                };
                apply_all(text, text.match_indices(['%', '"', '\n']).map(outside))
            }
            Self::CmdBare => ["^\"", &Self::CmdCaret.write(text), "^\""].concat(),
            Self::CmdCaret => {
                // A caret after `%` keeps cmd from finding a variable's name there.
                let mut previous = ' ';
                let mut needs_caret =
                    |c| replace(&mut previous, c) == '%' || is_sign(c) && c != ' ';
                let written =
                    prefixed(&for_windows_program(text), |c| needs_caret(c).then_some('^'));
                written.replace('\n', "\n\n")
            }
        }
    }

    /// `text` as a whole string of JSON, of a table or of HTTP, with its double quotes.
    pub fn string(self, text: &str) -> String {
        ["\"", &self.write(text), "\""].concat()
    }
}

/// What stands between the double quotes, if `text` starts and ends with one.
pub(crate) fn inside_quotes(text: &str) -> Option<&str> {
    text.strip_prefix('"')?.strip_suffix('"')
}

/// `text` without the pair of marks around it, if the first is one of `openings`.
pub(crate) fn unquoted<'a>(text: &'a str, openings: &str) -> &'a str {
    let inside = |open| text.strip_prefix(open)?.strip_suffix(if open == '<' { '>' } else { open });
    openings.chars().find_map(inside).unwrap_or(text)
}

/// A Windows program takes backslashes as they are, except before a quote. There they are doubled.
fn for_windows_program(text: &str) -> String {
    let escape = |(at, _)| (Span::new(at, at), [last_backslashes(&text[..at]), "\\"].concat());
    apply_all(text, text.match_indices('"').map(escape))
}

fn last_backslashes(text: &str) -> &str {
    &text[text.trim_end_matches('\\').len()..]
}
