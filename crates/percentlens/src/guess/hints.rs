//! What is known about a text besides its bytes.

use encoding_rs::{EUC_JP, Encoding, SHIFT_JIS};

use super::cost::{BIT, Cost};
use crate::charset::Charset;

/// One who reads Japanese meets Japanese URLs some hundreds of times as often as others do.
const OWN_LANGUAGE: Cost = 9 * BIT;
/// The parts of one URL are nearly always in one charset.
const SAME_AS_NEIGHBOURS: Cost = 12 * BIT;

/// Breaks near ties between charsets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hints {
    /// The page is in Japanese.
    pub reads_japanese: bool,
    /// The user's choice for bytes that are not UTF-8. It leads wherever it can read them.
    pub chosen: Option<Charset>,
    /// The best guess for the whole of which this text is a part.
    pub(crate) neighbours: Option<Charset>,
}

impl Hints {
    pub(super) fn bonus(&self, encoding: &'static Encoding) -> Cost {
        let is_own = self.reads_japanese && [SHIFT_JIS, EUC_JP].contains(&encoding);
        let is_shared = self.neighbours == Some(Charset { encoding });
        Cost::from(is_own) * OWN_LANGUAGE + Cost::from(is_shared) * SAME_AS_NEIGHBOURS
    }
}
