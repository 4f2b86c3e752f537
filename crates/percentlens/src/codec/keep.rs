use super::sets::ByteSet;

/// ASCII characters that stay as they are, whatever the mode would do. The default has none.
///
/// ```
/// use percentlens::{EncodeOptions, Keep, encode_with};
///
/// let mut options = EncodeOptions::default();
/// options.keep = Keep::of("/:").unwrap();
/// assert_eq!(encode_with("a:b/c d", &options).unwrap(), "a:b/c%20d");
/// assert_eq!(Keep::of("é"), None);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Keep(pub(super) ByteSet);

impl Keep {
    /// `None` if one of the characters is not ASCII, since encoded text always is.
    pub fn of(characters: &str) -> Option<Self> {
        characters.is_ascii().then(|| Self(ByteSet::of(characters)))
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Keep {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let error = || serde::de::Error::custom("keep takes only ASCII characters");
        Self::of(&String::deserialize(deserializer)?).ok_or_else(error)
    }
}
