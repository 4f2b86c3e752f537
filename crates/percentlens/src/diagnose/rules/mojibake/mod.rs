//! UTF-8 that was read in an older charset. Each word is turned back into the bytes that read as
//! it, and those must be UTF-8.

mod double_byte;
mod single_byte;

use super::prelude::*;
use crate::diagnose::report::excerpt;
use crate::mishap::characters::{MISREADINGS, Misreading};

const MOST_LAYERS: usize = 4;
/// A garbled character may end in three spaces, and the letter after those counts too.
const MARGIN: usize = 4;

/// A stretch of the text that is garbled.
struct Garbled<'a> {
    found: &'a str,
    /// With U+FFFD where bytes are gone.
    meant: String,
    is_whole: bool,
    /// Whether honest text is unlikely to have it. One such lets the others be trusted.
    is_convincing: bool,
}

pub(super) fn scan(context: &Context, report: &mut Report) {
    let view = context.view();
    // In a form, the space that 0xA0 became is a plus.
    let spaces = if context.is_plain() { " " } else { " +" };
    let Some((misreading, garbled)) = likeliest(view.text(), spaces) else { return };
    let garbled: Vec<Garbled> = garbled.into_iter().map(with_deeper_layers_off).collect();
    let sample = garbled.iter().find(|it| !it.is_whole).unwrap_or(&garbled[0]);
    report.describe(&|| Evidence::Sample {
        found: excerpt(sample.found),
        meant: excerpt(&sample.meant),
        charset: Some(misreading.name().into()),
    });
    for Garbled { found, meant, is_whole, .. } in &garbled {
        let place = view.source(found);
        report.flag_run(Warning, place);
        report.explain(place);
        // One mended word beside a lost one would pass for a mended text.
        let Some(mended) = context.spell_like(place, meant).filter(|_| *is_whole) else {
            report.withhold_fix();
            continue;
        };
        // HTML shows two spaces as one, so the one after `à` may be gone.
        let space = ["+", "%20", " "].into_iter().find(|space| place.ends_with(space));
        let may_lack_space =
            meant.ends_with('à') && context.after(place).starts_with(char::is_alphanumeric);
        match space.filter(|_| may_lack_space) {
            Some(space) => report.replace_either(place, &mended, &[&mended, space].concat()),
            None => report.replace(place, &mended),
        }
    }
}

/// Whether the rule would find anything in `decoded`, the text of an encoded field.
pub(in crate::diagnose) fn is_garbled(decoded: &str) -> bool {
    likeliest(decoded, " +").is_some()
}

/// The charset that accounts for most of the text.
fn likeliest<'a>(text: &'a str, spaces: &str) -> Option<(&'static Misreading, Vec<Garbled<'a>>)> {
    // Each charset reads the text anew, so the ASCII around it is left out, but for a margin.
    let first = text.bytes().position(|byte| !byte.is_ascii())?;
    let last = text.bytes().rposition(|byte| !byte.is_ascii())?;
    let text = &text[first.saturating_sub(MARGIN)..text.len().min(last + 1 + MARGIN)];
    let readings = MISREADINGS.iter().map(|misreading| match misreading.is_single_byte() {
        true => (misreading, single_byte::find(text, misreading, spaces)),
        false => (misreading, double_byte::find(text, misreading)),
    });
    let convincing = readings.filter(|(_, garbled)| garbled.iter().any(|it| it.is_convincing));
    let weight = |it: &Garbled| it.found.chars().count() * (1 + usize::from(it.is_whole));
    // Reversed, so that the first charset wins a tie.
    convincing.rev().max_by_key(|(_, garbled)| garbled.iter().map(weight).sum::<usize>())
}

fn with_deeper_layers_off(mut garbled: Garbled) -> Garbled {
    for _ in 1..MOST_LAYERS {
        let Some((_, deeper)) = likeliest(&garbled.meant, " ") else { break };
        let edits: Vec<Edit> = deeper.iter().map(|it| (it.found, it.meant.clone())).collect();
        garbled.is_whole &= deeper.iter().all(|it| it.is_whole);
        garbled.meant = edited(&garbled.meant, &edits);
    }
    garbled
}
