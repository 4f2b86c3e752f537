//! Finds the URL, the cookies and the body in a command, an HTTP message or a header.
//! Nothing is run, and no file or variable is resolved.

pub mod bash;
pub mod cmd;
pub mod curl;
mod header;
pub mod http;
