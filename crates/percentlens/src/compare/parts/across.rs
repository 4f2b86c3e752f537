//! A delimiter that was made or lost changes several parts, none of which shows it alone.

use super::cause::{Cause, facts, mishap};
use super::edit::swapped_signs;
use super::pairing::Pair;
use super::{Fact, LONGEST_EXAMINED, PartDifference};
use crate::compare::causes::NearMatchCause;
use crate::document::UrlPartKind as Kind;
use crate::mishap::cut::ends_at_separator;
use crate::mishap::table::Mishap;

const CUT: Cause = Cause::Mishap(Mishap::Cut);

/// Looks at the unexplained parts of two `texts` as one stretch, and then at the whole texts.
pub(super) fn explain_together(texts: [&str; 2], parts: &mut [(Pair, PartDifference)]) {
    // What was cut from one part may have turned up in the next, or in the fragment.
    let is_weak = |cause: &Cause| [CUT, Cause::NearMatch(NearMatchCause::Fragment)].contains(cause);
    let is_open = |it: &PartDifference| {
        !it.same_value && !it.fact.is_expected() && it.causes.iter().all(is_weak)
    };
    let mut open: Vec<_> = parts.iter_mut().filter(|(_, part)| is_open(part)).collect();
    let one_step = |texts| mishap(texts).map(|(mishap, _)| vec![Cause::Mishap(mishap)]);
    let is_short = texts.iter().all(|text| text.len() <= LONGEST_EXAMINED);
    let joined = |at| joined(open.iter().map(|(pair, _)| pair), at);
    let causes = match open[..] {
        _ if ends_at_separator(texts[0], texts[1]) => Some(vec![CUT]),
        // All of the value is there, as in `-d 'pw=a&b'`, but its own `&` ends it.
        [&mut ([Some(sent), Some(got)], _), _, ..]
            if sent.raw != got.raw && joined(1) == [got.label, sent.raw].concat() =>
        {
            Some(vec![CUT])
        }
        [&mut ([Some(side), _], _), _, ..] if is_short => {
            let [first, second] = [0, 1].map(joined);
            let seen = || Some(facts(side, [&first, &second])).filter(|it| !it.is_empty());
            one_step([&first, &second]).or_else(seen).or_else(|| one_step(texts))
        }
        _ => None,
    };
    let is_split_anew = open.len() > 1 && open.iter().any(|(_, it)| it.fact == Fact::Missing);
    let edit = || (is_short && is_split_anew).then(|| Some((swapped_signs(texts)?, Vec::new())))?;
    let Some((fact, causes)) = causes.map(|it| (Fact::Story, it)).or_else(edit) else { return };
    for (index, (_, part)) in open.iter_mut().enumerate() {
        let fact = if index == 0 { fact.clone() } else { Fact::Consequence };
        (part.fact, part.causes, part.is_backwards) = (fact, causes.clone(), false);
        part.inner.clear();
    }
}

/// One side of the `pairs`, with the delimiters between them.
fn joined<'a>(pairs: impl Iterator<Item = &'a Pair<'a>>, at: usize) -> String {
    let mut text = String::new();
    for (index, side) in pairs.filter_map(|pair| pair[at]).enumerate() {
        text += match side.kind {
            _ if index == 0 => "",
            Kind::Password | Kind::Port => ":",
            Kind::Fragment => "#",
            _ => "&",
        };
        text += &side.written();
    }
    text
}
