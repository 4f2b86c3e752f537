//! Edits one entry: escaped for its place, in its charset, and quoted for what carries it.

use super::error::EditError;
use super::level::{UrlEdit, edit_level};
use crate::document::field::{Field, Syntax};
use crate::document::read::{Carrier, Request};
use crate::document::url::part::{PartAddress, UrlPartKind};
use crate::document::url::split::{Split, split};
use crate::outline::charsets::Charsets;
use crate::outline::entry::{OutlineOptions, Place};
use crate::text::splice::Splice;

/// Works out the splice of `text` that makes an edit at an entry's place. Unstable: it is for the page.
#[doc(hidden)]
pub fn edit_entry(
    text: &str,
    options: &OutlineOptions,
    place: &Place,
    edit: UrlEdit,
) -> Result<Splice, EditError> {
    let request = Request::read(text);
    let field = request.fields.get(place.field).ok_or(EditError::NoSuchPart)?;
    let change = edit_field(field, options, place, edit)?;
    let wanted = change.apply(field.text());
    let splice = field.word.rewrite(&change.shifted(field.span.start));

    // A line break in a header, or an `=` in curl's bare content, cannot be written at all.
    let edited = splice.apply(text);
    let again = Request::read(&edited);
    let is_as_meant = |(index, (old, new)): (usize, (&Field, &Field))| {
        old.name == new.name
            && new.text() == if index == place.field { &wanted } else { old.text() }
    };
    let is_whole = field.word.locate(field.span).range().len() == text.len();
    let is_kept = again.fields.len() == request.fields.len()
        && request.fields.iter().zip(&again.fields).enumerate().all(is_as_meant);
    (is_whole || is_kept || request.carrier == Carrier::Wrapped)
        .then_some(splice)
        .ok_or(EditError::ChangesStructure)
}

fn edit_field(
    field: &Field,
    options: &OutlineOptions,
    place: &Place,
    edit: UrlEdit,
) -> Result<Splice, EditError> {
    let charset_of = |level: &Split, depth: usize| {
        let of_header = match field.syntax {
            Syntax::Value(declared) if depth == 0 => declared,
            _ => None,
        };
        let new = if matches!(edit, UrlEdit::AppendSegment(_)) {
            UrlPartKind::Segment
        } else {
            UrlPartKind::Value
        };
        let part = place.address.get(depth).copied().unwrap_or(PartAddress::new(new, usize::MAX));
        let outer = Place { field: place.field, address: place.address[..depth].to_vec() };
        Charsets::of(level, options, of_header).for_writing(&outer, part)
    };
    match (field.split(), field.syntax, edit) {
        (Some(level), ..) => edit_level(level, &place.address, edit, 0, &charset_of),
        (_, Syntax::Literal, UrlEdit::Set(value)) if place.address.is_empty() => {
            Ok(Splice::between(field.text(), value))
        }
        (_, Syntax::Literal, _) => {
            edit_level(split(field.text()), &place.address, edit, 0, &charset_of)
        }
        _ => Err(EditError::NoSuchPart),
    }
}
