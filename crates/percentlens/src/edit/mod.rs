//! Changes a text, and reads it again to check the change.

#[cfg(feature = "diagnose")]
pub mod entry;
pub mod error;
#[cfg(feature = "diagnose")]
mod field;
pub mod level;
mod respell;
mod rewrite;
pub mod working;
