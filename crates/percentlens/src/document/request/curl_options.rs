//! Which of curl's [options](https://curl.se/docs/manpage.html) take an argument, up to version 8.17.

const SHORT_NAMES: [(char, &str); 5] =
    [('d', "data"), ('b', "cookie"), ('H', "header"), ('e', "referer"), ('F', "form")];
/// The other short options with an argument, which must not be taken for the URL.
const SHORT: &str = "AcCDEKmoPQrtTuUwxXyYz";
const LONG: &str = "abstract-unix-socket alt-svc aws-sigv4 cacert capath cert cert-type ciphers config \
    connect-timeout connect-to continue-at cookie cookie-jar create-file-mode crlfile curves \
    data data-ascii data-binary data-raw data-urlencode delegation dns-interface dns-ipv4-addr \
    dns-ipv6-addr dns-servers doh-url dump-header ech egd-file engine etag-compare etag-save \
    expect100-timeout form form-string ftp-account ftp-alternative-to-user ftp-method ftp-port \
    ftp-ssl-ccc-mode happy-eyeballs-timeout-ms haproxy-clientip header hostpubmd5 hostpubsha256 \
    hsts interface ip-tos ipfs-gateway json keepalive-cnt keepalive-time key key-type \
    knownhosts krb libcurl limit-rate local-port login-options mail-auth mail-from mail-rcpt \
    max-filesize max-redirs max-time netrc-file noproxy oauth2-bearer output output-dir \
    parallel-max parallel-max-host pass pinnedpubkey preproxy proto proto-default proto-redir \
    proxy proxy-cacert proxy-capath proxy-cert proxy-cert-type proxy-ciphers proxy-crlfile \
    proxy-header proxy-key proxy-key-type proxy-pass proxy-pinnedpubkey proxy-service-name \
    proxy-tls13-ciphers proxy-tlsauthtype proxy-tlspassword proxy-tlsuser proxy-user proxy1.0 \
    pubkey quote random-file range rate referer request request-target resolve retry \
    retry-delay retry-max-time sasl-authzid service-name sigalgs socks4 socks4a socks5 \
    socks5-gssapi-service socks5-hostname speed-limit speed-time ssl-sessions stderr \
    telnet-option tftp-blksize time-cond tls-max tls13-ciphers tlsauthtype tlspassword tlsuser \
    trace trace-ascii trace-config unix-socket upload-file upload-flags url url-query user \
    user-agent variable vlan-priority write-out";

/// The three parts of a word: the letters of options with no argument, the long name of an option
/// with one, and that argument if it is in the same word. `-Gdq=1` gives `G`, `data` and `q=1`. A
/// word that is no option is the argument of `url`.
pub(super) fn read(word: &str) -> (&str, Option<&'static str>, Option<&str>) {
    if let Some(long) = word.strip_prefix("--") {
        let (name, attached) = long.split_once('=').unzip();
        let name = name.unwrap_or(long);
        return match (name, name.strip_prefix("expand-").unwrap_or(name)) {
            ("get", _) => ("G", None, None),
            ("globoff", _) => ("g", None, None),
            // These differ only in how they read a file.
            (_, "data-ascii" | "data-binary") => ("", Some("data"), attached),
            (_, name) => ("", LONG.split(' ').find(|known| *known == name), attached),
        };
    }
    let Some(letters) = word.strip_prefix('-') else { return ("", Some("url"), Some(word)) };
    let rest = letters.trim_start_matches(|letter| of_letter(letter).is_none());
    let attached = rest.get(1..).filter(|argument| !argument.is_empty());
    (&letters[..letters.len() - rest.len()], rest.chars().next().and_then(of_letter), attached)
}

/// The long name of a short option that takes an argument. It is empty where it does not matter.
fn of_letter(letter: char) -> Option<&'static str> {
    let long = SHORT_NAMES.iter().find(|(short, _)| *short == letter).map(|(_, long)| *long);
    long.or(SHORT.contains(letter).then_some(""))
}
