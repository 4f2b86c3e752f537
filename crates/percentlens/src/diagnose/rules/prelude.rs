//! What nearly every rule needs.

pub(super) use crate::charset::Charset;
pub(super) use crate::codec::{ByteSet, Mode, decode, decode_faultless, encode};
pub(super) use crate::diagnose::FindingCode;
pub(super) use crate::diagnose::context::Context;
pub(super) use crate::diagnose::finding::Severity::{self, Error, Note, Warning};
pub(super) use crate::diagnose::finding::{Alternative, Evidence};
pub(super) use crate::diagnose::report::Report;
pub(super) use crate::document::url::leaves::Leaf;
pub(super) use crate::document::{Level, Split, UrlGrade};
pub(super) use crate::mishap::table::Mishap;
pub(super) use crate::text::*;
