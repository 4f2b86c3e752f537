//! URLs.
#![allow(dead_code, unused_imports)]

mod reading;
mod scheme;
mod split;
mod unfold;

pub use reading::UrlReading;
pub(crate) use split::{Pair, Split, split};
pub(crate) use unfold::{is_url_or_query, split_nested};
