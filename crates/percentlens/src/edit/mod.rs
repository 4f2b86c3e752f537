//! Changes a text, and reads it again to check the change.

#[cfg(feature = "diagnose")]
pub mod entry;
pub mod error;
pub mod level;
mod respell;
mod rewrite;
pub mod working;
