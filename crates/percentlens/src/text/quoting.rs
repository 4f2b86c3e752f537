//! How other languages hold a text so that it stays text.

/// A URL as it must be written in other places.
#[apply(record)]
pub struct QuotedUrl {
    /// One word of a POSIX shell.
    pub shell: String,
    /// One argument in a Windows batch file.
    pub batch: String,
    /// A value in an INI file that is read with `%` interpolation, as Python's configparser does.
    pub ini: String,
    /// An attribute's value in HTML.
    pub html: String,
    /// A link in Markdown.
    pub markdown: String,
    /// A JSON string.
    pub json: String,
}

impl QuotedUrl {
    pub(crate) fn of(url: &str) -> Self {
        Self {
            shell: single_quoted(url),
            batch: ["\"", &url.replace('"', "%22").replace('%', "%%"), "\""].concat(),
            ini: url.replace('%', "%%"),
            html: html(url, "&#39;"),
            markdown: ["[link](", &markdown_destination(url), ")"].concat(),
            json: ["\"", &json(url, |_| false), "\""].concat(),
        }
    }
}

pub(crate) fn single_quoted(text: &str) -> String {
    ["'", &text.replace('\'', "'\\''"), "'"].concat()
}

/// Escapers differ only in what they write for an apostrophe.
pub(crate) fn html(text: &str, apostrophe: &str) -> String {
    let pairs = [("&", "&amp;"), ("<", "&lt;"), (">", "&gt;"), ("\"", "&quot;"), ("'", apostrophe)];
    pairs.iter().fold(text.to_owned(), |text, (plain, reference)| text.replace(plain, reference))
}

/// The inside of a JSON string. `as_unit` picks further characters to write as `\uXXXX`.
pub(crate) fn json(text: &str, as_unit: fn(char) -> bool) -> String {
    let mut quoted = String::with_capacity(text.len());
    for character in text.chars() {
        match "\"\\\n\r\t".find(character) {
            Some(index) => quoted.extend(['\\', char::from(b"\"\\nrt"[index])]),
            None if character < ' ' || as_unit(character) => {
                quoted.extend(
                    character.encode_utf16(&mut [0; 2]).iter().map(|unit| format!("\\u{unit:04x}")),
                );
            }
            None => quoted.push(character),
        }
    }
    quoted
}

/// `text` with the escape sign that `sign_for` gives before each character.
pub(crate) fn prefixed(text: &str, mut sign_for: impl FnMut(char) -> Option<char>) -> String {
    text.chars().flat_map(|c| sign_for(c).into_iter().chain([c])).collect()
}

pub(crate) fn backslashed(text: &str, special: &str) -> String {
    prefixed(text, |character| special.contains(character).then_some('\\'))
}

/// Markdown reads `&copy;` as HTML does, so there an `&` is escaped if any `;` could close it.
fn markdown_destination(url: &str) -> String {
    backslashed(url, if url.contains(';') { "\\()<>&" } else { "\\()<>" })
}
