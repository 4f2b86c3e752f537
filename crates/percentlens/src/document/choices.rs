//! What the user has said about how a text is read. This is the reader's second input, so every
//! operation honours it with no code of its own.

use super::Locator;
use crate::charset::Charset;
use crate::guess::hints::Hints;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Choices {
    /// Without one, the reader guesses.
    pub format: Option<Format>,
    /// Without one, each part that is not UTF-8 gets a guess.
    pub charset: Option<Charset>,
    /// Each is for one entry, and overrides `charset` there.
    pub part_charsets: Vec<(Locator, Charset)>,
    /// It breaks near ties between charsets.
    pub reads_japanese: bool,
}

/// What a whole text is.
#[apply(code)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize))]
#[allow(missing_docs)]
pub enum Format {
    /// One URL, path or query, whatever spaces it has.
    Link,
    /// One encoded value, in which `+` is a plus.
    Value,
    /// One encoded value, in which `+` is a space.
    Form,
    /// Any text with parameters, in whose values a comma separates the items of a list.
    CommaLists,
    /// A form body, or a query with no `?`.
    Query,
    Lines,
    Commas,
    Semicolons,
    Tabs,
    JsonLines,
    AccessLog,
    W3cLog,
    Bash,
    Cmd,
    #[cfg_attr(feature = "serde", serde(rename = "powershell"))]
    PowerShell,
}

impl Format {
    pub(crate) fn is_shell(self) -> bool {
        matches!(self, Self::Bash | Self::Cmd | Self::PowerShell)
    }
}

impl Choices {
    pub const NONE: &Self = &Self::in_charset(None);
    /// For the functions that follow the URL Standard, and guess no charset.
    pub const UTF_8: &Self = &Self::in_charset(Some(Charset::UTF_8));

    pub const fn in_charset(charset: Option<Charset>) -> Self {
        Self { format: None, charset, part_charsets: Vec::new(), reads_japanese: false }
    }

    /// The user's charset for the entry at `locator`.
    pub fn charset_at(&self, locator: &Locator) -> Option<Charset> {
        self.part_charsets.iter().find(|(it, _)| it == locator).map(|&(_, charset)| charset)
    }

    /// For a guess about a whole text, which knows no entries: the latest choice stands for all.
    pub fn hints(&self) -> Hints {
        let chosen = self.part_charsets.last().map(|&(_, charset)| charset);
        Hints { reads_japanese: self.reads_japanese, chosen, neighbours: None }
    }
}
