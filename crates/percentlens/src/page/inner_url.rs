//! A login URL holds the redirect URI that it is compared with.

use crate::document::{Level, Node, Unfolding};

/// A URL in one text that is more like the other text than the whole is.
#[apply(record)]
pub struct InnerUrl {
    /// 0 for the first text, and 1 for the second.
    pub side: usize,
    /// The parameter that holds it.
    pub name: String,
    pub url: String,
}

pub fn inner_url(texts: [&str; 2]) -> Option<InnerUrl> {
    let urls = texts.map(Level::of);
    let mut best = (likeness(&urls[0], &urls[1]), None);
    for side in [0, 1] {
        urls[side].walk(&mut Unfolding::default(), &mut |level| {
            for (name, value) in level.pair_nodes() {
                let Some(inner) = value.as_ref().and_then(Node::inner) else { continue };
                let score = likeness(&inner, &urls[1 - side]);
                if score > best.0 {
                    let (name, url) = (name.decoded().into(), inner.text.into());
                    best = (score, Some(InnerUrl { side, name, url }));
                }
            }
        });
    }
    best.1
}

/// A point each for the host and the path, which is where a redirect URI must match.
fn likeness(one: &Level, other: &Level) -> usize {
    let [first, second] = [one, other].map(|url| {
        let bare = |span| url.slice(span).trim_end_matches('/').trim_start_matches("www.");
        [url.host, url.path].map(|span| span.map_or("", bare))
    });
    first.iter().zip(second).filter(|(a, b)| !a.is_empty() && a.eq_ignore_ascii_case(b)).count()
}
