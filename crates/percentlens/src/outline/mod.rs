//! The answer for a pasted URL, curl command, HTTP request or header: each part decoded by the rule
//! and the charset of its own place, with the URLs inside it unfolded.

pub(crate) mod entry;
mod levels;

pub use crate::document::field::{Obstacle, ObstacleCode};
pub use crate::guess::level::EntryCharset;
use entry::Locator;
pub use entry::{Entry, EntryRole, Outline, OutlineKind, OutlineOptions};

use std::ops::Range;

use crate::document::field::{Field, Group, Syntax};
use crate::document::json;
use crate::document::nested::{assignments, has_structure, split_nested};
use crate::document::read::{Carrier, Document};
use crate::document::url::part::{PartAddress, UrlPartKind};
use crate::document::url::reading::UrlReading;
use crate::document::url::split::split;
use crate::outline::levels::additions;
use crate::text::hex::contains_escape;
use levels::{Listed, Lister};

/// Outlines a text. Nothing is refused.
///
/// ```
/// use percentlens::outline::outline;
///
/// let entries = outline("https://a.example/c++?q=red+shoes&next=%2Fs%3Fshop%3D%258B%259E%2593s").entries;
/// assert_eq!(entries[0].value, "https://a.example/c++");
/// assert_eq!(entries[1].value, "red shoes");
/// assert_eq!(entries[2].children[1].value, "京都");
/// ```
pub fn outline(text: &str) -> Outline {
    outline_with(text, &OutlineOptions::default())
}

/// Like [`outline`], with options.
pub fn outline_with(text: &str, options: &OutlineOptions) -> Outline {
    let document = Document::read(text);
    let (kind, is_structured) = classify(&document);
    let mut lister = Lister::new(options);
    let Listed { entries, total } = match document.only_field() {
        Some(field) => list_field(&mut lister, field, 0, options.window()),
        None => list_groups(&mut lister, &document, options),
    };
    let additions = document.only_field().map_or(Vec::new(), |field| additions_to(field, 0));
    Outline { kind, entries, total, is_structured, obstacle: document.obstacle, additions }
}

/// In a request, the window is one of each group's rows. In a list, it is one of the groups.
fn list_groups(lister: &mut Lister, document: &Document, options: &OutlineOptions) -> Listed {
    let (first_page, window) = (0..options.count, options.window());
    let (groups, rows) = if document.carrier == Carrier::List {
        (window, first_page)
    } else {
        (0..usize::MAX, window)
    };
    let (mut entries, mut total) = (Vec::<Entry>::new(), 0);
    let (mut last_group, mut group_count, mut single_rows) = (None, 0, 0);
    for (index, field) in document.fields().enumerate() {
        if last_group.replace(field.group) != Some(field.group) || field.syntax == Syntax::Url {
            entries.extend(groups.contains(&group_count).then(|| group_entry(&field, index)));
            (group_count, single_rows) = (group_count + 1, 0);
        }
        let has_rows = matches!(field.syntax, Syntax::Url | Syntax::Form);
        if let Some(group) = entries.last_mut().filter(|_| groups.contains(&(group_count - 1)))
            && (has_rows || rows.contains(&single_rows))
        {
            let listed = list_field(lister, &field, index, rows.clone());
            group.children.extend(listed.entries);
            total = total.max(listed.total);
        }
        single_rows += usize::from(!has_rows);
        total = total.max(single_rows);
    }
    Listed { entries, total: if document.carrier == Carrier::List { group_count } else { total } }
}

/// Whether [`outline`] would find structure, without its cost.
pub(crate) fn is_structured(document: &Document) -> bool {
    classify(document).1
}

fn classify(document: &Document) -> (OutlineKind, bool) {
    let has_query = |field: Field| field.split().is_some_and(|url| url.query.is_some());
    let level = match (document.carrier, document.only_field().and_then(Field::split)) {
        (_, Some(level)) => level,
        (Carrier::Command, _) => return (OutlineKind::Curl, true),
        (Carrier::Script, _) => return (OutlineKind::Script, true),
        (Carrier::Message, _) => return (OutlineKind::Http, true),
        (Carrier::Line, _) => return (OutlineKind::Line, document.fields().any(has_query)),
        (Carrier::List, _) => return (OutlineKind::List, false),
        _ => return (OutlineKind::Header, true),
    };
    let text = level.slice(level.trimmed);
    let (kind, is_structured) = match level.reading {
        UrlReading::Absolute | UrlReading::SchemeRelative | UrlReading::Host => {
            (OutlineKind::Url, has_structure(&level))
        }
        UrlReading::Path => (OutlineKind::Path, has_structure(&level) && level.query.is_some()),
        UrlReading::Query => (
            OutlineKind::Query,
            has_structure(&level)
                || assignments(&level) > 0 && text.contains('+') && !text.contains(' '),
        ),
        // A URL that was encoded whole, as it is when copied out of a parameter.
        _ => (
            OutlineKind::Text,
            contains_escape(text)
                && split_nested(&level.decode(UrlPartKind::Text, text))
                    .is_some_and(|inner| inner.query.is_some()),
        ),
    };
    (kind, is_structured && !text.contains('\n') && document.obstacle.is_none())
}

fn group_entry(field: &Field, index: usize) -> Entry {
    let (role, name) = match field.group {
        Group::Url => (EntryRole::Url, None),
        Group::Cookies => (EntryRole::Cookies, None),
        Group::Body => (EntryRole::Body, None),
        Group::Header(name) => (EntryRole::Header, Some(name.to_owned())),
    };
    let is_url = field.syntax == Syntax::Url;
    let locator = (is_url || field.syntax == Syntax::Form).then(|| Locator::of_field(index));
    let holds = field.split().filter(|_| locator.is_some()).map(|level| level.reading);
    let additions = additions_to(field, index);
    Entry {
        name,
        holds,
        additions,
        ..Entry::new(role, if is_url { field.text() } else { "" }, locator)
    }
}

fn additions_to(field: &Field, index: usize) -> Vec<Locator> {
    let level = field.split().filter(|level| {
        level.reading != UrlReading::Text || level.text.is_empty() && !level.is_header_value
    });
    let kinds = [UrlPartKind::Value, UrlPartKind::Fragment];
    level.map_or(Vec::new(), |level| additions(&level, Some(&Locator::of_field(index)), &kinds))
}

fn list_field(lister: &mut Lister, field: &Field, index: usize, window: Range<usize>) -> Listed {
    let locator = Locator::of_field(index);
    let text = field.text();
    let mut entry = match (field.split(), field.syntax) {
        (Some(level), Syntax::Value | Syntax::FileName) => {
            let empty = || {
                Entry::new(
                    EntryRole::Text,
                    "",
                    Some(locator.then(PartAddress::new(UrlPartKind::Text, 0))),
                )
            };
            let entry = lister
                .level(&level, field.charset, Some(&locator), 0, window)
                .entries
                .pop()
                .unwrap_or_else(empty);
            Entry { role: if field.name.is_some() { EntryRole::Pair } else { entry.role }, ..entry }
        }
        (Some(level), _) => return lister.level(&level, field.charset, Some(&locator), 0, window),
        (_, Syntax::Literal | Syntax::BarePart) => {
            let mut entry = Entry::new(EntryRole::Literal, text, Some(locator));
            lister.open(&mut entry, text, Some(split(text)).filter(has_structure), 1);
            entry
        }
        (_, Syntax::File) => Entry::new(EntryRole::File, text, None),
        _ => opaque_entry(text, locator, window.len()),
    };
    entry.name.clone_from(&field.name);
    (entry.can_rename, entry.can_remove) = (
        field.name_place.is_some() && entry.locator.is_some(),
        field.extent.is_some() && entry.locator.is_some(),
    );
    Listed { entries: vec![entry], total: 0 }
}

/// The first `count` values of JSON are its children, named as `user.tags[0]`.
fn opaque_entry(body: &str, locator: Locator, count: usize) -> Entry {
    let (mut children, mut total) = (Vec::new(), 0);
    json::for_each_leaf(&json::tokens(body).unwrap_or_default(), &mut |path, token| {
        let step = |key: &json::Key| match key {
            json::Key::Name(name) => format!(".{name}"),
            json::Key::Index(index) => format!("[{index}]"),
        };
        if total < count {
            let name: String = path.iter().map(step).collect();
            let entry = Entry::new(
                EntryRole::Literal,
                &json::text_of(token),
                Some(locator.then(PartAddress::new(UrlPartKind::Value, total))),
            );
            children.push(Entry {
                name: Some(name.strip_prefix('.').unwrap_or(&name).to_owned()),
                ..entry
            });
        }
        total += 1;
    });
    Entry {
        indented: json::indent(body),
        omitted: total - children.len(),
        children,
        ..Entry::new(EntryRole::Opaque, body, Some(locator))
    }
}
