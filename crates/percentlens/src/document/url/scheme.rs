//! What a scheme's name implies.

use crate::text::scan::is_among;

/// Schemes that take no `//`. Any scheme works: this list only settles text that could also be a
/// host with a port (`tel:911`), a pair (`javascript:a=1`) or prose.
const WITHOUT_SLASHES: &str = "about bitcoin blob callto cid data facetime fax geo jar javascript \
    jdbc magnet mailto news sip sips sms smsto tel urn view-source xmpp";

/// The name before the colon, if `text` starts with what RFC 3986 calls a scheme.
pub(crate) fn leading(text: &str) -> Option<&str> {
    let length = text.bytes().take_while(|&byte| is_name_byte(byte)).count();
    Some(&text[..length]).filter(|name| is_valid(name) && text[length..].starts_with(':'))
}

pub(crate) fn is_valid(name: &str) -> bool {
    name.starts_with(|first: char| first.is_ascii_alphabetic()) && name.bytes().all(is_name_byte)
}

fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'+' | b'-' | b'.')
}

/// The URL Standard's special schemes, whose hosts are domains and where `\` counts as `/`.
pub(crate) fn is_special(name: &str) -> bool {
    is_among(name, "https http wss ws ftp file")
}

/// Whether a host of this scheme is a machine's name even when it has no dot.
pub(crate) fn names_a_machine(name: &str) -> bool {
    is_among(
        name,
        "amqp amqps git ldap ldaps mongodb mssql mysql postgres postgresql redis rediss sftp smb sqlserver ssh telnet",
    )
}

pub(crate) fn is_well_known(name: &str) -> bool {
    is_special(name) || is_among(name, WITHOUT_SLASHES)
}

/// Whether the scheme's query is not form data, so that `+` is a plus: mail (RFC 6068), SMS (RFC 5724),
/// the content of `data:` and `javascript:`, and libpq's connection strings.
pub(crate) fn keeps_plus(name: &str) -> bool {
    is_among(name, "mailto sms data javascript postgres postgresql")
}

pub(crate) fn default_port(name: &str) -> Option<&'static str> {
    let ports = [("http ws", "80"), ("https wss", "443"), ("ftp", "21")];
    ports.into_iter().find(|(names, _)| is_among(name, names)).map(|(_, port)| port)
}
