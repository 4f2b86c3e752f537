//! An inner URL with a query of its own, whose `&` ends the value that holds it.

use super::prelude::*;
use crate::codec::decode::decode;
use crate::codec::mode::Mode;
use crate::codec::sets::ByteSet;
use crate::diagnose::report::{MOST_ITEMS, excerpt};
use crate::document::nested::split_nested;
use crate::document::url::split::{Pair, Split};
use crate::text::scan::holds;

pub(super) fn scan(context: &Context, url: &Split, report: &mut Report) {
    let mut pairs = url.pairs();
    let Some(Pair { key, value: Some(value) }) = pairs.find(|&pair| holds_open_url(url, pair))
    else {
        return;
    };
    let (Some(query), Some(first)) = (url.query, pairs.next()) else { return };
    let place = &url.text[value.start..query.end];
    report.flag(Warning, place);
    report.describe(&|| {
        let leaked = url.pairs().filter(|pair| pair.key.start >= first.key.start);
        Evidence::Parameters {
            name: excerpt(url.slice(key)),
            leaked: leaked.take(MOST_ITEMS).map(|pair| excerpt(url.slice(pair.key))).collect(),
        }
    });
    // Where some delimiters are escaped already, escaping their `%` would add a layer.
    let is_raw = !holds(url.slice(value).split('?').next().unwrap_or_default(), "%2F")
        && !holds(place, "%3A/");
    let set = if is_raw { ByteSet::COMPONENT } else { ByteSet::COMPONENT.without(b"%") };
    report.try_replace(place, context.spell(place, set));
}

/// Whether the value is a URL whose query nobody escaped. With a `%26` in it, somebody did.
fn holds_open_url(url: &Split, pair: Pair) -> bool {
    let value = pair.value.map_or("", |value| url.slice(value));
    let Some((address, query)) = value.split_once('?') else { return false };
    !query.is_empty()
        && !query.contains("%26")
        && address.contains(['/', '.', '%'])
        && !address.contains(['+', ' '])
        && split_nested(&decode(value, Mode::Component).text)
            .is_some_and(|inner| inner.path.is_some())
}
