//! Two texts.

pub mod causes;
#[cfg(feature = "diagnose")]
#[allow(missing_docs)]
pub mod differences;
mod loosen;
#[cfg(feature = "diagnose")]
pub mod marks;
pub mod normalize;
#[cfg(feature = "diagnose")]
pub mod story;
pub mod verdict;
