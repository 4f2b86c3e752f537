//! Encoders and decoders that run once too often, or in the place of another.

use super::traces::Traces;
use super::way::Way;
use crate::codec::dialects::families;
use crate::codec::{ByteSet, Escaper, Mode, decode, decode_faultless};
use crate::text::with_hex_case;

pub fn decodings() -> Vec<Way> {
    let modes = [Mode::Component, Mode::Form, Mode::Uri];
    modes.map(|mode| Way::new(move |text| decode(text, mode).text)).into()
}

pub fn encodings(traces: &Traces) -> Vec<Way> {
    // A browser leaves `%` alone, and a path's setter escapes little else.
    let others = [ByteSet::FRAGMENT, ByteSet::FRAGMENT.with(b"%"), ByteSet::PATH.with(b"%")];
    let escapers = families().chain(others.map(Escaper::new));
    let way = |escaper: Escaper| Way::new(move |text| escaper.escape(text.as_bytes()));
    traces.in_each_case(escapers).into_iter().map(way).collect()
}

pub fn respellings(traces: &Traces) -> Vec<Way> {
    let cases = [str::to_ascii_uppercase, str::to_ascii_lowercase];
    let mut ways = Vec::from(cases.map(|case| Way::new(move |text| with_hex_case(text, case))));
    for escaper in traces.in_each_case(families()) {
        ways.extend([Mode::Form, Mode::Component].map(|mode| {
            Way::new(move |text| Some(escaper.escape(decode_faultless(text, mode)?.as_bytes())))
        }));
    }
    ways
}
