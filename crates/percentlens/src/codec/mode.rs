use super::sets::{ByteSet, WHOLE_URL_DELIMITERS};

/// Which characters stay as they are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum Mode {
    /// `encodeURIComponent` and `decodeURIComponent`: one query value or path segment.
    #[default]
    Component,
    /// `encodeURI` and `decodeURI`: a whole URL, whose delimiters stay.
    Uri,
    /// `URLSearchParams`: one name or value of a form, where a space is `+`.
    Form,
    /// Strict RFC 3986: only letters, digits and `-._~` stay. It decodes like `Component`.
    Rfc3986,
}

impl Mode {
    pub(crate) const fn escaped_set(self) -> ByteSet {
        match self {
            Self::Component => ByteSet::COMPONENT,
            Self::Uri => ByteSet::WHOLE_URL,
            Self::Form => ByteSet::URLENCODED,
            Self::Rfc3986 => ByteSet::NOT_UNRESERVED,
        }
    }

    /// Whether decoding leaves the escape of `byte` as it was written.
    pub(crate) fn keeps_escape_of(self, byte: u8) -> bool {
        self == Self::Uri && byte.is_ascii() && WHOLE_URL_DELIMITERS.contains(&byte)
    }
}
