//! The output of an encoder that prints its bytes with `%X` and no padding, or prints signed bytes.

use super::prelude::*;
use crate::codec::decode::decode;
use crate::codec::mode::Mode;
use crate::codec::unescape::decode_faultless;
use crate::text::hex::escape_at;
use crate::text::likelihood::ends_in_percentage;
use crate::text::scan::{holds, strip_prefix};

pub(super) fn scan(context: &Context, report: &mut Report) {
    if context.view().troubled().is_none() {
        return;
    }
    // Another encoder may have written the next parameter.
    for part in context.input.split(['&', '\n']).filter(|part| part.contains('%')) {
        let is_extended = holds(part, "%FFFFFF");
        let edits = if is_extended { without_ones(part) } else { with_zeros(part) };
        let Some((place, mended)) = edits.first() else { continue };
        // One alone may be a percent sign before a word, or a cut.
        let is_doubtful = !is_extended && edits.len() == 1;
        if is_doubtful && Mishap::BadHex.turns(&edited(part, &edits), part) {
            let is_last = context.after(place).trim_end().is_empty();
            report.flag(Error, place);
            report.explain(place);
            report.replace_either(
                place,
                mended,
                &if is_last { String::new() } else { ["%25", &place[1..]].concat() },
            );
        } else if !report.reverse(Mishap::BadHex, Error, part, &edits) {
            continue;
        }
        report.describe_sample(place, mended);
    }
}

fn without_ones(part: &str) -> Vec<Edit<'_>> {
    let edit = |(at, _)| {
        let digits = strip_prefix(&part[at..], "%FFFFFF")?.get(..2)?;
        let escape = ["%", digits].concat();
        escape_at(escape.as_bytes(), 0).map(|_| (&part[at..at + 9], escape))
    };
    part.match_indices('%').filter_map(edit).collect()
}

/// Text has no bytes below 16 but tab, LF and CR.
fn with_zeros(part: &str) -> Vec<Edit<'_>> {
    let bytes = part.as_bytes();
    let is_candidate =
        |at: usize| matches!(bytes.get(at + 1), Some(b'9' | b'A' | b'a' | b'D' | b'd'));
    let is_bare = |at: usize| is_candidate(at) && escape_at(bytes, at).is_none();
    let is_sure = |at: usize| {
        let (before, after) = (&part[..at], &part[at + 2..]);
        let follows_text =
            before.ends_with(|last: char| !"=/?'\" ".contains(last)) && !ends_in_percentage(before);
        match bytes[at + 1] {
            b'D' | b'd' if strip_prefix(after, "%A").is_some() => true,
            // `%d` is a format, and at the end `%D` is what a cut leaves of `%D0`.
            b'd' => false,
            b'D' | b'9' | b'a' if after.trim_end().is_empty() => false,
            _ => follows_text,
        }
    };
    let problems = decode(part, Mode::Component).problems;
    // `%A` before a hex digit makes an escape by chance, but no character.
    let is_stray = |at: usize| {
        is_candidate(at)
            && (is_bare(at) || !bytes[at + 1].eq_ignore_ascii_case(&b'D'))
            && problems.binary_search_by_key(&at, |it| it.span.start).is_ok()
    };
    let is_mixed_case = |at: usize| matches!(bytes[at + 1..], [b'A', b'a'..=b'f', b'a'..=b'z', ..]);
    let places: Vec<usize> =
        part.match_indices('%').map(|(at, _)| at).filter(|&at| is_stray(at)).collect();
    let edits: Vec<Edit> = places
        .iter()
        .map(|&at| (&part[at..at + 2], ["%0", &part[at + 1..at + 2]].concat()))
        .collect();
    let is_convincing = places.iter().any(|&at| (is_bare(at) || is_mixed_case(at)) && is_sure(at))
        && decode_faultless(&edited(part, &edits), Mode::Component).is_some();
    if is_convincing { edits } else { Vec::new() }
}
