//! What is so of one part.

use super::cause::{Cause, facts, mishap, respelling};
use super::edit::edit_between;
use super::pairing::Pair;
use super::sides::Side;
use super::{Fact, LONGEST_EXAMINED, MOST_DEPTH, PartDifference, of_levels};
use crate::compare::causes::NearMatchCause;
use crate::compare::marks::{LONGEST_SHOWN, marked};
use crate::document::{UrlPartKind as Kind, decode_part, scheme::default_port};
use crate::mishap::cut::{ends_at_mark, ends_at_separator};
use crate::mishap::table::Mishap;
use crate::runtimes::fit;
use crate::text::{MARGIN, changed_encoded, clipped, start_of, widened};

/// `None` for a part that is written alike in both. Without `with_causes` it only gets its fact.
pub(super) fn answer(pair: Pair, with_causes: bool) -> Option<PartDifference> {
    let side = pair[0].or(pair[1])?;
    let [labels, raws] = [pair.map(|it| it.map(|it| it.label)), pair.map(|it| it.map(|it| it.raw))];
    if labels[0] == labels[1] && raws[0] == raws[1] {
        return None;
    }
    // A parameter's name is shown with its value only where it differs too. A value of curl's
    // `--data-urlencode` has no label.
    let is_renamed =
        labels[0] != labels[1] && labels.iter().all(|it| it.is_some_and(|it| !it.is_empty()));
    let named = is_renamed.then(|| pair.map(|it| it.map(Side::written).unwrap_or_default()));
    let shown = named.as_ref().map_or(raws.map(Option::unwrap_or_default), |[a, b]| [a, b]);
    let is_long = shown.iter().any(|text| text.len() > LONGEST_EXAMINED);
    let (marks, middles) = (marked(shown), changed_encoded(shown[0], shown[1]));
    // Of a long part, only the stretch around the difference is read.
    let read = [0, 1].map(|at| {
        let around = &shown[at][widened(shown[at], middles[at], MARGIN).range()];
        match pair[at] {
            Some(it) if is_long => decode_part(start_of(around, LONGEST_EXAMINED), it.mode).text,
            Some(it) if is_renamed => decode_part(it.label, it.mode).text + &it.reading(),
            side => side.map(Side::reading).unwrap_or_default(),
        }
    });
    let is_far_apart = middles.iter().any(|it| it.range().len() > LONGEST_EXAMINED);
    let is_default_port = side.kind == Kind::Port && default_port(side.scheme()) == Some(side.raw);
    let fact = match pair {
        [Some(first), Some(second)] if first.meaning() == second.meaning() => Fact::Same,
        [Some(_), Some(_)] if is_far_apart => Fact::Other,
        [Some(_), Some(_)] => edit_between(&read[0], &read[1]),
        _ if is_default_port => Fact::Same,
        _ => Fact::Missing,
    };
    let shown_side = |at: usize| (marks[at].clone(), clipped(&read[at], LONGEST_SHOWN));
    let mut part = PartDifference {
        kind: side.kind,
        name: side.name.clone(),
        line: None,
        same_value: fact == Fact::Same,
        causes: Vec::new(),
        fact,
        inner: Vec::new(),
        sides: [0, 1].map(|at| pair[at].map(|_| shown_side(at))),
        charsets: None,
        fits: [None, None],
        is_backwards: false,
        is_rest: false,
    };
    match (pair, side.kind) {
        _ if is_long || !with_causes => {}
        ([Some(first), Some(second)], _) => find_causes(&mut part, [first, second], shown, &read),
        (_, Kind::Scheme) => part.causes.push(Cause::NearMatch(NearMatchCause::MissingScheme)),
        (_, Kind::Fragment) => part.causes.push(Cause::NearMatch(NearMatchCause::Fragment)),
        _ => {}
    }
    Some(part)
}

/// In the order of their strength: one exact step, the parts inside, the facts, and a cut.
fn find_causes(part: &mut PartDifference, sides: [&Side; 2], shown: [&str; 2], read: &[String; 2]) {
    let [first, second] = sides.map(Side::written);
    if part.same_value {
        let respelled = respelling(sides[0], shown);
        part.causes = respelled
            .map_or_else(|| facts(sides[0], [&first, &second]), |it| vec![Cause::Mishap(it)]);
        part.fits =
            sides.map(|it| (respelled == Some(Mishap::OtherEncoder)).then(|| fit(it.raw))?);
        return;
    }
    // HTML and mail change a pair's `&` and `=` too.
    let as_pair = || mishap([&["&", &first].concat(), &["&", &second].concat()]);
    let step = mishap(shown).or_else(|| part.name.as_ref().and_then(|_| as_pair()));
    if let Some((mishap, way)) = step {
        (part.fact, part.causes, part.charsets) =
            (Fact::Story, vec![Cause::Mishap(mishap)], way.charsets);
        return;
    }
    let levels = sides.map(|it| it.node.as_ref()?.inner().filter(|it| it.depth <= MOST_DEPTH));
    if let ([Some(first), Some(second)], Kind::Value | Kind::Fragment) = (&levels, part.kind)
        && sides[0].label == sides[1].label
        && first.text != second.text
    {
        (part.fact, part.inner) = (Fact::Inner, of_levels([first, second]));
        // A changed value is what matters. If there is none, the respelling is the cause.
        let is_changed = part.inner.iter().any(|inner| !inner.same_value);
        let inner = part.inner.iter().filter(|inner| inner.same_value != is_changed);
        part.causes = inner.flat_map(|inner| inner.causes.clone()).collect();
        part.causes.dedup();
        return;
    }
    part.causes = facts(sides[0], [&first, &second]);
    let is_cut = ends_at_mark(shown[0], shown[1]) || ends_at_separator(&read[0], &read[1]);
    // Other bytes that read as the same text, as from Shift_JIS to EUC-JP.
    let is_transcoded = read[0] == read[1] && !read[0].is_ascii() && !read[0].contains('\u{FFFD}');
    let seen = is_cut.then_some(Mishap::Cut).or(is_transcoded.then_some(Mishap::Charset));
    let backwards = part.causes.is_empty().then(|| Some(mishap([shown[1], shown[0]])?.0)).flatten();
    // What decodes to the first is the first encoded, even by an encoder that is in no table.
    let is_encoded = backwards == Some(Mishap::Decoded) && !shown[0].contains('\u{FFFD}');
    let seen = seen.or(is_encoded.then_some(Mishap::EncodedAgain));
    if let (Some(mishap), []) = (seen, &part.causes[..]) {
        (part.fact, part.causes) = (Fact::Story, vec![Cause::Mishap(mishap)]);
    }
    part.is_backwards = part.causes.is_empty() && backwards.is_some();
}
