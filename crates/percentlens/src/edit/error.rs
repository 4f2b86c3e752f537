use std::fmt;

/// Why an edit cannot be made.
#[apply(code)]
pub enum EditError {
    /// The address names no part, or the text has no place for one.
    NoSuchPart,
    /// A scheme is a letter, then letters, digits and `+-.`.
    InvalidScheme,
    /// A browser would refuse the host.
    InvalidHost,
    /// A port is a number up to 65535.
    InvalidPort,
    /// Other parts would change their meaning: `/a/b` without `a` is `//b`, where `b` is a host.
    ChangesStructure,
    /// The part is in a legacy charset that lacks one of the characters.
    Unmappable,
}

impl fmt::Display for EditError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::NoSuchPart => "no such part",
            Self::InvalidScheme => "invalid scheme",
            Self::InvalidHost => "invalid host",
            Self::InvalidPort => "invalid port",
            Self::Unmappable => "the part's charset lacks a character",
            Self::ChangesStructure => "the edit would change the URL's structure",
        })
    }
}

impl std::error::Error for EditError {}
