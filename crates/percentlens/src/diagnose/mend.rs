//! The names of what is done to make a URL work. The list of findings says which fix is which mend.

/// What [`to_url`](crate::url::to_url) can do to a text.
#[apply(code)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize))]
pub enum Mend {
    /// A file's path became a `file:` URL, in which every `%` was a percent sign.
    FilePath,
    /// Wrapped lines were joined.
    Joined,
    /// `https:` was assumed.
    Scheme,
    /// A user name or password was escaped.
    Password,
    /// The host was written in Punycode.
    Punycode,
    /// A path's backslashes became slashes, as a browser reads them.
    Backslash,
    /// Spaces, non-ASCII and the like were escaped.
    Escaped,
    /// A `%` that starts no escape became `%25`.
    StrayPercent,
    /// A `#`, `&`, `?` or `+` in a sentence or a file's name was taken as text.
    Signs,
    /// A `+` in a token, an address or the like was taken as a plus.
    Plus,
    /// A `#` in the content of a `data:` URL, such as that of a colour, was taken as text.
    Colour,
    /// HTML's `&amp;` was unescaped.
    Html,
    /// JSON's `\/` and `\u0026` were unescaped.
    Json,
    /// A shell's backslashes or carets were removed.
    Shell,
    /// Mail's `=3D` was decoded.
    Mail,
    /// Escapes of another kind, such as `%u20AC` or `%%20`, were rewritten.
    Escapes,
    /// What the caller marked as data was escaped.
    Data,
}
