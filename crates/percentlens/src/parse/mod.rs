//! A text as a list of parts, with the URLs inside them unfolded.

pub mod pairs;

use crate::codec::Mode;
use crate::document::tree::unfolding::Unfolding;
use crate::document::url::browser::{BrowserDifference, UrlRefusal};
use crate::document::url::host::{HostForms, host_forms};
use crate::document::{Choices, Level, LevelSource, Node, PartAddress, UrlReading, browser};
use crate::text::Span;

/// Which segments and pairs to list. Start from `ParseOptions::default()` and set what differs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(default))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct ParseOptions {
    /// The index of the top level's first listed segment and pair. Nested levels start at 0.
    pub first: usize,
    /// How many segments, and how many pairs, each level lists at most. The default is 10,000.
    pub count: usize,
}

impl Default for ParseOptions {
    fn default() -> Self {
        Self { first: 0, count: 10_000 }
    }
}

/// A text taken apart as it was typed, and what a browser makes of it.
#[apply(record)]
pub struct ParsedUrl {
    /// What `new URL(text).href` gives by the URL Standard, or `None` if that throws.
    pub href: Option<String>,
    /// Why there is no `href`.
    pub refusal: Option<UrlRefusal>,
    /// The `href` of what was probably meant: with `https://` before a host that has no scheme,
    /// or without the character behind [`UrlRefusal::LeadingCharacter`].
    pub assumed_href: Option<String>,
    /// Where `assumed_href`, or else `href`, differs from what was typed.
    pub differences: Vec<BrowserDifference>,
    /// The host in Unicode and in ASCII. `None` where [`host_forms`] gives none.
    pub host: Option<HostForms>,
    /// What is left of the input without the whitespace, controls and BOM around it.
    pub trimmed: Span,
    /// The top level.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub level: UrlLevel,
}

/// The parts of the input, or of a URL or query inside one of its parts.
#[apply(record)]
pub struct UrlLevel {
    /// The string that the spans of `parts` point into.
    pub source: LevelSource,
    /// How that string was read.
    pub reading: UrlReading,
    /// In the order of the text. Only delimiters, whitespace and the segments and pairs outside
    /// the window stand between them.
    pub parts: Vec<UrlPart>,
    /// How many segments there are, listed or not.
    pub segment_count: usize,
    /// How many pairs there are, listed or not.
    pub pair_count: usize,
}

/// One part of a URL.
#[apply(record)]
pub struct UrlPart {
    /// Its kind and index.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub address: PartAddress,
    /// Where `raw` stands in the string that its level's `source` names.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub span: Span,
    /// As typed, without delimiters.
    pub raw: String,
    /// Decoded once, as UTF-8.
    pub decoded: String,
    /// The rule that `decoded` follows.
    pub mode: Mode,
    /// Whether `raw` has a bad escape or bytes that are not UTF-8.
    pub has_problems: bool,
    /// The URL or query that this part holds.
    pub nested: Option<Box<UrlLevel>>,
    /// Whether it holds one that a limit on depth or size left folded.
    pub nesting_stopped: bool,
}

/// Takes apart a URL, a host, a path or a query. Nothing is refused, and nothing is changed.
///
/// ```
/// use percentlens::url::parse_url;
///
/// let url = parse_url("https://😀.example/a+b?next=%2Fs%3Fq%3Dc%2Bd");
/// assert_eq!(url.href.unwrap(), "https://xn--e28h.example/a+b?next=%2Fs%3Fq%3Dc%2Bd");
///
/// let decoded: Vec<_> = url.level.parts.iter().map(|part| &part.decoded).collect();
/// assert_eq!(decoded, ["https", "😀.example", "a+b", "next", "/s?q=c+d"]);
/// assert_eq!(url.level.parts[4].nested.as_ref().unwrap().parts[2].decoded, "c d");
/// ```
pub fn parse_url(text: &str) -> ParsedUrl {
    parse_url_with(text, &ParseOptions::default())
}

/// Like [`parse_url`], listing only a window of the segments and pairs.
pub fn parse_url_with(text: &str, options: &ParseOptions) -> ParsedUrl {
    let url = Level::with_choices(text, Choices::UTF_8);
    let sent = browser::href(text);
    let refusal = sent.as_ref().err().copied();
    let href = sent.ok();
    let assumed_href = browser::assumed_href(&url, refusal);
    let compared = href.as_ref().filter(|_| url.reading == UrlReading::Absolute);
    let compared = assumed_href.as_ref().or(compared);
    let differences = compared.map_or(Vec::new(), |sent| browser::differences(&url, sent));
    ParsedUrl {
        href,
        refusal,
        assumed_href,
        differences,
        host: url.host.and_then(|host| host_forms(url.slice(host))),
        trimmed: url.trimmed,
        level: list(&url, options.first, options.count, &mut Unfolding::default()),
    }
}

fn list(level: &Level, first: usize, count: usize, unfolding: &mut Unfolding) -> UrlLevel {
    let part = |node: Node| {
        unfolding.count_part(level.depth);
        let inner = node.inner();
        let admitted = inner.as_ref().filter(|inner| unfolding.admits(inner.text, inner.depth));
        UrlPart {
            address: node.address,
            span: node.span,
            raw: node.raw.to_owned(),
            decoded: node.decoded().to_owned(),
            mode: node.mode(),
            has_problems: node.has_problems(),
            nested: admitted.map(|inner| Box::new(list(inner, 0, count, unfolding))),
            nesting_stopped: inner.is_some() && admitted.is_none(),
        }
    };
    UrlLevel {
        source: level.source,
        reading: level.reading,
        parts: level.nodes_in(first..first.saturating_add(count)).map(part).collect(),
        segment_count: level.segments().count(),
        pair_count: level.pairs().count(),
    }
}
