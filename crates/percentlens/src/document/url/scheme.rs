//! What a scheme's name implies. Any scheme works: the table only lists those that imply something.

use crate::text::{is_among, scan};

/// One of the URL Standard's special schemes: its host is a domain, and `\` counts as `/`.
const SPECIAL: u8 = 1;
pub(crate) const WEB: u8 = 1 << 1;
/// A browser writes the query in the page's charset.
pub(crate) const PAGE_CHARSET: u8 = 1 << 2;
/// It takes no `//`. Without this, `tel:911` would be a host with a port.
const NO_SLASHES: u8 = 1 << 3;
/// The query is not form data, so `+` is a plus: RFC 6068 for mail, RFC 5724 for SMS, and libpq.
pub(crate) const KEEPS_PLUS: u8 = 1 << 4;
/// The host is a machine's name even when it has no dot.
pub(crate) const MACHINE: u8 = 1 << 5;
/// The path often has an `@`, as in `/users/bob@example.com` or `/app@sha256:ab12`.
pub(crate) const NAMES_IN_PATH: u8 = 1 << 6;

/// The names, what they imply, and their default port. The commonest come first.
const SCHEMES: [(&str, u8, Option<&str>); 13] = [
    ("https", SPECIAL | WEB | PAGE_CHARSET | NAMES_IN_PATH, Some("443")),
    ("http", SPECIAL | WEB | PAGE_CHARSET | NAMES_IN_PATH, Some("80")),
    ("wss", SPECIAL | WEB | NAMES_IN_PATH, Some("443")),
    ("ws", SPECIAL | WEB | NAMES_IN_PATH, Some("80")),
    ("ftp", SPECIAL | PAGE_CHARSET | NAMES_IN_PATH, Some("21")),
    ("file", SPECIAL | PAGE_CHARSET, None),
    ("mailto sms data javascript", NO_SLASHES | KEEPS_PLUS, None),
    ("postgres postgresql", MACHINE | KEEPS_PLUS, None),
    ("git ssh sftp", MACHINE | NAMES_IN_PATH, None),
    ("docker oci svn hg npm s3", NAMES_IN_PATH, None),
    ("amqp amqps ldap ldaps mongodb mssql mysql redis rediss smb sqlserver telnet", MACHINE, None),
    ("callto facetime fax sip sips smsto tel xmpp", NO_SLASHES, None),
    ("about bitcoin blob cid geo jar jdbc magnet news urn view-source", NO_SLASHES, None),
];

fn row(name: &str) -> Option<&'static (&'static str, u8, Option<&'static str>)> {
    SCHEMES.iter().find(|(names, ..)| is_among(name, names))
}

pub(crate) fn implies(name: &str, any_of: u8) -> bool {
    !name.is_empty() && row(name).is_some_and(|(_, implied, _)| implied & any_of != 0)
}

/// The name before the colon, if `text` starts with what RFC 3986 calls a scheme.
pub(crate) fn leading(text: &str) -> Option<&str> {
    let name =
        scan::leading(text, |it| it.is_ascii_alphanumeric() || matches!(it, b'+' | b'-' | b'.'));
    let starts_with_letter = name.starts_with(|first: char| first.is_ascii_alphabetic());
    (starts_with_letter && text[name.len()..].starts_with(':')).then_some(name)
}

pub(crate) fn is_valid(name: &str) -> bool {
    leading(&[name, ":"].concat()) == Some(name)
}

pub(crate) fn is_special(name: &str) -> bool {
    implies(name, SPECIAL)
}

/// Whether the name is a scheme even where the text could be a pair (`javascript:a=1`) or prose.
pub(crate) fn is_well_known(name: &str) -> bool {
    implies(name, SPECIAL | NO_SLASHES)
}

pub(crate) fn default_port(name: &str) -> Option<&'static str> {
    row(name)?.2
}
