use super::escaper::Escaper;
use super::mode::Mode;
use super::sets::ByteSet;

/// What a family of other languages' encoders does.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Dialect {
    encoders: &'static [&'static str],
    escaper: Escaper,
}

impl Dialect {
    /// The functions that behave this way.
    pub const fn encoders(&self) -> &'static [&'static str] {
        self.encoders
    }

    /// Encodes `text` as they do.
    pub fn encode(&self, text: &str) -> String {
        self.escaper.escape(text.as_bytes())
    }

    pub const fn escaper(&self) -> Escaper {
        self.escaper
    }
}

const fn keeping(punctuation: &[u8]) -> Escaper {
    Escaper::new(ByteSet::NOT_UNRESERVED.with(b"-._~").without(punctuation))
}

const fn keeping_with_plus(punctuation: &[u8]) -> Escaper {
    Escaper { space_as_plus: true, ..keeping(punctuation) }
}

/// Other languages' encoders, strict RFC 3986 first. `scripts/runtimes` runs them all.
pub(crate) const FAMILIES: &[Dialect] = &[
    Dialect {
        encoders: &[
            "Python quote(safe=\"\")",
            "PHP rawurlencode",
            "Ruby ERB::Util.url_encode",
            ".NET Uri.EscapeDataString",
            "jq 1.8 @uri",
            "Ruby CGI.escapeURIComponent",
            "Perl uri_escape_utf8",
        ],
        escaper: keeping(b"-._~"),
    },
    Dialect { encoders: &["Python quote"], escaper: keeping(b"-./_~") },
    Dialect {
        encoders: &[
            "Python quote_plus",
            "Go QueryEscape",
            "Ruby CGI.escape",
            "curl --data-urlencode",
        ],
        escaper: keeping_with_plus(b"-._~"),
    },
    Dialect {
        encoders: &[
            "Java URLEncoder",
            "Ruby URI.encode_www_form_component",
            "JavaScript URLSearchParams",
        ],
        escaper: keeping_with_plus(b"*-._"),
    },
    Dialect { encoders: &["PHP urlencode"], escaper: keeping_with_plus(b"-._") },
    Dialect { encoders: &["Go PathEscape"], escaper: keeping(b"$&+-.:=@_~") },
    Dialect { encoders: &[".NET WebUtility.UrlEncode"], escaper: keeping_with_plus(b"!()*-._") },
    Dialect {
        encoders: &[".NET HttpUtility.UrlEncode"],
        escaper: Escaper { lower_hex: true, ..keeping_with_plus(b"!()*-._") },
    },
    Dialect {
        encoders: &["JavaScript encodeURIComponent", "Node querystring.escape", "jq 1.6 @uri"],
        escaper: Escaper::for_mode(Mode::Component),
    },
    Dialect { encoders: &["JavaScript encodeURI"], escaper: Escaper::for_mode(Mode::Uri) },
    Dialect { encoders: &["Ruby URI.encode_uri_component"], escaper: keeping(b"*-._") },
    Dialect {
        encoders: &["curl 7.88 -G --data-urlencode"],
        escaper: Escaper { lower_hex: true, ..keeping_with_plus(b"-._~") },
    },
];
