//! Two texts part by part, with the cause of each difference. Unstable: it is for the page.

mod inner;
mod look_alike;
mod marks;
mod parts;
mod why;

pub use inner::InnerUrl;
pub use parts::Label;
pub use why::Why;

use crate::document::nested::unfold;
use crate::document::url::part::UrlPartKind;
use crate::document::url::split::{Split, split};
use parts::{Match, matched};

const MOST_ROWS: usize = 100;
const MOST_DEPTH: usize = 4;
/// A longer value is not unfolded.
const LONGEST_NESTED: usize = 1 << 16;

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Differences {
    /// The first 100.
    pub rows: Vec<Difference>,
    pub count: usize,
    /// The first 100 parts that are the same, each with the start of its text.
    pub same: Vec<(Vec<Label>, String)>,
    pub same_count: usize,
    pub inner: Option<InnerUrl>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Difference {
    /// The parts that hold it, and then itself.
    pub labels: Vec<Label>,
    /// Each stretch as typed, and whether it differs. `None` for a side that lacks the part.
    pub sides: Vec<Option<Vec<(String, bool)>>>,
    pub why: Why,
}

pub fn differences(first: &str, second: &str) -> Differences {
    let urls = [split(first), split(second)];
    let mut all = Differences {
        rows: Vec::new(),
        count: 0,
        same: Vec::new(),
        same_count: 0,
        inner: inner::find(&urls),
    };
    if first != second {
        all.add_level(&urls, &[]);
    }
    all
}

impl Differences {
    fn add_level(&mut self, urls: &[Split; 2], outer: &[Label]) {
        let before = self.count;
        for part in matched(urls) {
            self.add_part(urls, outer, part);
        }
        // Only delimiters differ, or what surrounds the parts.
        if self.count == before {
            let whole = Match::new(Label::of(UrlPartKind::Text), urls.map(|url| Some(url.text)));
            self.add_part(urls, outer, whole);
        }
    }

    fn add_part(
        &mut self,
        urls: &[Split; 2],
        outer: &[Label],
        Match { label, raws, is_reordered }: Match,
    ) {
        let kind = label.kind;
        let labels = || [outer, std::slice::from_ref(&label)].concat();
        if raws[0] == raws[1] {
            self.same_count += 1;
            if self.same.len() < MOST_ROWS {
                self.same.push((labels(), marks::start_of(raws[0].unwrap_or_default())));
            }
            return;
        }
        if self.rows.len() == MOST_ROWS {
            self.count += 1;
            return;
        }
        let why = if is_reordered { Why::Order } else { why::why(urls, kind, raws) };
        if let [Some(first), Some(second)] = raws
            && matches!(kind, UrlPartKind::Value | UrlPartKind::Fragment)
            && !why.is_of_the_whole()
            && outer.len() < MOST_DEPTH
            && first.len().max(second.len()) <= LONGEST_NESTED
        {
            let decoded = [urls[0].decode(kind, first), urls[1].decode(kind, second)];
            if let (Some((_, one)), Some((_, other))) =
                (unfold(kind, first, &decoded[0]), unfold(kind, second, &decoded[1]))
                && one.text != other.text
            {
                return self.add_level(&[one, other], &labels());
            }
        }
        self.count += 1;
        self.rows.push(Difference { labels: labels(), sides: marks::marked(raws).into(), why });
    }
}
