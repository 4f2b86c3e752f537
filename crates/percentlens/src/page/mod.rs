//! What only the page needs. It is outside the promise to users, and may change in any release.
#![allow(missing_docs)]

#[cfg(feature = "diagnose")]
mod answer;
#[cfg(feature = "diagnose")]
mod findings;
#[cfg(feature = "diagnose")]
mod lists;
#[cfg(feature = "diagnose")]
mod options;
#[cfg(feature = "diagnose")]
mod parameters;
mod runs;
#[cfg(feature = "diagnose")]
mod secrets;

#[cfg(feature = "diagnose")]
pub use full::*;
pub use runs::{Run, runs};

#[cfg(feature = "diagnose")]
mod full {
    pub use super::answer::*;
    pub use super::findings::findings;
    pub use super::lists::*;
    pub use super::options::{CharsetChoice, ReadOptions};
    pub use super::parameters::parameters;
    pub use super::secrets::{Secret, secrets};
    pub use crate::compare::differences::{Difference, Differences, Why, differences};
    pub use crate::compare::story::{Effort, Story, search};
    pub use crate::compare::verdict::verdict;
    pub use crate::diagnose::options::DiagnoseOptions;
    pub use crate::edit::entry::edit_entry;
    pub use crate::guess::guess_charsets_with;
    pub use crate::guess::hints::Hints;
    pub use crate::lines::row::Glance;
    pub use crate::outline::entry::Locator;
    pub use crate::runtimes::*;
    pub use crate::text::change::{Change, start_of};
}
