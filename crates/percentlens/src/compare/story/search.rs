//! Tries the table's ways forward, the shortest stories first.

use std::collections::HashSet;

use super::cut::{lost_end, lost_start};
use super::probe::Probe;
use super::scope::Arrived;
use crate::codec::decode::decode;
use crate::codec::mode::Mode;
use crate::diagnose::diagnose;
use crate::diagnose::subject::Subject;
use crate::mishap::table::{Mishap, Traces};
use crate::mishap::way::Way;
use crate::text::change::changed;
use crate::text::hex::hex_pair;
use crate::text::scan::holds;
use crate::text::span::Span;
use crate::text::splice::apply_all;

/// What trying a way costs beside its text, in bytes.
const OVERHEAD: usize = 32;
/// How many of the texts after two steps are tried for a third, for each first step, before
/// any of the others is.
const BEAM: usize = 10;

#[derive(Clone)]
pub(super) struct Move {
    pub mishap: Mishap,
    /// `None` for a cut.
    pub way: Option<Way>,
    /// What it was done to, in the text before it.
    pub spans: Vec<Span>,
    pub after: String,
}

pub(super) struct Search<'a> {
    expected: &'a str,
    got: &'a str,
    arrived: Arrived<'a>,
    high_bytes: Vec<u8>,
    ways: Vec<(Mishap, Way)>,
    budget: usize,
    spent: usize,
}

impl<'a> Search<'a> {
    pub fn new(expected: &'a str, got: &'a str, budget: usize) -> Self {
        let traces = Traces::of(got);
        let ways = Mishap::ALL
            .into_iter()
            .flat_map(|mishap| mishap.ways(&traces).into_iter().map(move |way| (mishap, way)));
        Self {
            expected,
            got,
            arrived: Arrived::of(got),
            high_bytes: high_bytes(got),
            ways: ways.collect(),
            budget,
            spent: 0,
        }
    }

    /// A story of exactly `length` steps.
    pub fn story(&mut self, length: usize) -> Option<Vec<Move>> {
        let text = self.expected;
        self.spent = 0;
        match length {
            1 => self.last_move(text).map(|last| vec![last]),
            2 => self.two_moves(text).or_else(|| self.ending_in_a_fix(text, 1)),
            _ => match self.ending_in_a_fix(text, 2) {
                Some(moves) if moves[1].mishap != Mishap::Cut => Some(moves),
                // A cut is easier to follow as the last step.
                other => self.three_from_the_start(text).or(other),
            },
        }
    }

    fn two_moves(&mut self, text: &str) -> Option<Vec<Move>> {
        // The whole text is the simpler story. Of the rest, those that come nearest go first.
        let is_whole = |it: &Move| it.spans == [Span::new(0, text.len())];
        let mut firsts = self.moves(text);
        firsts.sort_by_cached_key(|it| if is_whole(it) { 0 } else { 1 + self.distance(&it.after) });
        firsts.into_iter().find_map(|first| {
            let last = self.last_move(&first.after)?;
            Some(vec![first, last])
        })
    }

    /// An outer mishap hides how near the steps before it came. Its fix is the text that they made.
    fn ending_in_a_fix(&mut self, text: &str, steps_before: usize) -> Option<Vec<Move>> {
        self.spent = 0;
        let fixes = diagnose(self.got, Subject::Encoded)
            .into_iter()
            .filter(|it| it.explained_by.is_none())
            .filter_map(|it| it.fix);
        let mut earlier: Vec<String> =
            fixes.chain([decode(self.got, Mode::Component).text]).collect();
        earlier.retain(|it| it != self.got && it != text);
        earlier.iter().find_map(|before| {
            let last = self.last_move(before).filter(|last| last.way.is_some())?;
            let mut search = Search::new(text, before, self.budget / 4);
            let mut moves =
                if steps_before == 1 { search.story(1) } else { search.two_moves(text) }?;
            moves.push(last);
            Some(moves)
        })
    }

    fn three_from_the_start(&mut self, text: &str) -> Option<Vec<Move>> {
        let firsts = self.nearest_moves(text);
        [(0, BEAM), (BEAM, usize::MAX)].into_iter().find_map(|(skipped, taken)| {
            firsts.iter().find_map(|first| {
                let mut seconds =
                    self.nearest_moves(&first.after).into_iter().skip(skipped).take(taken);
                seconds.find_map(|second| {
                    let last = self.last_move(&second.after)?;
                    Some(vec![first.clone(), second, last])
                })
            })
        })
    }

    fn nearest_moves(&mut self, text: &str) -> Vec<Move> {
        let mut moves = self.moves(text);
        moves.sort_by_cached_key(|it| self.distance(&it.after));
        moves
    }

    /// How much of the text that arrived lies between the start and the end that it shares with `text`.
    fn distance(&self, text: &str) -> usize {
        changed(text, self.got)[1].range().len()
    }

    /// One move for each different text that can follow `text`.
    fn moves(&mut self, text: &str) -> Vec<Move> {
        let (mut moves, mut seen) = (Vec::new(), HashSet::from([text.to_owned()]));
        let scopes = self.arrived.scopes(text);
        for index in self.useful_ways(text) {
            for spans in &scopes {
                if !self.spend(cost(text, spans)) {
                    return moves;
                }
                let (mishap, way) = &self.ways[index];
                if let Some(after) =
                    done_to(way, text, spans).filter(|after| seen.insert(after.clone()))
                {
                    moves.push(Move {
                        mishap: *mishap,
                        way: Some(way.clone()),
                        spans: spans.clone(),
                        after,
                    });
                }
            }
        }
        moves
    }

    fn last_move(&mut self, text: &str) -> Option<Move> {
        let got = self.got;
        if !self.spend(text.len()) {
            return None;
        }
        // What lies outside a scope must have arrived as it is. This gives what became of the inside.
        let inside = |spans: &[Span]| {
            got.strip_prefix(&text[..spans[0].start])?
                .strip_suffix(&text[spans[spans.len() - 1].end..])
        };
        let scopes: Vec<(Vec<Span>, &str)> = self
            .arrived
            .scopes(text)
            .into_iter()
            .filter_map(|spans| inside(&spans).map(|inside| (spans, inside)))
            .collect();
        let probe = Probe::of(text, got);
        for index in self.useful_ways(text) {
            if !self.spend(OVERHEAD) {
                return None;
            }
            if !probe.admits(&self.ways[index].1) {
                continue;
            }
            for (spans, inside) in &scopes {
                self.spend(cost(text, spans));
                let (mishap, way) = &self.ways[index];
                let is_found = match spans[..] {
                    [only] => way.gives(&text[only.range()], inside),
                    _ => done_to(way, text, spans).is_some_and(|after| after == got),
                };
                if is_found {
                    return Some(Move {
                        mishap: *mishap,
                        way: Some(way.clone()),
                        spans: spans.clone(),
                        after: got.to_owned(),
                    });
                }
            }
        }
        let is_alone = text == self.expected;
        // Steps that only changed what is then cut off would be made up.
        let is_needed = is_alone || !self.expected.starts_with(got);
        let (spans, _) = scopes.into_iter().find(|(spans, inside)| match spans[..] {
            [only] if only.range().len() == text.len() => {
                is_needed && lost_end(text, got, is_alone) || is_alone && lost_start(text, got)
            }
            [only] => {
                text[..only.start].ends_with('=') && lost_end(&text[only.range()], inside, is_alone)
            }
            _ => false,
        })?;
        Some(Move { mishap: Mishap::Cut, way: None, spans, after: got.to_owned() })
    }

    /// Most of the ways only change characters beyond ASCII, which may have arrived unharmed.
    fn useful_ways(&self, text: &str) -> Vec<usize> {
        let high = high_bytes(text);
        let is_settled = (high.is_empty() || high == self.high_bytes) && !holds(text, "%1B");
        let is_useful = |&index: &usize| {
            !is_settled
                || !matches!(
                    self.ways[index].0,
                    Mishap::UnicodeForm | Mishap::Mojibake | Mishap::Charset
                )
        };
        (0..self.ways.len()).filter(is_useful).collect()
    }

    fn spend(&mut self, cost: usize) -> bool {
        self.spent += cost;
        self.spent <= self.budget
    }
}

fn cost(text: &str, spans: &[Span]) -> usize {
    OVERHEAD + if let [only] = spans { only.range().len() } else { text.len() }
}

fn done_to(way: &Way, text: &str, spans: &[Span]) -> Option<String> {
    let done = spans.iter().map(|&span| Some((span, way.apply(&text[span.range()])?)));
    Some(apply_all(text, done.collect::<Option<Vec<_>>>()?))
}

/// The bytes above ASCII, under however many layers of escapes.
fn high_bytes(text: &str) -> Vec<u8> {
    let byte_at = |(at, byte): (usize, u8)| match byte {
        b'%' => text[at + 1..]
            .trim_start_matches("25")
            .as_bytes()
            .first_chunk()
            .and_then(|&[high, low]| hex_pair(high, low)),
        _ => Some(byte),
    };
    text.bytes().enumerate().filter_map(byte_at).filter(|byte| !byte.is_ascii()).collect()
}
