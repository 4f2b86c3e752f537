use std::error::Error;
use std::fmt;

#[cfg(feature = "charsets")]
pub(crate) mod bytes;
#[cfg(feature = "charsets")]
mod catalogue;
#[cfg(feature = "charsets")]
mod decoder;
#[cfg(feature = "charsets")]
pub(crate) mod encoder;

/// A charset of the Encoding Standard. Without the `charsets` feature there is only UTF-8.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type = "string"))]
pub struct Charset {
    #[cfg(feature = "charsets")]
    pub(crate) encoding: &'static encoding_rs::Encoding,
    #[cfg(not(feature = "charsets"))]
    encoding: (),
}

#[cfg(feature = "charsets")]
impl Charset {
    /// The charset of today's web, and the default.
    pub const UTF_8: Self = Self { encoding: &encoding_rs::UTF_8_INIT };

    fn find(label: &str) -> Option<Self> {
        let bare = label.trim_ascii().replace(['-', '_'], "").to_ascii_lowercase();
        // What Windows, Python and Java call them.
        let alias = match bare.as_str() {
            "cp932" => "sjis",
            "cp936" => "gbk",
            "cp949" | "euckr" => "euc-kr",
            "cp950" => "big5",
            "eucjp" => "euc-jp",
            other => other,
        };
        let find = |label: &str| encoding_rs::Encoding::for_label(label.as_bytes());
        Some(Self { encoding: find(label).or(find(&label.replace('_', "-"))).or(find(alias))? })
    }

    /// Its name in the Encoding Standard, such as `Shift_JIS`.
    pub fn name(self) -> &'static str {
        self.encoding.name()
    }

    /// The charset that is written when this one is asked for: browsers never send UTF-16.
    pub fn for_encoding(self) -> Self {
        Self { encoding: self.encoding.output_encoding() }
    }
}

#[cfg(not(feature = "charsets"))]
impl Charset {
    /// The charset of today's web, and the default.
    pub const UTF_8: Self = Self { encoding: () };

    fn find(label: &str) -> Option<Self> {
        ["utf-8", "utf8", "unicode-1-1-utf-8", "unicode11utf8", "unicode20utf8", "x-unicode20utf8"]
            .iter()
            .any(|known| known.eq_ignore_ascii_case(label.trim_ascii()))
            .then_some(Self::UTF_8)
    }

    /// Its name in the Encoding Standard.
    pub fn name(self) -> &'static str {
        "UTF-8"
    }

    /// The charset that is written when this one is asked for.
    pub fn for_encoding(self) -> Self {
        self
    }
}

impl Charset {
    /// Finds a charset by any of its labels, in any case. As in browsers, `latin1` and `ascii`
    /// mean windows-1252. Other programs' spellings, such as `cp932` and `latin-1`, work too.
    ///
    /// # Errors
    ///
    /// If the Encoding Standard has no such label, or the `charsets` feature is needed for it.
    pub fn for_label(label: &str) -> Result<Self, UnknownCharset> {
        Self::find(label).ok_or_else(|| UnknownCharset { label: label.to_owned() })
    }
}

impl Default for Charset {
    fn default() -> Self {
        Self::UTF_8
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Charset {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Charset {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::for_label(&String::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}

/// The error of [`Charset::for_label`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownCharset {
    label: String,
}

impl fmt::Display for UnknownCharset {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let expected = match cfg!(feature = "charsets") {
            true => "a label of the Encoding Standard, such as utf-8, shift_jis or windows-1252",
            false => "utf-8; this light build has no legacy charsets",
        };
        write!(formatter, "unknown charset \"{}\": expected {expected}", self.label)
    }
}

impl Error for UnknownCharset {}
