//! Edits one part, at any depth, and leaves every other byte alone.

use super::error::EditError;
use super::respell::respell;
use super::rewrite;
use crate::document::{Choices, Level, LevelSource, MAX_DEPTH, PartAddress, Split, UrlPartKind};
use crate::text::Splice;

/// What to do. All text is given decoded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum UrlEdit<'a> {
    /// Sets the addressed part. An absent scheme, user, password, port, value or fragment is
    /// created with its delimiter.
    Set(&'a str),
    /// Removes the addressed part with its delimiter. A key takes its value along, and a user
    /// the password.
    Remove,
    /// Adds a pair to the level inside the addressed part; with no address, to the top level.
    AppendPair {
        /// The key.
        key: &'a str,
        /// The value, or `None` for a key with no `=`.
        value: Option<&'a str>,
    },
    /// Adds a segment to the level inside the addressed part; with no address, to the top level.
    /// After a trailing slash it fills the empty last segment.
    AppendSegment(&'a str),
}

/// Works out the smallest splice of `text` that makes an edit. Each address but the last descends
/// into a nested level; for the appending edits, all do.
///
/// # Errors
///
/// See [`EditError`]. Keys, values, fragments and user names take any text.
///
/// ```
/// use percentlens::url::{PartAddress, UrlEdit, UrlPartKind, edit_url};
///
/// let text = "/login?next=%2fs%3fq%3dtea&raw=%ff";
/// let value = PartAddress::new(UrlPartKind::Value, 0);
/// let splice = edit_url(text, &[value, value], UrlEdit::Set("tea & cake")).unwrap();
/// assert_eq!(splice.apply(text), "/login?next=%2fs%3fq%3dtea%2520%2526%2520cake&raw=%ff");
/// ```
pub fn edit_url(text: &str, address: &[PartAddress], edit: UrlEdit) -> Result<Splice, EditError> {
    edit_level(&Level::with_choices(text, Choices::UTF_8), address, edit)
}

pub(crate) fn edit_level(
    level: &Level,
    address: &[PartAddress],
    edit: UrlEdit,
) -> Result<Splice, EditError> {
    let new = if matches!(edit, UrlEdit::AppendSegment(_)) {
        UrlPartKind::Segment
    } else {
        UrlPartKind::Value
    };
    let part = address.first().copied().unwrap_or(PartAddress::new(new, usize::MAX));
    let split = &Split { charset: level.charset_for_writing(part), ..**level };
    match (address, edit) {
        (&[part], UrlEdit::Set(text)) => rewrite::set(split, part, text),
        (&[part], UrlEdit::Remove) => rewrite::remove(split, part),
        ([], UrlEdit::AppendPair { key, value }) => rewrite::append_pair(split, key, value),
        ([], UrlEdit::AppendSegment(text)) => rewrite::append_segment(split, text),
        ([outer, rest @ ..], _) if level.depth < MAX_DEPTH => {
            let node = level.node(*outer).ok_or(EditError::NoSuchPart)?;
            // The change is written back in one charset, so the part is read in that one.
            let decoded = split.decode(outer.kind, node.raw);
            let inner = node.inner_as(&decoded).ok_or(EditError::NoSuchPart)?;
            let change = edit_level(&inner, rest, edit)?;
            match inner.source {
                LevelSource::Raw => Ok(change.shifted(node.span.start)),
                _ => respell(split, outer.kind, node.span, &decoded, &change),
            }
        }
        _ => Err(EditError::NoSuchPart),
    }
}
