//! A letter and its accent as two code points, as macOS writes file names. Other differences from
//! NFC, such as the ohm sign or the order of Arabic vowel marks, are no fault.

use icu_normalizer::ComposingNormalizerBorrowed;
use icu_normalizer::properties::CanonicalCompositionBorrowed;

use super::prelude::*;

/// No language stacks more, and the normaliser sorts them.
const MOST_MARKS: usize = 8;

pub(super) fn scan(context: &Context, report: &mut Report) {
    let view = context.view();
    let mut rest = if view.text().is_ascii() { "" } else { view.text() };
    while let Some((found, marks)) = cluster(rest) {
        rest = &rest[found.len()..];
        if marks == 0 {
            continue;
        }
        let meant = ComposingNormalizerBorrowed::new_nfc().normalize(found);
        if meant.chars().count() <= marks {
            let place = view.source(found);
            report.flag(Warning, place);
            report.describe_sample(found, &meant);
            report.try_replace(place, context.spell_like(place, &meant));
        }
    }
}

/// The first character of `text` with the marks that may join it, and their number.
fn cluster(text: &str) -> Option<(&str, usize)> {
    let mut characters = text.chars();
    let mut base = characters.next()?;
    let (mut length, mut marks) = (base.len_utf8(), 0);
    for mark in characters.take(MOST_MARKS).take_while(|&mark| mark >= '\u{300}') {
        match CanonicalCompositionBorrowed::new().compose(base, mark) {
            Some(composed) => base = composed,
            // It may still join once the accents are in order, as in Vietnamese `ê` with a dot.
            None if mark <= '\u{36F}' => {}
            None => break,
        }
        length += mark.len_utf8();
        marks += 1;
    }
    Some((&text[..length], marks))
}
