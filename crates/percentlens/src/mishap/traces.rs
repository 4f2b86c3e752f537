use super::percent_signs::has_lower_hex;
use crate::codec::{Escaper, Mode};
use crate::document::decode_part;

/// What a damaged text shows of the ways that may have led to it.
#[doc(hidden)]
pub struct Traces {
    /// The text, and what it is under up to two layers of escapes.
    pub(super) layers: String,
    pub(super) has_lower_hex: bool,
}

impl Traces {
    pub fn of(damaged: &str) -> Self {
        let once = decode_part(damaged, Mode::Component).text;
        let layers = [damaged, &once, &decode_part(&once, Mode::Component).text].join("\0");
        Self { has_lower_hex: has_lower_hex(&layers), layers }
    }

    /// Each escaper, and then each in lower case if that may be needed.
    pub(super) fn in_each_case(&self, escapers: impl Iterator<Item = Escaper>) -> Vec<Escaper> {
        let upper = Vec::from_iter(escapers);
        let lower = upper.iter().map(|&escaper| Escaper { lower_hex: true, ..escaper });
        upper.iter().copied().chain(lower.filter(|_| self.has_lower_hex)).collect()
    }
}
