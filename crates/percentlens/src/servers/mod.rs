//! What real proxies and applications make of a request. Nothing is sent: this is a model, and
//! `npm run servers` checks it against the programs.
//!
//! ```
//! use percentlens::servers::{Arrival, Server, read_as};
//!
//! let url = "https://git.example/projects/acme%2Fshop";
//! let forwarded = "/projects/acme/shop".to_owned();
//! assert_eq!(read_as(url, Server::NginxProxy), Some(Arrival::Forwarded { forwarded }));
//! assert_eq!(read_as(url, Server::ApacheProxy), Some(Arrival::Refused { status: 404 }));
//! ```

mod applications;
pub(crate) mod bad_bytes;
mod path;
pub(crate) mod php;
mod proxies;
pub(crate) mod query;
pub(crate) mod request;
mod server;
pub(crate) mod target;

pub use query::QueryValue;
use request::Handled;
pub use server::Server;

/// What becomes of a request at one server.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(untagged))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum Arrival {
    /// The server answers with an error.
    Refused {
        /// The HTTP status, or 0 where the server closes the connection with no answer.
        status: u16,
    },
    /// A proxy passes the request on.
    Forwarded {
        /// The target that the server behind the proxy gets.
        forwarded: String,
    },
    /// An application gets the request.
    Received {
        /// Decoded. PHP has none, since its `$_GET` holds only the query.
        #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
        #[cfg_attr(feature = "typescript", tsify(optional))]
        path: Option<String>,
        /// Always a [`QueryValue::Map`] of the parameters.
        #[cfg_attr(feature = "typescript", tsify(type = "Record<string, QueryValue>"))]
        query: QueryValue,
    },
}

/// What `server` does with `target`. A target that starts with `/` is read exactly as it stands. A
/// web URL is first turned into the target that a browser sends. Any other text gives `None`.
pub fn read_as(target: &str, server: Server) -> Option<Arrival> {
    Some(match server.handle(&target::target_of(target)?) {
        Err(refusal) => Arrival::Refused { status: refusal.status },
        Ok(Handled::Forwarded(forwarded)) => Arrival::Forwarded { forwarded },
        Ok(Handled::Received { segments, query }) => {
            Arrival::Received { path: segments.map(|segments| segments.join("/")), query }
        }
    })
}
