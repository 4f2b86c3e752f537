//! A row of Encode's list.

use crate::diagnose::FindingCode;
use crate::document::Field;
use crate::document::list::ListFormat;
use crate::edit::working::{UrlOptions, to_link};
use crate::text::spliced;

/// A row with its URLs made to work.
#[apply(record)]
#[derive(Default)]
pub struct WorkingRow {
    pub text: String,
    /// Those of all its URLs, in order.
    pub doubts: Vec<FindingCode>,
}

/// `None` if it has no URL. A line may also be a file's path, with spaces.
pub fn working_row(row: &str, format: &ListFormat, options: &UrlOptions) -> Option<WorkingRow> {
    let mut doubts = Vec::new();
    let work = |field: Field| {
        let url = to_link(field.text(), options)?;
        doubts.extend(url.doubts.iter().map(|doubt| doubt.code));
        Some(field.rewrite_as(&url.working))
    };
    let splices: Vec<_> = format.cells(row).into_iter().filter_map(work).collect();
    (!splices.is_empty()).then(|| WorkingRow { text: spliced(row, &splices), doubts })
}
