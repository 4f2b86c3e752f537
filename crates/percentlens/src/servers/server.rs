//! The servers. docs/servers.md has the versions and set-ups that were measured.

use Server::*;

use super::request::{Handled, Refusal};
use super::{applications, proxies};

const PROXIES: &[Server] =
    &[NginxProxy, NginxProxyRaw, ApacheProxy, ApacheProxyRaw, Haproxy, Caddy];
const APPLICATIONS: &[Server] = &[Tomcat, Express, Flask, Django, Php];

/// A program in one set-up.
#[apply(code)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize))]
pub enum Server {
    /// nginx 1.22 with a path in `proxy_pass`, as in `proxy_pass http://app/;`.
    NginxProxy,
    /// nginx 1.22 with no path in `proxy_pass`, as in `proxy_pass http://app;`.
    NginxProxyRaw,
    /// Apache 2.4 with `ProxyPass / http://app/`.
    ApacheProxy,
    /// The same with `nocanon` and `AllowEncodedSlashes NoDecode`.
    ApacheProxyRaw,
    /// HAProxy 2.6 in `mode http`.
    Haproxy,
    /// Caddy 2.6's `reverse_proxy`.
    Caddy,
    /// A servlet's `getPathInfo` and `getParameterMap` in Tomcat 10.1.
    Tomcat,
    /// The route `/*all` and `req.query` in Express 5.3.
    Express,
    /// A `<path:…>` route and `request.args` in Flask 2.2, behind gunicorn.
    Flask,
    /// A `<path:…>` route and `request.GET` in Django 3.2, behind gunicorn.
    Django,
    /// `$_GET` in PHP 8.2's built-in server.
    Php,
}

impl Server {
    /// The proxies, then the applications.
    pub fn all() -> impl Iterator<Item = Self> {
        PROXIES.iter().chain(APPLICATIONS).copied()
    }

    /// Whether it passes requests on.
    pub fn is_proxy(self) -> bool {
        PROXIES.contains(&self)
    }

    /// `target` starts with `/`.
    pub(crate) fn handle(self, target: &str) -> Result<Handled, Refusal> {
        match self {
            NginxProxy => proxies::nginx(target),
            // It makes the same checks, and passes on the target as it came.
            NginxProxyRaw => proxies::nginx(target).map(|_| Handled::Forwarded(target.to_owned())),
            ApacheProxy => proxies::apache(target),
            ApacheProxyRaw => proxies::apache_raw(target),
            Haproxy => proxies::haproxy(target),
            Caddy => proxies::caddy(target),
            Tomcat => applications::tomcat(target),
            Express => applications::express(target),
            Flask => applications::flask(target),
            Django => applications::django(target),
            Php => applications::php(target),
        }
    }
}
