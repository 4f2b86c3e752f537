//! Model-labelled cases. A fault is an input and its fix; an innocent input looks like a fault and
//! must get no error and no warning.

mod bytes;
mod characters;
mod delimiters;
mod layers;
mod marks;
mod urls;

use percentlens::diagnose::{FindingCode, Subject};

/// Stands for the fix of a finding that has none.
pub const NO_FIX: &str = "(no fix)";

pub struct Table {
    pub code: FindingCode,
    pub subject: Subject,
    pub faults: &'static [(&'static str, &'static str)],
    pub innocent: &'static [&'static str],
}

pub fn tables() -> impl Iterator<Item = &'static Table> {
    [
        bytes::TABLES,
        characters::TABLES,
        delimiters::TABLES,
        layers::TABLES,
        marks::TABLES,
        urls::TABLES,
    ]
    .into_iter()
    .flatten()
}
