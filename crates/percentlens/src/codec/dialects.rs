//! Other languages' encoders. Those that write alike are a family. `scripts/runtimes` runs them all.

use super::{ByteSet, Escaper, Mode};

/// The name, which starts with the language; how it writes; and its call on the string `s`, if the
/// page recommends it.
pub(crate) type Encoder = (&'static str, Escaper, Option<&'static str>);

const STRICT: Escaper = Escaper::for_mode(Mode::Rfc3986);
const STRICT_WITH_PLUS: Escaper = Escaper { space_as_plus: true, ..STRICT };
const FORM: Escaper = Escaper::for_mode(Mode::Form);
const COMPONENT: Escaper = Escaper::for_mode(Mode::Component);
const WEB_UTILITY: Escaper = Escaper { set: FORM.set.without(b"!()"), ..FORM };

/// Family by family, strict RFC 3986 first.
pub(crate) static ENCODERS: [Encoder; 25] = [
    ("Python quote(safe=\"\")", STRICT, Some("quote(s, safe=\"\")")),
    ("PHP rawurlencode", STRICT, Some("rawurlencode($s)")),
    ("Ruby ERB::Util.url_encode", STRICT, Some("ERB::Util.url_encode(s)")),
    (".NET Uri.EscapeDataString", STRICT, Some("Uri.EscapeDataString(s)")),
    ("jq 1.8 @uri", STRICT, None),
    ("Ruby CGI.escapeURIComponent", STRICT, None),
    ("Perl uri_escape_utf8", STRICT, None),
    ("Python quote", Escaper::new(STRICT.set.without(b"/")), None),
    ("Python quote_plus", STRICT_WITH_PLUS, Some("quote_plus(s, safe=\"\")")),
    ("Go QueryEscape", STRICT_WITH_PLUS, Some("url.QueryEscape(s)")),
    ("Ruby CGI.escape", STRICT_WITH_PLUS, Some("CGI.escape(s)")),
    ("curl --data-urlencode", STRICT_WITH_PLUS, None),
    ("Java URLEncoder", FORM, Some("URLEncoder.encode(s, UTF_8)")),
    ("Ruby URI.encode_www_form_component", FORM, Some("URI.encode_www_form_component(s)")),
    ("JavaScript URLSearchParams", FORM, Some("new URLSearchParams({ v: s }).toString().slice(2)")),
    ("PHP urlencode", Escaper { set: FORM.set.with(b"*"), ..FORM }, Some("urlencode($s)")),
    ("Go PathEscape", Escaper::new(STRICT.set.without(b"$&+:=@")), Some("url.PathEscape(s)")),
    (".NET WebUtility.UrlEncode", WEB_UTILITY, Some("WebUtility.UrlEncode(s)")),
    (".NET HttpUtility.UrlEncode", Escaper { lower_hex: true, ..WEB_UTILITY }, None),
    ("JavaScript encodeURIComponent", COMPONENT, Some("encodeURIComponent(s)")),
    ("Node querystring.escape", COMPONENT, None),
    ("jq 1.6 @uri", COMPONENT, None),
    ("JavaScript encodeURI", Escaper::for_mode(Mode::Uri), Some("encodeURI(s)")),
    ("Ruby URI.encode_uri_component", Escaper::new(ByteSet::URLENCODED), None),
    ("curl 7.88 -G --data-urlencode", Escaper { lower_hex: true, ..STRICT_WITH_PLUS }, None),
];

/// How each family writes.
pub(crate) fn families() -> impl Iterator<Item = Escaper> {
    ENCODERS.chunk_by(|one, next| one.1 == next.1).map(|family| family[0].1)
}

/// The encoders that write as `family` does.
pub(crate) fn names_of(family: Escaper) -> Vec<&'static str> {
    ENCODERS.iter().filter(|(_, escaper, _)| *escaper == family).map(|&(name, ..)| name).collect()
}
