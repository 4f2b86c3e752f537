//! Joins neighbouring steps that the page draws alike. Thousands of steps would take longer to
//! cross the boundary, and to lay out, than a keystroke allows.

use std::ops::Range;

use crate::trace::{Direction, GraphemePlace, Outputs, Step, Trace};

#[apply(record)]
#[derive(Copy)]
pub struct RunLook {
    escape: bool,
    differs: bool,
    faulty: bool,
    selected: bool,
}

#[apply(record)]
pub struct Run {
    look: RunLook,
    outputs: Outputs,
}

pub fn runs(trace: &Trace, indices: Range<usize>, selected: usize) -> Vec<Run> {
    // Decoded, a grapheme is one glyph, which an element boundary would break apart.
    let lit = match trace.direction {
        Direction::Encode => selected..selected + 1,
        Direction::Decode => grapheme_around(trace, selected, &indices),
    };
    let mut runs: Vec<Run> = Vec::new();
    for (index, step) in indices.map_while(|index| Some((index, trace.step(index)?))) {
        let look = look_of(&step, trace.direction, lit.contains(&index));
        match runs.last_mut() {
            Some(run) if run.look == look => {
                run.outputs.component += &step.outputs.component;
                run.outputs.uri += &step.outputs.uri;
                run.outputs.form += &step.outputs.form;
            }
            _ => runs.push(Run { look, outputs: step.outputs }),
        }
    }
    runs
}

fn grapheme_around(trace: &Trace, index: usize, within: &Range<usize>) -> Range<usize> {
    let continues = |index: &usize| {
        let place = trace.step(*index).map(|step| step.grapheme);
        within.contains(index) && matches!(place, Some(GraphemePlace::Middle | GraphemePlace::Last))
    };
    let before = (1..=index).rev().take_while(continues).count();
    index - before..index + 1 + (index + 1..).take_while(continues).count()
}

fn look_of(step: &Step, direction: Direction, selected: bool) -> RunLook {
    let Step { outputs, problem, text, .. } = step;
    let differs = outputs.component != outputs.uri || outputs.component != outputs.form;
    RunLook {
        escape: direction == Direction::Encode && outputs.form != *text,
        differs: differs && problem.is_none(),
        faulty: problem.is_some(),
        selected,
    }
}
