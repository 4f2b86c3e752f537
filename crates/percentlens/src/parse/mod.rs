//! A text as a list of parts, with the URLs inside them unfolded.

pub mod pairs;

use crate::codec::mode::Mode;
use crate::document::nested::{LevelSource, Unfolding, unfold};
use crate::document::url::browser;
use crate::document::url::browser::{BrowserDifference, UrlRefusal};
use crate::document::url::host::{HostForms, host_forms};
use crate::document::url::part::{PartAddress, UrlPartKind, decode_part};
use crate::document::url::reading::UrlReading;
use crate::document::url::split::{Split, split};
use crate::text::span::Span;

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
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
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
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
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
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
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
    let split = split(text);
    let sent = browser::href(text);
    let refusal = sent.as_ref().err().copied();
    let href = sent.ok();
    let assumed_href = browser::assumed_href(&split, refusal);
    let compared = href.as_ref().filter(|_| split.reading == UrlReading::Absolute);
    let differences = match assumed_href.as_ref().or(compared) {
        Some(sent) => browser::differences(&split, sent),
        None => Vec::new(),
    };
    let mut lister = Lister { options, unfolding: Unfolding::default() };
    ParsedUrl {
        href,
        refusal,
        assumed_href,
        differences,
        host: split.host.and_then(|host| host_forms(split.slice(host))),
        trimmed: split.trimmed,
        level: lister.level(&split, LevelSource::Input, 0),
    }
}

struct Lister<'a> {
    options: &'a ParseOptions,
    unfolding: Unfolding,
}

impl Lister<'_> {
    fn level(&mut self, split: &Split, source: LevelSource, depth: usize) -> UrlLevel {
        let first = if depth == 0 { self.options.first } else { 0 };
        let window = first..first.saturating_add(self.options.count);
        let (mut parts, mut segment_count, mut pair_count) = (Vec::new(), 0, 0);
        for (address, span) in split.parts() {
            let total = match address.kind {
                UrlPartKind::Segment => Some(&mut segment_count),
                UrlPartKind::Key | UrlPartKind::Value => Some(&mut pair_count),
                _ => None,
            };
            if let Some(total) = total {
                *total = address.index + 1;
                if !window.contains(&address.index) {
                    continue;
                }
            }
            parts.push(self.part(split, address, span, depth));
        }
        UrlLevel { source, reading: split.reading, parts, segment_count, pair_count }
    }

    fn part(&mut self, split: &Split, address: PartAddress, span: Span, depth: usize) -> UrlPart {
        let (raw, mode) = (split.slice(span), split.mode_of(address.kind));
        let decoded = decode_part(raw, mode);
        self.unfolding.count_part(depth);
        let (mut nested, mut nesting_stopped) = (None, false);
        if let Some((source, inner)) = unfold(address.kind, raw, &decoded.text) {
            nesting_stopped = !self.unfolding.admits(inner.text, depth + 1);
            if !nesting_stopped {
                nested = Some(Box::new(self.level(&inner, source, depth + 1)));
            }
        }
        UrlPart {
            address,
            span,
            raw: raw.to_owned(),
            decoded: decoded.text,
            mode,
            has_problems: decoded.has_problems,
            nested,
            nesting_stopped,
        }
    }
}
