//! What other languages' functions do. Unstable: it is for the page.
//!
//! `npm run runtimes` checks all of it against the real ones.

mod decoders;
pub(crate) mod fit;
mod programs;
mod recipes;

pub use decoders::{Decoding, Outcome, decodings};
pub use fit::{Encoding, Fit, encode_as, encodings, fit};
pub use programs::programs;
pub use recipes::{Recipe, family_of, recipes};
