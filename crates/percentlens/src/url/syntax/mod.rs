//! What every operation starts from: how a text is read, and where its parts stand.

pub mod browser;
pub mod host;
pub mod part;
pub mod reading;
pub mod scheme;
pub mod split;
pub mod unfold;
pub mod userinfo;
pub mod wrapped;
