//! What only the page needs. It is outside the promise to users, and may change in any release.
#![allow(missing_docs)]

mod runs;

pub use crate::codec::unescape::decode_faultless;
#[cfg(feature = "diagnose")]
pub use full::*;
pub use runs::{Run, runs};

/// The view that suits a pasted text. The `light` module has no reader, and goes by the escapes alone.
#[cfg(not(feature = "diagnose"))]
pub fn direction_for(text: &str) -> crate::trace::Direction {
    use crate::trace::Direction::{Decode, Encode};
    if crate::contains_escape(text) { Decode } else { Encode }
}

/// All that the `light` module lacks. Its files stand in this folder.
#[cfg(feature = "diagnose")]
#[path = "."]
mod full {
    mod answer;
    mod comparison;
    mod findings;
    mod held;
    mod inner_url;
    mod journey;
    mod lists;
    mod normal_form;
    mod options;
    mod secrets;
    mod views;

    pub use crate::document::choices::Format;
    pub use crate::document::locator::Locator;

    pub use crate::lines::row::Glance;
    pub use answer::*;
    pub use comparison::{PartByPart, part_by_part};
    pub use findings::{findings, readings};
    pub use journey::*;
    pub use lists::*;
    pub use normal_form::normal_form;
    pub use options::{CharsetChoice, ReadOptions};
    pub use secrets::{Secret, secrets};
    pub use views::*;
    // The tests damage texts with these.
    pub use crate::mishap::{traces::Traces, way::Way};
    pub use crate::query::canonical::{SigningScheme, canonical_query, signing_scheme};
    pub use crate::runtimes::*;
    pub use crate::servers::request::ServerFault;
    pub use crate::text::change::{Change, start_of};
}
