//! The findings of the URLs and values inside a command or a line, as findings of that whole text.

use super::context::{Context, Detail};
use super::finding::Finding;
use super::subject::Subject;
use super::{run_rules, sort};
use crate::charset::Charset;
use crate::codec::Mode;
use crate::document::{Choices, Field, decode_part_in};
use crate::text::{Splice, Text, spliced};

/// Each fix is the whole input, with the mended stretches quoted for their places.
pub(crate) fn findings_in(
    input: &Text,
    fields: &[Field],
    choices: &Choices,
    detail: Detail,
) -> Vec<Finding> {
    // A fix cannot carry a lone surrogate, and would replace it silently.
    let detail = if input.lone_surrogates().next().is_some() { Detail::Codes } else { detail };
    let own_findings = |field: &Field| {
        let text = field.text().into();
        let level = field.level(choices)?;
        Some(run_rules(&Context::new(&text, level, Subject::Encoded, field.syntax, detail)))
    };
    if let [whole] = fields
        && whole.text() == input.as_str()
    {
        return own_findings(whole).unwrap_or_default();
    }
    let mut in_order: Vec<&Field> = fields.iter().collect();
    in_order.sort_by_cached_key(|field| field.in_input().start);
    let mut merged: Vec<Merged> = Vec::new();
    for field in in_order {
        for finding in own_findings(field).into_iter().flatten() {
            let next = Merged::of(finding, field);
            match merged.iter_mut().find(|known| known.finding.code == next.finding.code) {
                Some(known) => known.add(next, detail.most_places()),
                None => merged.push(next),
            }
        }
    }
    let finish = |one: Merged| one.finish(input.as_str(), choices.charset.unwrap_or_default());
    let mut findings: Vec<Finding> = merged.into_iter().map(finish).collect();
    sort(&mut findings);
    findings
}

struct Merged {
    finding: Finding,
    /// `None` once a field has no fix.
    splices: Option<Vec<Splice>>,
    /// Those of the first field, which take the place of its splice.
    alternatives: Vec<Splice>,
}

impl Merged {
    fn of(mut finding: Finding, field: &Field) -> Self {
        let splice = |fix: &str| field.rewrite_as(fix);
        for place in finding.places.iter_mut().chain([&mut finding.span]) {
            *place = field.locate(*place);
        }
        let splices = finding.fix.take().map(|fix| vec![splice(&fix)]);
        let alternatives = finding.alternatives.iter().map(|other| splice(&other.fix)).collect();
        Self { finding, splices, alternatives }
    }

    fn add(&mut self, next: Self, most_places: usize) {
        let finding = &mut self.finding;
        finding.count += next.finding.count;
        finding.severity = finding.severity.min(next.finding.severity);
        finding.breaks_signature |= next.finding.breaks_signature;
        finding.explained_by =
            finding.explained_by.filter(|&cause| next.finding.explained_by == Some(cause));
        finding.places.extend(next.finding.places);
        finding.places.truncate(most_places);
        finding.changes.extend(next.finding.changes);
        finding.changes.truncate(most_places);
        match (&mut self.splices, next.splices) {
            (Some(all), Some(more)) => all.extend(more),
            _ => self.splices = None,
        }
    }

    fn finish(mut self, input: &str, charset: Charset) -> Finding {
        let fix = self.splices.as_ref().map(|splices| spliced(input, splices));
        let reading = self.finding.reading.and(fix.as_ref());
        self.finding.reading =
            reading.map(|fix| decode_part_in(fix, Mode::Component, charset).text);
        if fix.is_none() {
            self.finding.changes.clear();
        }
        let later = self.splices.as_ref().map_or(&[][..], |splices| &splices[1..]);
        for (other, splice) in self.finding.alternatives.iter_mut().zip(self.alternatives) {
            other.fix = spliced(input, &[&[splice], later].concat());
        }
        self.finding.alternatives.retain(|other| fix.is_some() || !other.hosts.is_empty());
        Finding { fix, ..self.finding }
    }
}
