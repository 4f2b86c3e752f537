use super::inner_url::{InnerUrl, inner_url};
use super::journey::proxies_between;
use crate::compare::normalize::NormalizeStepKind;
use crate::compare::parts::{Fact, PartDifference, compare_parts};
use crate::compare::verdict::{Verdict, normal_forms};
use crate::document::UrlPartKind;
use crate::query::canonical::{canonical_query, signing_scheme};
use crate::servers::Server;
use crate::text::Text;

const MOST_ROWS: usize = 100;
/// Larger texts get only their parts and their verdict.
const LARGEST: usize = 100_000;

/// What Compare shows.
#[apply(record)]
pub struct PartByPart {
    pub verdict: Verdict,
    /// The first 100.
    pub parts: Vec<PartDifference>,
    /// How many parts have another value, and how many are only written another way.
    pub counts: (usize, usize),
    /// The first 100 parts that are the same, and how many there are.
    pub same: (Vec<(UrlPartKind, Option<String>)>, usize),
    /// For equivalent texts: the steps that lead from each to their common normal form, and that form.
    pub normal: Option<([Vec<NormalizeStepKind>; 2], String)>,
    pub inner: Option<InnerUrl>,
    /// The listed proxies that turn the first path into the second.
    pub proxies: Vec<Server>,
    /// The canonical query of each text, where one of them shows signs of a signature.
    pub canonical: [Option<String>; 2],
}

pub fn part_by_part(first: &Text, second: &Text) -> PartByPart {
    let (texts, mut same) = ([first.as_str(), second.as_str()], Vec::new());
    let mut parts = compare_parts(texts, &mut same);
    let small = Some(texts).filter(|texts| texts.iter().all(|text| text.len() <= LARGEST));
    // The normal form of Japanese is three times its size, and not needed once a value has changed.
    let is_settled = small.is_none() && parts.iter().any(|part| !part.same_value);
    let forms = (!is_settled).then(|| normal_forms(first, second));
    let verdict = forms.as_ref().map_or(Verdict::Different, |(verdict, _)| *verdict);
    // Whitespace around a URL changes no value, but "the same values" would hide it.
    let is_respelled = |it: &&PartDifference| {
        it.same_value && (it.fact == Fact::Same || verdict == Verdict::Equivalent)
    };
    let respelled = parts.iter().filter(is_respelled).count();
    let (counts, same_count) = ((parts.len() - respelled, respelled), same.len());
    parts.truncate(MOST_ROWS);
    same.truncate(MOST_ROWS);
    let normal =
        forms.filter(|_| verdict == Verdict::Equivalent && small.is_some()).map(|(_, sides)| {
            let steps = sides.each_ref().map(|side| side.steps.iter().map(|it| it.kind).collect());
            (steps, sides[0].text.clone())
        });
    let scheme = small.and_then(|texts| texts.into_iter().find_map(signing_scheme));
    PartByPart {
        verdict,
        parts,
        counts,
        same: (same, same_count),
        normal,
        inner: small.and_then(inner_url),
        proxies: small.map_or(Vec::new(), |[sent, got]| proxies_between(sent, got)),
        canonical: texts.map(|text| canonical_query(text, scheme?)),
    }
}
