//! UTF-8 that was read in an older charset.

mod latin;
mod shift_jis;

use super::prelude::*;
pub(super) use latin::is_present;

pub(super) fn scan(context: &Context, report: &mut Report) {
    let view = context.view();
    let mut repair = |found: &str, meant: &str| {
        let place = view.source(found);
        report.flag_run(Warning, place);
        report.describe_sample(found, meant);
        report.try_replace(place, context.spell_like(place, meant));
    };
    match latin::is_present(view.text()) {
        true => latin::for_each_garbled(view.text(), &mut repair),
        false => shift_jis::for_each_garbled(view.text(), &mut repair),
    }
}
