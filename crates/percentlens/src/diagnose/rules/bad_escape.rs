//! A `%` that starts no escape is taken for a percent sign.

use super::prelude::*;
use crate::piece::Kind;

pub(super) fn scan(context: &Context, report: &mut Report) {
    if !context.view().has_problem(report.code()) {
        return;
    }
    context.for_each_problem(&mut |piece, place| {
        if piece.kind == Kind::BadEscape {
            report.flag_problem(place);
            report.replace(place, "%25");
        }
    });
}
