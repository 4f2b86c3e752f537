//! The cause of one part's difference, as it is true in that part.

use super::look_alike::shape;
use super::marks::differing;
use crate::codec::decode::decode;
use crate::codec::mode::Mode;
use crate::compare::causes::NearMatchCause;
use crate::compare::story::step::StoryStep;
use crate::compare::story::{Effort, search};
use crate::compare::verdict::{Verdict, compare};
use crate::document::url::host;
use crate::document::url::part::UrlPartKind;
use crate::document::url::split::Split;
use crate::text::change::{changed_encoded, widened};

/// Of a longer part, only the stretch that differs is looked at, if that is no longer.
const LONGEST: usize = 1 << 16;
const MOST_CHARACTERS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(tag = "kind", rename_all = "kebab-case")
)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum Why {
    /// One side lacks the part.
    Missing,
    /// It is the same to whoever reads the part, and other bytes to whoever signs it.
    Same,
    /// It looks the same. These are the first characters of each side that the other lacks.
    Unseen {
        characters: Vec<Vec<char>>,
        causes: Vec<NearMatchCause>,
    },
    Near {
        causes: Vec<NearMatchCause>,
    },
    Story {
        steps: Vec<StoryStep>,
    },
    /// It is another value.
    Other,
    /// The parameters that both have stand in another order.
    Order,
    /// The difference is too long to search.
    Unsearched,
}

impl Why {
    /// Whether it happened to the value as one text, so that its own parts would tell less.
    pub(super) fn is_of_the_whole(&self) -> bool {
        match self {
            Self::Near { causes } => causes.contains(&NearMatchCause::ExtraLayer),
            _ => matches!(self, Self::Same),
        }
    }
}

pub(super) fn why(urls: &[Split; 2], kind: UrlPartKind, raws: [Option<&str>; 2]) -> Why {
    let [Some(first), Some(second)] = raws else {
        let [first, second] =
            [0, 1].map(|side| in_place(&urls[side], kind, raws[side].unwrap_or_default()));
        let is_default = matches!(kind, UrlPartKind::Port | UrlPartKind::Path)
            && raws.iter().flatten().all(|raw| raw.len() < 8)
            && compare(&first, &second).verdict != Verdict::Different;
        return if is_default { Why::Same } else { Why::Missing };
    };
    let Some(raws) = searched([first, second]) else { return Why::Unsearched };
    let comparison = compare(in_place(&urls[0], kind, raws[0]), in_place(&urls[0], kind, raws[1]));
    let is_form = urls[0].mode_of(kind) == Mode::Form;
    let is_spelling = |cause: &NearMatchCause| {
        *cause == NearMatchCause::Escaping || is_form && *cause == NearMatchCause::PlusOrSpace
    };
    let mut causes = comparison.causes;
    if comparison.verdict != Verdict::Different
        || !causes.is_empty() && causes.iter().all(is_spelling)
    {
        return Why::Same;
    }
    // `%2B` against `%20` takes both steps to match, but neither text has a `+`.
    if causes.contains(&NearMatchCause::EscapedPlus) && !raws.iter().any(|raw| raw.contains('+')) {
        causes.retain(|&cause| cause != NearMatchCause::PlusOrSpace);
    }
    if let Some(characters) = unseen(kind, raws) {
        return Why::Unseen { characters, causes };
    }
    if !causes.is_empty() {
        return Why::Near { causes };
    }
    match search(raws[0], raws[1], Effort::ONE_PART).steps {
        Some(steps) => Why::Story { steps },
        None if kind == UrlPartKind::Fragment => {
            Why::Near { causes: vec![NearMatchCause::Fragment] }
        }
        None => Why::Other,
    }
}

fn searched(raws: [&str; 2]) -> Option<[&str; 2]> {
    let fit = |texts: [&str; 2]| texts.iter().all(|text| text.len() <= LONGEST);
    if fit(raws) {
        return Some(raws);
    }
    let spans = changed_encoded(raws[0], raws[1]);
    Some([0, 1].map(|side| &raws[side][widened(raws[side], spans[side], 64).range()]))
        .filter(|&it| fit(it))
}

/// The least URL in which `raw` is a part of this kind.
fn in_place(url: &Split, kind: UrlPartKind, raw: &str) -> String {
    let scheme = url.scheme.map_or("https", |_| url.scheme_name());
    let [before, after] = match kind {
        UrlPartKind::Scheme => return [raw, "://h/"].concat(),
        UrlPartKind::Text | UrlPartKind::Fragment => return raw.to_owned(),
        UrlPartKind::Path if url.host.is_none() && url.scheme.is_none() => return raw.to_owned(),
        UrlPartKind::Path if url.has_opaque_path() => [":", ""],
        UrlPartKind::User => ["://", "@h/"],
        UrlPartKind::Password => ["://u:", "@h/"],
        UrlPartKind::Host => ["://", "/"],
        UrlPartKind::Port => ["://h:", "/"],
        UrlPartKind::Key => ["://h/?", "=v"],
        UrlPartKind::Value => ["://h/?k=", "&z"],
        UrlPartKind::Query => ["://h/?", ""],
        _ => ["://h", ""],
    };
    [scheme, before, raw, after].concat()
}

fn unseen(kind: UrlPartKind, raws: [&str; 2]) -> Option<Vec<Vec<char>>> {
    let decoded = raws.map(|raw| decode(raw, Mode::Component).text);
    let texts =
        decoded.map(|text| if kind == UrlPartKind::Host { host::to_unicode(&text) } else { text });
    if texts[0] == texts[1] || shape(&texts[0]) != shape(&texts[1]) {
        return None;
    }
    // A `%` would make escapes of the decoded text.
    let texts = texts.map(|text| text.replace('%', " "));
    let spans = differing([&texts[0], &texts[1]]);
    let first = |side: usize| {
        spans[side]
            .iter()
            .flat_map(|span| texts[side][span.range()].chars())
            .take(MOST_CHARACTERS)
            .collect()
    };
    Some(vec![first(0), first(1)])
}
