//! The quotings that can lead to a field, and how text is written in each.

use crate::text::quoting;
use crate::text::quoting::backslashed;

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
}

impl Quote {
    pub fn marks(self) -> [&'static str; 2] {
        match self {
            Self::ShellSingle => ["'", "'"],
            Self::ShellAnsi => ["$'", "'"],
            Self::ShellDouble | Self::CmdDouble => ["\"", "\""],
            Self::CmdCaret => ["^\"", "^\""],
            _ => ["", ""],
        }
    }

    /// How `text` is written here, so that it stays text.
    pub fn write(self, text: &str) -> String {
        let is_plain = |c: char| c.is_ascii_alphanumeric() || "-_./:=+,".contains(c);
        match self {
            _ if text.chars().all(is_plain) => text.to_owned(),
            Self::None | Self::BareCell(_) => text.to_owned(),
            Self::QuotedCell => text.replace('"', "\"\""),
            Self::AccessLog => backslashed(text, "\\\""),
            Self::W3cLog => text.replace(' ', "+"),
            Self::CloudFront => text.replace('%', "%25"),
            Self::Json => quoting::json(text, |_| false),
            Self::ShellBare => quoting::single_quoted(text),
            Self::ShellSingle => text.replace('\'', "'\\''"),
            // An interactive shell expands `!` in double quotes, and would keep a backslash before it.
            Self::ShellDouble => backslashed(text, "\\\"$`").replace('!', "\"'!'\""),
            Self::ShellAnsi => backslashed(text, "\\'").replace('\n', "\\n").replace('\r', "\\r"),
            // Nothing is escaped inside cmd's own quotes, so they are left for a moment.
            Self::CmdDouble => ["\"", &Self::CmdBare.write(text), "\""].concat(),
            Self::CmdBare => ["^\"", &Self::CmdCaret.write(text), "^\""].concat(),
            Self::CmdCaret => {
                let mut written = String::new();
                for character in for_windows_program(text).chars() {
                    // A caret after `%` keeps cmd from finding a variable's name there.
                    written.extend(
                        (!is_plain(character) && character != ' ' || written.ends_with('%'))
                            .then_some('^'),
                    );
                    written.extend(std::iter::repeat_n(
                        character,
                        if character == '\n' { 2 } else { 1 },
                    ));
                }
                written
            }
        }
    }
}

/// A Windows program takes backslashes as they are, except before a quote.
fn for_windows_program(text: &str) -> String {
    let double_last = |piece: &str| [piece, &piece[piece.trim_end_matches('\\').len()..]].concat();
    let pieces: Vec<&str> = text.split('"').collect();
    let (last, others) = pieces.split_last().unwrap_or((&"", &[]));
    others.iter().map(|piece| double_last(piece) + "\\\"").collect::<String>() + last
}
