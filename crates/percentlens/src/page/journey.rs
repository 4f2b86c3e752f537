//! A request's way through a proxy to an application: where its meaning first changes, and what
//! avoids that. The meaning of a target is what a standard parser reads: it splits, then decodes.

use std::collections::HashSet;

use crate::codec::ByteSet;
use crate::codec::bytes::{escape, unescape};
use crate::mishap::percent_signs::escape_stray_signs;
use crate::servers::Server::{self, *};
use crate::servers::request::Handled;
use crate::servers::request::ServerFault::{self, *};
use crate::servers::target::{before, sent_by_browser, split, target_of};
use crate::servers::{QueryValue, bad_bytes::BadBytes, query};

/// The servers that a request goes through. With no application, a standard parser reads it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Route {
    pub proxy: Option<Server>,
    pub application: Option<Server>,
}

#[apply(record)]
#[derive(Default)]
pub struct Journey {
    /// The target that a browser sends.
    pub sent: String,
    pub forwarded: Option<String>,
    /// The server that refuses the request, and its status.
    pub refusal: Option<(Server, u16)>,
    /// What the application reads. There are no segments after a refusal, and none in PHP.
    pub segments: Vec<String>,
    /// Each name and value, and whether all values of that name arrived as the browser sent them.
    pub pairs: Vec<(String, String, bool)>,
    pub change: Option<FirstChange>,
}

#[apply(record)]
pub struct FirstChange {
    pub server: Server,
    pub code: ServerFault,
    pub remedy: Option<Remedy>,
}

/// `npm run servers` tries each of these on the real programs.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(tag = "kind", content = "target", rename_all = "kebab-case"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Remedy {
    /// Send this target in its place.
    Spelling(String),
    /// Set the proxy up as `nginx-proxy-raw` or `apache-proxy-raw` is.
    NginxRaw,
    ApacheRaw,
    /// Tomcat's `encodedSolidusHandling="passthrough"`.
    Passthrough,
    /// PHP's `$_SERVER["QUERY_STRING"]`.
    QueryString,
    /// Send the text as a query value.
    InQuery,
}

/// Nothing, for a text that is no web URL and no link that starts with `/` or `?`.
pub fn journey(link: &str, route: Route) -> Option<Journey> {
    let sent = sent_by_browser(link)?;
    let meant = Meaning::of(&sent);
    let (mut journey, read) = follow(&sent, &meant, route);
    if let Some(change) = &mut journey.change {
        change.remedy = remedy(&sent, &meant, route, change);
    }
    let segments = read.segments.into_iter().skip(1).collect();
    Some(Journey { sent, segments, pairs: ticked(&meant.pairs, read.pairs), ..journey })
}

/// The first listed server that refuses a link or reads it otherwise, as the route that shows it.
pub fn route_that_differs(link: &str) -> Option<Route> {
    let sent = sent_by_browser(link)?;
    let meant = Meaning::of(&sent);
    let server = Server::all().find(|&server| {
        follow(&sent, &meant, Route { proxy: None, application: Some(server) }).0.change.is_some()
    })?;
    // Behind a proxy stands Express, which reads a path as a standard parser does.
    let proxy = server.is_proxy().then_some(server);
    Some(Route { proxy, application: Some(proxy.map_or(server, |_| Express)) })
}

/// The listed proxies that turn the path of `sent` into the different path of `got`.
pub fn proxies_between(sent: &str, got: &str) -> Vec<Server> {
    let (Some(sent), Some(got)) = (target_of(sent), target_of(got)) else { return Vec::new() };
    let [sent, got] = [&sent, &got].map(|target| before(split(target).0, '#'));
    let turns =
        |it: &Server| matches!(it.handle(sent), Ok(Handled::Forwarded(path)) if path == got);
    Server::all().filter(|server| sent != got && turns(server)).collect()
}

type Pairs = Vec<(String, String)>;

#[derive(Clone, Default)]
struct Meaning {
    segments: Vec<String>,
    pairs: Pairs,
}

impl Meaning {
    fn of(target: &str) -> Self {
        let (path, query) = split(target);
        let segments = path.split('/').map(|segment| BadBytes::Replace.decode(segment)).collect();
        Self { segments, pairs: query::pairs(query.split('&'), BadBytes::Replace).collect() }
    }
}

/// What the servers do with the target `sent`, and what the last of them reads or passes on.
fn follow(sent: &str, meant: &Meaning, route: Route) -> (Journey, Meaning) {
    let (mut journey, mut read) = (Journey::default(), meant.clone());
    for server in route.proxy.into_iter().chain(route.application) {
        let target = journey.forwarded.as_deref().unwrap_or(sent);
        let change = |code| FirstChange { server, code, remedy: None };
        let fault = match server.handle(target) {
            Err(refusal) => {
                journey.refusal = Some((server, refusal.status));
                journey.change.get_or_insert(change(refusal.fault));
                return (journey, Meaning::default());
            }
            Ok(Handled::Forwarded(forwarded)) => {
                read = Meaning::of(journey.forwarded.insert(forwarded));
                path_change(&meant.segments, &read.segments)
            }
            Ok(Handled::Received { segments, query }) => {
                (read.segments, read.pairs) =
                    (segments.unwrap_or_default(), flattened(None, query));
                // PHP alone hands bytes that are not UTF-8 to the application as they are.
                let is_lossy =
                    server != Php && str::from_utf8(&unescape(target.as_bytes())).is_err();
                let path = path_change(&meant.segments, &read.segments);
                is_lossy.then_some(NotUtf8).or(path).or(query_change(&meant.pairs, &read.pairs))
            }
        };
        journey.change = journey.change.or(fault.map(change));
    }
    (journey, read)
}

/// Each pair that was `read`, and whether all values of its name arrived as they were `meant`.
fn ticked(meant: &Pairs, read: Pairs) -> Vec<(String, String, bool)> {
    let as_set = |pairs: &Pairs| -> HashSet<_> {
        pairs.iter().map(|(name, value)| (unindexed(name), value.clone())).collect()
    };
    let changed: HashSet<_> =
        (&as_set(meant) ^ &as_set(&read)).into_iter().map(|it| it.0).collect();
    let with_tick = |(name, value): (String, String)| {
        let is_intact = !changed.contains(&unindexed(&name)) && !value.contains('\u{FFFD}');
        (name, value, is_intact)
    };
    read.into_iter().map(with_tick).collect()
}

/// One pair for each text in `value`. What PHP nests is named `a[b]` again.
fn flattened(name: Option<&str>, value: QueryValue) -> Pairs {
    let inner = |key: String| name.map_or(key.clone(), |name| format!("{name}[{key}]"));
    match value {
        QueryValue::Text(text) => vec![(name.unwrap_or_default().to_owned(), text)],
        QueryValue::List(values) => values.into_iter().flat_map(|it| flattened(name, it)).collect(),
        QueryValue::Map(map) => {
            map.into_iter().flat_map(|(key, it)| flattened(Some(&inner(key)), it)).collect()
        }
    }
}

/// `a[]` and `a[0]` both mean an item of the list `a`.
fn unindexed(name: &str) -> String {
    let is_index = |key: &str| key.trim_start_matches(|c: char| c.is_ascii_digit()) == "]";
    name.split('[').filter(|key| !is_index(key)).collect::<Vec<_>>().join("[")
}

fn path_change(meant: &[String], read: &[String]) -> Option<ServerFault> {
    let count = |segments: &[String], sign: char| segments.concat().matches(sign).count();
    let has_lost = |sign: char| count(read, sign) < count(meant, sign);
    let climbs = |segments: &[String]| segments.join("/").split('/').any(|piece| piece == "..");
    Some(match () {
        () if read.is_empty() || read == meant => return None,
        () if climbs(meant) && !climbs(read) => SegmentClimbed,
        () if has_lost('/') => SegmentSplit,
        () if has_lost(';') => SegmentCut,
        () => SlashesMerged,
    })
}

fn query_change(meant: &Pairs, read: &Pairs) -> Option<ServerFault> {
    let names =
        |pairs: &Pairs| pairs.iter().map(|(name, _)| unindexed(name)).collect::<HashSet<_>>();
    if read.len() < meant.len() {
        return Some(ParameterLost);
    }
    (names(meant) != names(read)).then_some(NameChanged)
}

/// Tries another spelling and another set-up in the model, and offers one that gets the request past
/// the server. If neither does, what is left depends on the fault.
fn remedy(sent: &str, meant: &Meaning, route: Route, change: &FirstChange) -> Option<Remedy> {
    let application = route.application.filter(|_| route.proxy != Some(change.server));
    let passes =
        |target, proxy| follow(target, meant, Route { proxy, application }).0.change.is_none();
    let spelling = respelled(sent);
    Some(match (route.proxy, change.server, change.code) {
        _ if passes(&spelling, route.proxy) => Remedy::Spelling(spelling),
        (Some(NginxProxy), ..) if passes(sent, Some(NginxProxyRaw)) => Remedy::NginxRaw,
        (Some(ApacheProxy), ..) if passes(sent, Some(ApacheProxyRaw)) => Remedy::ApacheRaw,
        (_, Tomcat, EscapedSlash) => Remedy::Passthrough,
        (_, Php, NameChanged | ParameterLost) => Remedy::QueryString,
        (.., EscapedSlash | ForbiddenEscape) => Remedy::InQuery,
        (.., SegmentSplit | SegmentClimbed | SegmentCut) => Remedy::InQuery,
        _ => return None,
    })
}

/// Escapes what RFC 3986 does not allow, a `%` that starts no escape, and `;` in the path.
fn respelled(target: &str) -> String {
    let (path, query) = target.split_at(split(target).0.len());
    let spelled = escape_stray_signs(&(path.replace(';', "%3B") + query));
    escape(spelled.as_bytes(), ByteSet::WHOLE_URL.without(b"%"))
}
