//! Edits one entry: escaped for its place, in its charset, and quoted for what carries it.

use super::error::EditError;
use super::level::{UrlEdit, edit_level};
use crate::document::field::{Field, Syntax};
use crate::document::read::Document;
use crate::document::url::part::{PartAddress, UrlPartKind};
use crate::document::url::split::{Split, split};
use crate::outline::entry::{Locator, OutlineOptions};
use crate::text::splice::Splice;

/// Works out the splice of `text` that gives an entry a value, or with `None` removes it. A part
/// that the text lacks is added.
pub fn edit_entry(
    text: &str,
    options: &OutlineOptions,
    locator: &Locator,
    value: Option<&str>,
) -> Result<Splice, EditError> {
    let document = Document::read(text);
    let fields: Vec<Field> = document.fields().collect();
    let field = fields.get(locator.field).ok_or(EditError::NoSuchPart)?;
    let change = change_field(field, options, locator, value)?;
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

fn change_field(
    field: &Field,
    options: &OutlineOptions,
    locator: &Locator,
    value: Option<&str>,
) -> Result<Splice, EditError> {
    let edit = |locator: &Locator, edit| edit_field(field, options, locator, edit);
    let Some((&last, outer)) = locator.address.split_last() else {
        return edit(locator, value.map_or(UrlEdit::Remove, UrlEdit::Set));
    };
    let level = Locator { field: locator.field, address: outer.to_vec() };
    let Some(value) = value else {
        // A name takes its value along.
        let kind = if last.kind == UrlPartKind::Value { UrlPartKind::Key } else { last.kind };
        return edit(&level.then(PartAddress { kind, ..last }), UrlEdit::Remove);
    };
    edit(locator, UrlEdit::Set(value)).or_else(|error| match (error, last.kind) {
        (EditError::NoSuchPart, UrlPartKind::Key) => {
            edit(&level, UrlEdit::AppendPair { key: value, value: Some("") })
        }
        (EditError::NoSuchPart, UrlPartKind::Value) => {
            edit(&level, UrlEdit::AppendPair { key: "", value: Some(value) })
        }
        (EditError::NoSuchPart, UrlPartKind::Segment) => {
            edit(&level, UrlEdit::AppendSegment(value))
        }
        _ => Err(error),
    })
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
