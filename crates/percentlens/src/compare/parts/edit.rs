//! What was added, removed or replaced, and whether the eye can see it.

use super::Fact;
use crate::mishap::characters::composed;
use crate::text::{changed, clipped, is_invisible, is_unusual_space};

/// Each character, and the others that most fonts draw like it: Cyrillic, Greek, and typographers' marks.
const GROUPS: &str = "aаα cсϲ dԁ eе hһ iіı jј oоο pрρ qԛ sѕ uυ vν wԝ xх× yу AАΑ BВΒ CС EЕΕ HНΗ IІΙ JЈ \
    KКΚ\u{212A} MМΜ NΝ OОΟ PРΡ SЅ TТΤ XХΧ YУΥ ZΖ -‐‑‒–—―−ー '‘’ʼ′´ \"“”″ /⁄∕ .․。 :∶꞉ ~〜∼ µμ";

/// The text with each character in the place of all that look like it.
fn shape(text: &str) -> String {
    let plain = |character: char| match character {
        _ if is_unusual_space(character) => Some(' '),
        _ if is_invisible(character) => None,
        '！'..='～' => char::from_u32(u32::from(character) - 0xFEE0),
        _ if character.is_ascii() => Some(character),
        _ => GROUPS
            .split(' ')
            .find(|group| group.contains(character))
            .map_or(Some(character), |group| group.chars().next()),
    };
    composed(text).chars().filter_map(plain).collect()
}

/// For two decoded texts.
pub(super) fn edit_between(first: &str, second: &str) -> Fact {
    let [removed, added] = changed(first, second);
    let (kept, removed, added) =
        (first.len() - removed.range().len(), &first[removed.range()], &second[added.range()]);
    let longest = removed.chars().count().max(added.chars().count());
    let looks_alike = shape(first).trim() == shape(second).trim();
    let is_unseen = |c: &char| {
        is_invisible(*c)
            || looks_alike && !c.is_ascii() && !(removed.contains(*c) && added.contains(*c))
    };
    // Two from each side, because a decomposed letter such as ガ is a base and a mark.
    let unseen =
        Vec::from_iter([removed, added].iter().flat_map(|it| it.chars().filter(is_unseen).take(2)));
    let is_rewritten = !removed.is_empty() && !added.is_empty() && (longest > kept || longest > 16);
    match longest == 0 || is_rewritten && unseen.is_empty() {
        true => Fact::Other,
        false => Fact::Edit { removed: clipped(removed, 48), added: clipped(added, 48), unseen },
    }
}

/// The edit, if the texts differ only in that signs stand in the place of others: `a=1&b` and `a=1?b`.
pub(super) fn swapped_signs([first, second]: [&str; 2]) -> Option<Fact> {
    let is_sign = |character: char| !character.is_alphanumeric();
    let edit = first.split(is_sign).eq(second.split(is_sign)).then(|| edit_between(first, second));
    edit.filter(|edit| *edit != Fact::Other)
}
