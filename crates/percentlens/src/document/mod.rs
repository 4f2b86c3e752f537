//! The one reader. It says what a pasted text is made of, and every operation asks it.

#[cfg(feature = "diagnose")]
pub mod field;
#[cfg(feature = "diagnose")]
pub mod json;
#[cfg(feature = "diagnose")]
pub mod list;
pub mod nested;
#[cfg(feature = "diagnose")]
pub mod packed;
#[cfg(feature = "diagnose")]
pub mod quote;
#[cfg(feature = "diagnose")]
pub mod read;
#[cfg(feature = "diagnose")]
pub mod redirect;
#[cfg(feature = "diagnose")]
pub mod request;
pub mod url;
#[cfg(feature = "diagnose")]
pub mod word;
pub mod wrapped;
