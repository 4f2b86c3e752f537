//! Edits one entry: escaped for its place, in its charset, and quoted for what carries it.

use super::error::EditError;
use super::level::{UrlEdit, edit_level};
use crate::document::field::{Field, Syntax};
use crate::document::read::Document;
use crate::document::url::part::{PartAddress, UrlPartKind};
use crate::document::url::split::{Split, split};
use crate::outline::entry::{Locator, OutlineOptions};
use crate::text::splice::Splice;

/// Works out the splice of `text` that makes an edit at an entry's place.
pub fn edit_entry(
    text: &str,
    options: &OutlineOptions,
    locator: &Locator,
    edit: UrlEdit,
) -> Result<Splice, EditError> {
    let document = Document::read(text);
    let fields: Vec<Field> = document.fields().collect();
    let field = fields.get(locator.field).ok_or(EditError::NoSuchPart)?;
    let change = edit_field(field, options, locator, edit)?;
    let wanted = change.apply(field.text());
    let splice = field.rewrite(change);

    // A line break in a header, or an `=` in curl's bare content, cannot be written at all.
    let edited = splice.apply(text);
    let again: Vec<Field> = Document::read(&edited).fields().collect();
    let is_as_meant = |(index, (old, new)): (usize, (&Field, &Field))| {
        old.name == new.name
            && new.text() == if index == locator.field { &wanted } else { old.text() }
    };
    let is_kept =
        again.len() == fields.len() && fields.iter().zip(&again).enumerate().all(is_as_meant);
    (document.only_field().is_some() || is_kept)
        .then_some(splice)
        .ok_or(EditError::ChangesStructure)
}

fn edit_field(
    field: &Field,
    options: &OutlineOptions,
    locator: &Locator,
    edit: UrlEdit,
) -> Result<Splice, EditError> {
    let charset_of = |level: &Split, depth: usize| {
        let of_header = field.charset.filter(|_| depth == 0);
        let new = if matches!(edit, UrlEdit::AppendSegment(_)) {
            UrlPartKind::Segment
        } else {
            UrlPartKind::Value
        };
        let part = locator.address.get(depth).copied().unwrap_or(PartAddress::new(new, usize::MAX));
        let outer = Locator { field: locator.field, address: locator.address[..depth].to_vec() };
        options.charsets(level, of_header).for_writing(part, options.chosen(&outer, part))
    };
    match (field.split(), field.syntax, edit) {
        (Some(level), ..) => edit_level(level, &locator.address, edit, 0, &charset_of),
        (_, Syntax::Literal, UrlEdit::Set(value)) if locator.address.is_empty() => {
            Ok(Splice::between(field.text(), value))
        }
        (_, Syntax::Literal, _) => {
            edit_level(split(field.text()), &locator.address, edit, 0, &charset_of)
        }
        _ => Err(EditError::NoSuchPart),
    }
}
