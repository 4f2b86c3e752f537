//! A value whose bytes are no text, such as a hash. It is correct, and has nothing to fix.

use super::prelude::*;
use crate::guess::binary::binary_bytes;

pub(super) fn scan(context: &Context, part: Leaf, report: &mut Report) {
    if context.view().has_bad_bytes()
        && let Some(bytes) = binary_bytes(part.raw)
    {
        report.flag(Note, part.raw);
        report.explain(part.raw);
        report.describe(&|| Evidence::Binary { length: bytes.len() });
    }
}
