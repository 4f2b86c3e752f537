//! U+FFFD, which an earlier decoder wrote for bytes it could not read. Nothing brings them back.

use super::prelude::*;

pub(super) fn scan(context: &Context, report: &mut Report) {
    let view = context.view();
    for found in view.text().matches(char::REPLACEMENT_CHARACTER) {
        let place = view.source(found);
        if context.text.surrogate_at(context.span_of(place).start).is_none() {
            report.flag_run(Warning, place);
        }
    }
}
