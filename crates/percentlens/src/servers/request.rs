//! What a server can do with a request.

use super::query::QueryValue;

/// Why a server refuses a request, or how it changes the request's meaning.
#[apply(code)]
pub enum ServerFault {
    /// The target is too long, or has too many parameters.
    TooLong,
    /// A character that the server takes only as an escape, such as `[` in Tomcat.
    RawCharacter,
    /// A `%` in the path that starts no escape.
    BadEscape,
    /// `%2F` in the path.
    EscapedSlash,
    /// Another escape that the server does not take in a path, such as `%00`.
    ForbiddenEscape,
    /// Bytes that are not UTF-8.
    NotUtf8,
    /// `/../a`.
    AboveRoot,
    /// Tomcat's `/WEB-INF`.
    PrivateFolder,
    // These are changes, which the page finds by comparing a request before and after a server.
    /// `/a%2Fb` became `/a/b`.
    SegmentSplit,
    /// `/a/..%2Fb` became `/b`.
    SegmentClimbed,
    /// `/a;b` became `/a`.
    SegmentCut,
    /// `/a//b` became `/a/b`.
    SlashesMerged,
    /// `a.b` became `a_b`.
    NameChanged,
    /// A parameter was dropped, or a later one replaced it.
    ParameterLost,
}

impl ServerFault {
    pub(super) fn refuse_if(self, is_present: bool, status: u16) -> Result<(), Refusal> {
        if is_present { Err(Refusal { status, fault: self }) } else { Ok(()) }
    }
}

pub(crate) struct Refusal {
    pub status: u16,
    pub fault: ServerFault,
}

pub(crate) enum Handled {
    Forwarded(String),
    /// The first segment is the empty one before the path's first slash.
    Received {
        segments: Option<Vec<String>>,
        query: QueryValue,
    },
}
