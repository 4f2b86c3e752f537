//! The answer for a pasted URL, curl command, HTTP request or header: each part decoded by the rule
//! and the charset of its own place, with the URLs inside it unfolded.

pub(crate) mod entry;
mod levels;

pub use crate::document::field::{Obstacle, ObstacleCode};
pub use crate::guess::level::EntryCharset;
pub use entry::{Entry, EntryRole, Locator, Outline, OutlineKind, OutlineOptions};

use crate::diagnose::diagnose_with;
use crate::diagnose::fields::findings_in;
use crate::diagnose::finding::Finding;
use crate::diagnose::options::DiagnoseOptions;
use crate::diagnose::subject::Subject;
use crate::document::field::{Field, Group, Syntax};
use crate::document::json;
use crate::document::nested::{assignments, has_structure, split_nested};
use crate::document::read::{Carrier, Request};
use crate::document::url::part::{PartAddress, UrlPartKind};
use crate::document::url::reading::UrlReading;
use crate::document::url::split::{Split, split};
use crate::parse::pairs::QueryPair;
use crate::text::hex::contains_escape;
use crate::text::input::Text;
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
    let request = Request::read(text);
    let (kind, is_structured) = classify(&request);
    let mut lister = Lister::new(options);
    let (mut entries, mut total) = (Vec::<Entry>::new(), 0);
    let mut last_group = None;
    for (index, field) in request.fields.iter().enumerate().take(OutlineOptions::default().count) {
        let listed = list_field(&mut lister, field, index);
        total = total.max(listed.total);
        if matches!(request.carrier, Carrier::None | Carrier::Wrapped) {
            entries = listed.entries;
            break;
        }
        if last_group.replace(&field.group) != Some(&field.group) || field.syntax == Syntax::Url {
            entries.push(group_entry(field, index));
        }
        if let Some(group) = entries.last_mut() {
            group.children.extend(listed.entries);
        }
    }
    Outline { kind, entries, total, is_structured, obstacle: request.obstacle }
}

/// Whether [`outline`] would find structure, without its cost.
pub(crate) fn is_structured(request: &Request) -> bool {
    classify(request).1
}

fn classify(request: &Request) -> (OutlineKind, bool) {
    let level = match (request.carrier, request.fields.first().and_then(Field::split)) {
        (Carrier::Curl, _) => return (OutlineKind::Curl, true),
        (Carrier::Http, _) => return (OutlineKind::Http, true),
        (Carrier::Header, _) | (_, None) => return (OutlineKind::Header, true),
        (_, Some(level)) => level,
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
    (kind, is_structured && !text.contains('\n') && request.obstacle.is_none())
}

fn group_entry(field: &Field, index: usize) -> Entry {
    let (role, name) = match field.group {
        Group::Url => (EntryRole::Url, None),
        Group::Cookies => (EntryRole::Cookies, None),
        Group::Body => (EntryRole::Body, None),
        Group::Header(name) => (EntryRole::Header, Some(name.to_owned())),
    };
    let is_url = field.syntax == Syntax::Url;
    let locator = (is_url || field.syntax == Syntax::Form)
        .then(|| Locator { field: index, address: Vec::new() });
    let holds = field.split().filter(|_| locator.is_some()).map(|level| level.reading);
    Entry { name, holds, ..Entry::new(role, if is_url { field.text() } else { "" }, locator) }
}

fn list_field(lister: &mut Lister, field: &Field, index: usize) -> Listed {
    let locator = Locator { field: index, address: Vec::new() };
    let text = field.text();
    let mut entry = match (field.split(), field.syntax) {
        (Some(level), Syntax::Value) => {
            let empty = || {
                Entry::new(
                    EntryRole::Text,
                    "",
                    Some(locator.then(PartAddress::new(UrlPartKind::Text, 0))),
                )
            };
            let entry = lister
                .level(&level, field.charset, Some(&locator), 0)
                .entries
                .pop()
                .unwrap_or_else(empty);
            Entry { role: if field.name.is_some() { EntryRole::Pair } else { entry.role }, ..entry }
        }
        (Some(level), _) => return lister.level(&level, None, Some(&locator), 0),
        (_, Syntax::Literal) => {
            let mut entry = Entry::new(EntryRole::Literal, text, Some(locator));
            lister.open(&mut entry, text, Some(split(text)).filter(has_structure), 1);
            entry
        }
        (_, Syntax::File) => Entry::new(EntryRole::File, text, None),
        _ => Entry { indented: json::indent(text), ..Entry::new(EntryRole::Opaque, text, None) },
    };
    entry.name.clone_from(&field.name);
    Listed { entries: vec![entry], total: 0 }
}

/// The findings of an encoded text. In a command or a message, only what is encoded is looked at.
/// Unstable: it is for the page.
#[doc(hidden)]
pub fn findings(text: &Text, options: &DiagnoseOptions) -> Vec<Finding> {
    let request = Request::read(text.as_str());
    match request.carrier {
        Carrier::Curl | Carrier::Http => findings_in(text, &request.fields, options),
        _ => diagnose_with(text, Subject::Encoded, options),
    }
}

/// Every top-level parameter, as the outline reads it. Unstable: it is for the page.
#[doc(hidden)]
pub fn parameters(text: &str, options: &OutlineOptions) -> Vec<QueryPair> {
    let mut pairs = Vec::new();
    for (index, field) in Request::read(text)
        .fields
        .iter()
        .enumerate()
        .filter(|(_, field)| matches!(field.group, Group::Url | Group::Body))
    {
        match (field.split(), &field.name) {
            (Some(level), _) => push_pairs(
                &level,
                options,
                &Locator { field: index, address: Vec::new() },
                &mut pairs,
            ),
            (None, Some(name)) => {
                pairs.push(QueryPair { key: name.clone(), value: Some(field.text().to_owned()) })
            }
            _ => {}
        }
    }
    pairs
}

fn push_pairs(
    level: &Split,
    options: &OutlineOptions,
    locator: &Locator,
    pairs: &mut Vec<QueryPair>,
) {
    let charsets = options.charsets(level, None);
    for (index, pair) in level.pairs().enumerate() {
        let chosen = options.chosen(locator, PartAddress::new(UrlPartKind::Value, index));
        let decode = |span| charsets.decode(UrlPartKind::Value, span, chosen).text;
        pairs.push(QueryPair { key: decode(pair.key), value: pair.value.map(decode) });
    }
}
