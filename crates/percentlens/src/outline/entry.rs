//! What an outline is made of.

use crate::charset::Charset;
use crate::document::{Locator, Obstacle, UrlReading};
use crate::guess::Guess;

/// The result of [`outline`](super::outline).
#[apply(record)]
pub struct Outline {
    /// How the text was read.
    pub kind: OutlineKind,
    /// For a URL: its address, its parameters and its fragment. For a command or a message: its groups.
    pub entries: Vec<Entry>,
    /// How many parameters the longest top-level list has, listed or not. A path's segments count as a list.
    /// So do a request's cookies.
    pub total: usize,
    /// Whether the text has enough structure that it is hardly anything else.
    pub is_structured: bool,
    /// What kept a command from being read as it was meant.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub obstacle: Option<Obstacle>,
    /// Unstable: it is for the page. The parts that can be added to the top level.
    pub(crate) additions: Vec<Locator>,
}

/// How a text was read.
#[apply(code)]
pub enum OutlineKind {
    /// A URL, with or without its scheme.
    Url,
    /// A path, perhaps with a query.
    Path,
    /// A bare query or a form body.
    Query,
    /// A curl command.
    Curl,
    /// A call of `fetch`, or of PowerShell's `Invoke-WebRequest`.
    Script,
    /// An HTTP message.
    Http,
    /// One or more headers.
    Header,
    /// One line of a log, or other text with URLs in it.
    Line,
    /// Many lines of URLs, which [`read_lines`](crate::lines::read_lines) reads row by row.
    List,
    /// None of these.
    Text,
}

/// One row of an outline.
#[apply(record)]
#[derive(Default)]
pub struct Entry {
    /// The decoded name of a parameter, a cookie, a header or a header's parameter.
    pub name: Option<String>,
    /// Decoded once, by the rule and charset of its own place.
    pub value: String,
    /// What it holds.
    pub children: Vec<Entry>,
    /// What it is.
    pub role: EntryRole,
    /// The value as it stands at its own level. `None` for a name with no `=`.
    pub raw: Option<String>,
    /// Whether the value has a bad escape, or bytes that its charset lacks.
    pub has_problems: bool,
    /// Present where the name or the value is not read as UTF-8.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub charset: Option<EntryCharset>,
    /// Present where the value's bytes are no text: those, in hex.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub hex: Option<String>,
    /// Unstable: it is for the page. Present where escapes beyond ASCII are read as UTF-8.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub(crate) other_readings: Option<Vec<Guess>>,
    /// Present where the value is JSON: the same tokens, on several lines.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub indented: Option<String>,
    /// Present where the value is itself a URL or a query, whose parts are the `children`.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub holds: Option<UrlReading>,
    /// How many of the things that it holds a limit left out.
    pub omitted: usize,
    /// Unstable: it is for the page.
    pub(crate) locator: Option<Locator>,
    /// Whether an edit can give it another name.
    pub can_rename: bool,
    /// Whether an edit can remove it.
    pub can_remove: bool,
    /// Unstable: it is for the page. The parts that can be added to what it holds.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Vec::is_empty"))]
    pub(crate) additions: Vec<Locator>,
}

/// What an [`Entry`] is.
#[apply(code)]
#[derive(Default)]
pub enum EntryRole {
    /// All that stands before the query. Its children are its parts.
    Address,
    /// A scheme, a user, a password, a host, a port or a path's segment.
    Part,
    /// A parameter or a cookie.
    Pair,
    /// What follows `#`.
    Fragment,
    /// An encoded text with no structure.
    #[default]
    Text,
    /// Text that is not encoded, such as that of `--data-urlencode`.
    Literal,
    /// A body that is no form, as it is. Those of JSON have its values as their children.
    Opaque,
    /// The name of a file that curl would read.
    File,
    /// What its parent, which is Base64, spells.
    Base64,
    /// The URL that a Proofpoint link holds.
    Destination,
    /// The group of a request's URL.
    Url,
    /// The group of a request's cookies.
    Cookies,
    /// The group of a request's body.
    Body,
    /// The group of one header.
    Header,
}

/// How to outline. Start from `OutlineOptions::default()` and set what differs.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OutlineOptions {
    /// The charset, where it is known. Without it, each part that is not UTF-8 gets a guess. A path
    /// that is plainly UTF-8 stays so, as browsers write it.
    pub charset: Option<Charset>,
    /// The index of the first top-level parameter and segment to list.
    pub first: usize,
    /// How many of each a level lists at most. The default is 100,000.
    pub count: usize,
}

impl Default for OutlineOptions {
    fn default() -> Self {
        Self { charset: None, first: 0, count: 100_000 }
    }
}

impl Entry {
    /// Unstable: it is for the page.
    #[cfg(feature = "page")]
    pub fn locator(&self) -> Option<&Locator> {
        self.locator.as_ref()
    }

    pub(super) fn new(role: EntryRole, value: &str, locator: Option<Locator>) -> Self {
        Self { role, value: value.into(), raw: Some(value.into()), locator, ..Self::default() }
    }
}

/// The charset of an [`Entry`].
#[apply(record)]
pub struct EntryCharset {
    /// Which it is.
    pub name: Charset,
    /// False if the input or the caller names it.
    pub is_guess: bool,
    /// The entry's words in it, and then in other likely charsets.
    pub guesses: Vec<Guess>,
}
