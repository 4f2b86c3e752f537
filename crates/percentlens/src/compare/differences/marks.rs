pub(super) use crate::compare::marks::differing;
use crate::compare::marks::{LONGEST_SHOWN, Stretches, short_stretches};
use crate::text::change::clipped;

pub(super) fn start_of(text: &str) -> String {
    clipped(text, LONGEST_SHOWN)
}

pub(super) fn marked(raws: [Option<&str>; 2]) -> [Option<Stretches>; 2] {
    let [Some(first), Some(second)] = raws else {
        return raws.map(|raw| Some(vec![(start_of(raw?), true)]));
    };
    let [one, other] = differing([first, second]);
    [Some(short_stretches(first, &one)), Some(short_stretches(second, &other))]
}
