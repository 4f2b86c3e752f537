//! A `%` that starts no escape is taken for a percent sign. Where it may be something else, that is
//! the alternative.

use super::cut::{Remnant, remnant};
use super::prelude::*;

pub(super) fn scan(context: &Context, report: &mut Report) {
    if !context.view().has_problem(report.code()) {
        return;
    }
    context.for_each_problem(&mut |piece, place| {
        if piece.kind != Kind::BadEscape {
            return;
        }
        report.flag_each_sign(place);
        match remnant(context, place) {
            Some(Remnant::Possible(remnant)) => {
                report.replace_either(remnant, &["%25", &remnant[1..]].concat(), "")
            }
            // It may have been doubled for a batch file.
            _ if escape_at(context.after(place).as_bytes(), 0).is_some_and(is_usually_escaped) => {
                report.replace_either(place, "%25", "")
            }
            _ if place == "%" => report.replace(place, "%25"),
            _ => report.replace(place, &"%25".repeat(place.len())),
        }
    });
}
