//! Two texts.

pub mod causes;
mod loosen;
#[cfg(feature = "diagnose")]
pub mod marks;
pub mod normalize;
#[cfg(feature = "diagnose")]
#[allow(missing_docs)]
pub mod parts;
#[cfg(feature = "diagnose")]
pub mod story;
pub mod verdict;
