use crate::document::field::{Field, Group};
use crate::document::read::Document;
use crate::document::url::part::{PartAddress, UrlPartKind};
use crate::outline::entry::{Locator, OutlineOptions};
use crate::parse::pairs::QueryPair;

/// Every top-level parameter, as the outline reads it.
pub fn parameters(text: &str, options: &OutlineOptions) -> Vec<QueryPair> {
    let mut pairs = Vec::new();
    let is_sent = |(_, field): &(usize, Field)| matches!(field.group, Group::Url | Group::Body);
    for (index, field) in Document::read(text).fields().enumerate().filter(is_sent) {
        let Some(level) = field.split() else {
            let value = Some(field.text().to_owned());
            pairs.extend(field.name.clone().map(|key| QueryPair { key, value }));
            continue;
        };
        let charsets = options.charsets(&level, field.charset);
        for (number, pair) in level.pairs().enumerate() {
            let chosen = options
                .chosen(&Locator::of_field(index), PartAddress::new(UrlPartKind::Value, number));
            let decode = |span| charsets.decode(UrlPartKind::Value, span, chosen).text;
            pairs.push(QueryPair { key: decode(pair.key), value: pair.value.map(decode) });
        }
    }
    pairs
}
