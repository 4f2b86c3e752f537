//! Differences that the eye cannot see.

use crate::mishap::characters::UnicodeForm;
use crate::text::invisible::{is_invisible, is_unusual_space};

/// Each character, and the others that most fonts draw like it: Cyrillic, Greek, and typographers' marks.
const GROUPS: &str = "aаα cсϲ dԁ eе hһ iіı jј oоο pрρ qԛ sѕ uυ vν wԝ xх× yу AАΑ BВΒ CС EЕΕ HНΗ IІΙ JЈ \
    KКΚ\u{212A} MМΜ NΝ OОΟ PРΡ SЅ TТΤ XХΧ YУΥ ZΖ -‐‑‒–—―−ー '‘’ʼ′´ \"“”″ /⁄∕ .․。 :∶꞉ ~〜∼ µμ";

/// The text with each character in the place of all that look like it.
pub(super) fn shape(text: &str) -> String {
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
    UnicodeForm::Composed.of(text).chars().filter_map(plain).collect()
}
