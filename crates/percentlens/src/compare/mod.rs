//! Two texts.

pub mod causes;
#[cfg(feature = "diagnose")]
#[allow(missing_docs)]
pub mod differences;
mod loosen;
pub mod normalize;
#[cfg(feature = "diagnose")]
pub mod story;
pub mod verdict;
