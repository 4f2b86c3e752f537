//! What other languages' functions do. Unstable: it is for the page.
//!
//! `npm run runtimes` checks all of it against the real ones.

mod decoders;
mod fit;
mod recipes;

pub use decoders::{Decoding, Outcome, decodings};
pub use fit::{Encoding, Fit, encode_as, encodings, fit};
pub use recipes::{Recipe, family_of, recipes};
