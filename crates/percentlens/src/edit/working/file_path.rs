//! An absolute file path as a `file:` URL ([RFC 8089](https://www.rfc-editor.org/rfc/rfc8089#appendix-E)).

use crate::codec::escaper::Escaper;
use crate::codec::sets::ByteSet;
use crate::document::nested::assignments;
use crate::document::url::host;
use crate::document::url::split::split;

/// Where the files of Linux and macOS are. A web path looks the same but for these.
const ROOTS: &str = "home Users root tmp var etc usr opt mnt Volumes Applications Library System";
/// A name has no escapes and no delimiters.
const IN_NAME: ByteSet = ByteSet::PATH.with(b"%\\|[]");

/// `is_reversed` takes a path that starts with `/` for what it does not look like.
pub(super) fn to_file_url(text: &str, is_reversed: bool, lower_hex: bool) -> Option<String> {
    // Windows writes `\\?\` before a long path.
    let share = text.strip_prefix(r"\\?\UNC\");
    let text = text.strip_prefix(r"\\?\").unwrap_or(text);
    let (server, path) = match (share.or(text.strip_prefix(r"\\")), text.as_bytes()) {
        (Some(share), _) => {
            let (server, path) = share.split_once(['\\', '/']).unwrap_or((share, ""));
            (host::to_ascii(server).filter(|server| !server.is_empty())?, path.replace('\\', "/"))
        }
        (_, [drive, b':', b'\\' | b'/', rest @ ..])
            if drive.is_ascii_alphabetic() && !rest.starts_with(b"/") =>
        {
            (String::new(), text.replace('\\', "/"))
        }
        _ => (
            String::new(),
            text.strip_prefix('/')
                .filter(|rest| !rest.starts_with('/') && is_posix_path(text) != is_reversed)?
                .to_owned(),
        ),
    };
    Some(
        [
            "file://",
            &server,
            "/",
            &Escaper { lower_hex, ..Escaper::new(IN_NAME) }.escape(path.as_bytes()),
        ]
        .concat(),
    )
}

fn is_posix_path(text: &str) -> bool {
    let root = text[1..].split_once('/').map(|(root, _)| root);
    ROOTS.split(' ').any(|known| root == Some(known)) && assignments(&split(text)) == 0
}
