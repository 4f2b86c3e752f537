//! The steps that make one URL work, in order.

use super::draft::Draft;
use super::{Mend, damage, escape, guesses};
use crate::diagnose::{Finding, FindingCode};
use crate::document::tree::legacy_words::binary_spans;
use crate::document::url::part::UrlPartKind;
use crate::document::wrapped::{has_soft_breaks, spans_lines, wrapped_url};
use crate::document::{Level, UrlReading, browser};
use crate::text::{Span, Splice, Text, span_in};

/// `None` if no browser would take the result.
pub(super) fn mend(draft: &mut Draft, input: &str) -> Option<()> {
    join_lines(draft);
    if !guesses::file_path(draft) {
        add_scheme(draft);
        guesses::password(draft);
        let alarms = damage::undo(draft);
        if draft.text.contains(['\r', '\n']) && !spans_lines(&draft.text) {
            return None;
        }
        // A `%` in a hash is a byte of it.
        let keeps_strays = damage::has_broken_escapes(&alarms)
            || draft.options.reversed.contains(&Mend::Escapes)
            || !binary_spans(&Level::of(&draft.text)).is_empty();
        let is_open = |finding: &Finding| {
            finding.code.mend().is_some_and(|mend| !matches!(mend, Mend::Signs | Mend::Plus))
        };
        let open = alarms.into_iter().filter(is_open);
        draft.doubts = open.map(|it| it.moved(|at| draft.to_typed(at))).collect();
        guesses::signs(draft);
        if !keeps_strays {
            escape::stray_percents(draft);
        }
    }
    escape::data(draft, input);
    escape::parts(draft)?;
    for &code in &draft.options.fixed {
        apply_fix(draft, code);
    }
    is_accepted(draft).then_some(())
}

fn join_lines(draft: &mut Draft) {
    let text = &draft.text;
    let Some(pieces) = wrapped_url(text).filter(|_| !has_soft_breaks(text)) else { return };
    let mut reached = 0;
    let gap_before = |piece| {
        let Span { start, end } = span_in(text, piece);
        Splice::new(Span::new(std::mem::replace(&mut reached, end), start), String::new())
    };
    let gaps: Vec<Splice> = pieces.into_iter().map(gap_before).collect();
    draft.force(Some(Mend::Joined), &gaps);
}

fn add_scheme(draft: &mut Draft) {
    let prefix = match Level::of(&draft.text).reading {
        UrlReading::Host => "https://",
        UrlReading::SchemeRelative => "https:",
        _ => return,
    };
    draft.force(Some(Mend::Scheme), &[Splice::new(Span::default(), prefix.into())]);
}

/// Makes the fix of a doubt, which the user has pressed.
fn apply_fix(draft: &mut Draft, code: FindingCode) {
    let doubt = damage::alarms(draft).into_iter().find(|doubt| doubt.code == code);
    let Some(Finding { fix: Some(fix), edits, .. }) = doubt else { return };
    let edits = if edits.is_empty() { vec![Splice::between(&draft.text, &fix)] } else { edits };
    draft.force(None, &edits);
}

/// Whether a browser takes it, or would with one host of a database's list. A template that the
/// user keeps, such as `{{port}}`, is taken on trust.
fn is_accepted(draft: &Draft) -> bool {
    let url = Level::of(&draft.text);
    let hosts =
        url.host.map(|host| Span::new(host.start, url.path.map_or(host.end, |it| it.start)));
    let is_one =
        |host: &str| browser::href(&[url.scheme_name(), "://", host, "/"].concat()).is_ok();
    match hosts {
        _ if url.scheme.is_none() => true,
        Some(hosts) if draft.marks_in(hosts).iter().any(|mark| !mark.is_data) => true,
        Some(hosts) if !url.is_special() => url.slice(hosts).split(',').all(is_one),
        _ => browser::href(&draft.text).is_ok(),
    }
}

/// The doubts about data that no URL can carry: a segment that is `.` or `..`, and a lone surrogate.
pub(super) fn lost_data(draft: &Draft, input: &Text) -> Vec<Finding> {
    let is_data = |span: &Span| draft.marks_in(*span).iter().any(|mark| mark.is_data);
    let url = Level::of(&draft.text);
    let segments = url.segments().filter(|_| !url.has_opaque_path()).filter(is_data);
    let mut dots = segments
        .filter(|&it| matches!(&*url.decode(UrlPartKind::Segment, url.slice(it)), "." | ".."));
    let typed = draft.to_typed(draft.whole()).range();
    let halves = input.lone_surrogates().filter(|half| typed.contains(&half.span.start));
    let mut halves = halves.map(|half| draft.to_written(half.span)).filter(is_data);
    let dots = dots.next().map(|place| Finding::warning(FindingCode::DotSegment, place));
    let half = halves.next().map(|place| Finding::warning(FindingCode::LoneSurrogate, place));
    dots.into_iter().chain(half).collect()
}
