//! Finds each part's counterpart.

use std::collections::HashMap;

use super::sides::Side;
use crate::document::UrlPartKind as Kind;

/// A part in each text. One of the two may lack it.
pub(super) type Pair<'a> = [Option<&'a Side<'a>>; 2];

/// What two sides must share to be paired: kind, name and spelling. `None` for a side that stays out.
type Key = for<'a> fn(&'a Side) -> Option<(Kind, Option<&'a str>, &'a str)>;

/// First those that are alike, so that one missing repeat of a name does not shift the others. Then
/// by name, repeats in their order. A parameter whose name was damaged is known by its value.
const KEYS: [Key; 3] = [
    |side| Some((side.kind, side.name.as_deref(), side.raw)),
    |side| Some((side.kind, side.name.as_deref(), "")),
    |side| side.name.as_ref().filter(|_| !side.raw.is_empty()).map(|_| (side.kind, None, side.raw)),
];

/// The first text's parts in its order, and then those that only the second has.
pub(super) fn paired<'a>(first: &'a [Side], second: &'a [Side]) -> Vec<Pair<'a>> {
    let mut pairs: Vec<Pair> = first.iter().map(|side| [Some(side), None]).collect();
    let mut unpaired: Vec<Option<&Side>> = second.iter().map(Some).collect();
    for key in KEYS {
        let mut waiting: HashMap<_, Vec<&mut Option<&Side>>> = HashMap::new();
        for slot in unpaired.iter_mut().rev() {
            if let Some(key) = slot.and_then(key) {
                waiting.entry(key).or_default().push(slot);
            }
        }
        for [side, other] in pairs.iter_mut().filter(|[_, other]| other.is_none()) {
            *other = side.and_then(key).and_then(|key| waiting.get_mut(&key)?.pop()?.take());
        }
    }
    pairs.extend(unpaired.into_iter().flatten().map(|side| [None, Some(side)]));
    pairs
}

/// If the parameters that both texts have stand in another order: each order, and whether the
/// repeats of each name kept theirs. A server reads `a=1&a=2` and `a=2&a=1` as different lists.
pub(super) fn reordered(pairs: &[Pair]) -> Option<([String; 2], bool)> {
    let both = pairs.iter().filter_map(|&[first, second]| Some([first?, second?]));
    let in_first: Vec<_> =
        both.filter(|[it, other]| it.name.is_some() && it.name == other.name).collect();
    // The sides of a text are in one slice, so their addresses give their order.
    let place = |[_, second]: &[&Side; 2]| std::ptr::from_ref(*second).addr();
    if in_first.is_sorted_by_key(place) {
        return None;
    }
    let mut in_second = in_first.clone();
    in_second.sort_by_key(place);
    let mut last = HashMap::new();
    let keeps_repeats =
        in_first.iter().all(|it| last.insert(&it[0].name, place(it)) < Some(place(it)));
    let shown = |[side, _]: &[&Side; 2]| match keeps_repeats {
        true => side.name.clone().unwrap_or_default(),
        false => side.written(),
    };
    let orders =
        [in_first.as_slice(), &in_second].map(|it| Vec::from_iter(it.iter().map(shown)).join(", "));
    Some((orders, keeps_repeats))
}
