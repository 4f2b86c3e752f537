use crate::ByteSet;
use crate::escape::Escaper;

/// What a family of other languages' encoders does.
#[derive(Clone, Copy, Debug)]
pub struct Dialect {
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
}

const fn keeping(punctuation: &[u8]) -> Escaper {
    Escaper::new(ByteSet::NOT_UNRESERVED.with(b"-._~").without(punctuation))
}

const fn keeping_with_plus(punctuation: &[u8]) -> Escaper {
    Escaper { space_as_plus: true, ..keeping(punctuation) }
}

/// Other languages' encoders, strict RFC 3986 first.
///
/// As of Python 3.11, PHP 8.2, Ruby 3.1, Go 1.19, Java 17 and jq 1.8; .NET's are from its source.
pub const DIALECTS: &[Dialect] = &[
    Dialect {
        encoders: &[
            "Python quote(safe=\"\")",
            "PHP rawurlencode",
            "Ruby ERB::Util.url_encode",
            ".NET Uri.EscapeDataString",
            "jq @uri",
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
        encoders: &["Java URLEncoder", "Ruby URI.encode_www_form_component"],
        escaper: keeping_with_plus(b"*-._"),
    },
    Dialect { encoders: &["PHP urlencode"], escaper: keeping_with_plus(b"-._") },
    Dialect { encoders: &["Go PathEscape"], escaper: keeping(b"$&+-.:=@_~") },
    Dialect { encoders: &[".NET WebUtility.UrlEncode"], escaper: keeping_with_plus(b"!()*-._") },
    Dialect {
        encoders: &[".NET HttpUtility.UrlEncode"],
        escaper: Escaper { lower_hex: true, ..keeping_with_plus(b"!()*-._") },
    },
];
