//! What several servers do to a path.

use super::request::{Refusal, ServerFault};
use crate::codec::bytes::{escapes, has_bad_escape};

/// Refuses `/100%`.
pub(super) fn refuse_bad_escapes(path: &[u8]) -> Result<(), Refusal> {
    ServerFault::BadEscape.refuse_if(has_bad_escape(path), 400)
}

/// Refuses the escapes of `bytes`.
pub(super) fn refuse_escaped(path: &[u8], bytes: &[u8], status: u16) -> Result<(), Refusal> {
    let first = escapes(path).flatten().find(|byte| bytes.contains(byte));
    ServerFault::EscapedSlash.refuse_if(first == Some(b'/'), status)?;
    ServerFault::ForbiddenEscape.refuse_if(first.is_some(), status)
}

/// Merges slashes, and resolves `.` and `..`. Refuses a path that climbs above the root.
pub(super) fn resolve(path: &[u8]) -> Result<Vec<u8>, Refusal> {
    let (mut kept, mut is_folder) = (vec![&b""[..]], false);
    for segment in path.split(|&byte| byte == b'/') {
        is_folder = matches!(segment, b"" | b"." | b"..");
        if segment == b".." {
            kept.pop();
            ServerFault::AboveRoot.refuse_if(kept.is_empty(), 400)?;
        } else if !is_folder {
            kept.push(segment);
        }
    }
    kept.extend(is_folder.then_some(&b""[..]));
    Ok(kept.join(&b'/'))
}
