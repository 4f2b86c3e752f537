//! Escapes that were escaped again. Each part of a URL is judged alone, and a URL inside a URL is
//! entitled to one more layer.

mod layered;

use super::prelude::*;
use crate::scan::{holds, strip_prefix};
use crate::url::is_url_or_query;
use crate::{Mode, decode};
use layered::{Layered, escapes};

const MOST_LAYERS: usize = 8;
const LONGEST_INPUT_WITH_LAYERS: usize = 100_000;

pub(super) fn scan(context: &Context, report: &mut Report) {
    if !context.input.contains("%25") {
        return;
    }
    let (mut depth, mut surplus) = (0, 0);
    for_each_fault(context, &mut |fault| {
        if fault.escape.depth > 1 {
            report.flag(fault.severity, fault.escape.written);
        }
        report.replace(fault.escape.written, &fault.escape.without(fault.surplus));
        (depth, surplus) = (depth.max(fault.escape.depth), surplus.max(fault.surplus));
    });
    if !report.is_empty() {
        report.describe(&|| Evidence::Layers { depth, layers: layers(context, surplus) });
    }
}

fn layers(context: &Context, surplus: usize) -> Vec<String> {
    // Past this length they are too long to show, and a lone surrogate would be lost in them.
    if context.input.len() > LONGEST_INPUT_WITH_LAYERS
        || context.text.lone_surrogates().next().is_some()
    {
        return Vec::new();
    }
    let mut layers = Vec::new();
    for removed in (1..surplus.min(MOST_LAYERS - 1)).chain([surplus]) {
        let mut layer = Report::new(context.input, FindingCode::DoubleEncoded, &[]);
        for_each_fault(context, &mut |fault| {
            layer.replace(fault.escape.written, &fault.escape.without(fault.surplus.min(removed)));
        });
        layers.extend(layer.take_fix());
    }
    layers.extend(layers.last().map(|fix| context.decode(fix)));
    layers
}

struct Fault<'a> {
    escape: Layered<'a>,
    /// How many layers too many it has.
    surplus: usize,
    severity: Severity,
}

fn for_each_fault<'a>(context: &Context<'a>, visit: &mut dyn FnMut(Fault<'a>)) {
    for part in context.input.split(['&', '#', ' ', '\t', '\r', '\n']) {
        // A value runs to the next `&`. Before it, each segment and the key stand alone.
        let (head, value) = part.split_once('=').unwrap_or((part, ""));
        for segment in head.split(['/', '?']).filter(|segment| segment.contains("%25")) {
            let is_alone = segment.len() == part.len() && stands_alone(context, part);
            judge(segment, if is_alone { Place::Alone } else { Place::Segment }, visit);
        }
        if value.contains("%25") {
            judge(value, Place::Value, visit);
        }
    }
}

fn stands_alone(context: &Context, part: &str) -> bool {
    !context.before(part).ends_with(['&', '#']) && !context.after(part).starts_with(['&', '#'])
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    /// The part is all there is: perhaps a value that was cut out of its URL.
    Alone,
    Segment,
    Value,
}

fn judge<'a>(part: &'a str, place: Place, visit: &mut dyn FnMut(Fault<'a>)) {
    if !is_convincing(part) {
        return;
    }
    let is_nested = holds_url(part, place);
    if is_nested && place == Place::Alone {
        // Correct, if it is such a value. Still, one decoding leaves escapes, which is worth a note.
        let deepest = escapes(part).map(|escape| escape.depth).max().unwrap_or(1);
        for escape in escapes(part).filter(|escape| deepest == 2 || escape.depth > 1) {
            let surplus = if deepest == 2 && escape.is_delimiter() { 1 } else { escape.depth - 1 };
            visit(Fault { escape, surplus, severity: Note });
        }
        return;
    }
    // A URL that holds a URL itself can be as deep as it likes.
    if is_nested && (holds(part, "%252F") || holds(part, "%253D")) {
        return;
    }
    // In a URL that was encoded too often, the slashes tell how often, and its own escapes stay.
    let slashes = escapes(part).find(|escape| escape.byte == b'/');
    let url_depth = slashes
        .map(|slash| slash.depth)
        .filter(|&depth| depth > 1 && place != Place::Alone && starts_url(part));
    for escape in escapes(part) {
        let surplus = match url_depth {
            _ if is_nested => escape.depth.saturating_sub(2),
            Some(url_depth) => escape.depth.min(url_depth) - 1,
            None => escape.depth - 1,
        };
        if surplus > 0 {
            visit(Fault { escape, surplus, severity: Warning });
        }
    }
}

/// Whether `part` reads better with a layer off. If its `%25` mostly start no escape, they are
/// percent signs, as in `LIKE '%20%'`, and the rest are chance.
fn is_convincing(part: &str) -> bool {
    let (mut doubled, mut signs) = (0, 0);
    for escape in escapes(part) {
        doubled += usize::from(escape.depth > 1);
        signs += usize::from(escape.depth == 1 && escape.byte == b'%');
    }
    // The zone of an IPv6 host follows `%25`, and may be a number.
    let has_zone = part.starts_with('[') && part.contains(':');
    doubled > signs && !has_zone
}

/// Whether `part`, decoded once, is or holds a URL or a query.
fn holds_url(part: &str, place: Place) -> bool {
    let decoded = decode(part, Mode::Component).text;
    // A second encoding would have doubled the `?` too, unless the first was of a whole URL.
    decoded.contains("://")
        || holds(part, "%3F")
        || (place == Place::Value || decoded.contains('=')) && is_url_or_query(&decoded)
}

fn starts_url(part: &str) -> bool {
    let after_scheme = part.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    let first = escapes(after_scheme).next().filter(|_| after_scheme.starts_with('%'));
    first.is_some_and(|first| first.byte == b':' || first.byte == b'/' && after_scheme == part)
        || strip_prefix(after_scheme, ":%25").is_some()
}
