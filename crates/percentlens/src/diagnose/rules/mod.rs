//! The kinds of finding, and one rule for each.

mod already_encoded;
mod backslash_byte;
mod bad_bytes;
mod bad_escape;
mod bad_hex;
mod binary;
mod cesu_8;
mod cut;
mod decomposed;
mod dot_segment;
mod double_encoded;
mod doubled_percent;
mod edge_whitespace;
mod escaped_query;
mod fragment_cut;
mod html_escaped;
mod html_unescaped;
mod invisible;
mod ipv6_brackets;
mod json_escaped;
mod legacy_charset;
mod line_wrapped;
mod lone_surrogate;
mod missing_percent;
pub(super) mod mojibake;
mod not_rfc3986;
mod path_backslash;
mod percent_u;
mod plus;
mod prelude;
mod printf;
mod quoted_printable;
mod raw_characters;
mod raw_delimiters;
mod replacement_character;
mod shell_escaped;
mod spaced_escapes;
mod unescaped_nested_url;
mod unescaped_userinfo;
mod unmappable;
mod unmatched_bracket;

use super::mend::Mend;
use super::rule::Input::{Any, Encoded, EncodedUtf8, Plain, Unicode};
use super::rule::Scope::{Field, Part, Text, Url};
use super::rule::{Rule, fatal, problem, rule};

/// Makes the codes and the table of rules from one list, so that they cannot fall out of step.
macro_rules! kinds {
    ($(#[doc = $doc:literal] $code:ident $name:literal => $rule:expr,)*) => {
        /// The kinds of [`Finding`](super::Finding).
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        #[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
        #[non_exhaustive]
        pub enum FindingCode {
            $(#[doc = $doc] #[cfg_attr(feature = "serde", serde(rename = $name))] $code,)*
        }

        impl FindingCode {
            /// Every code. Findings of equal severity come in this order.
            pub const ALL: &[Self] = &[$(Self::$code),*];

            /// Its name in JavaScript, such as `double-encoded`.
            pub const fn name(self) -> &'static str {
                [$($name),*][self as usize]
            }
        }

        const RULES: &[Rule] = &[$($rule),*];
    };
}

// Each kind has its code, its name, its rule, and its fix's name as a mend.
//
// Findings of equal severity come in this order, so the outer of two mishaps stands first, and a
// cause stands before the decoder's problems that it can explain.
kinds! {
    /// Half of a UTF-16 pair in the input itself.
    LoneSurrogate "lone-surrogate" => fatal(Any, Text(lone_surrogate::scan)),
    /// Text about to be encoded holds escapes already.
    AlreadyEncoded "already-encoded" => rule(Plain, Text(already_encoded::scan)),
    /// A character that the chosen legacy charset cannot write.
    Unmappable "unmappable" => rule(Plain, Text(unmappable::scan)),
    /// `=3D` and soft line breaks, left over from mail.
    QuotedPrintable "quoted-printable" => fatal(Encoded, Text(quoted_printable::scan)).needing(b"=").with_reading().masking().mending(Mend::Mail),
    /// `%!A(MISSING)`, where Go used the text as a format.
    Printf "printf" => fatal(Encoded, Text(printf::scan)).needing(b"!").with_reading().masking(),
    /// `% 3A`, as a translator or a word processor leaves it.
    SpacedEscapes "spaced-escapes" => fatal(Encoded, Text(spaced_escapes::scan)).needing(b" ").with_reading().masking().mending(Mend::Escapes),
    /// `%%20`, as written for a batch or INI file.
    DoubledPercent "doubled-percent" => fatal(Encoded, Text(doubled_percent::scan)).needing(b"%").with_reading().masking().mending(Mend::Escapes),
    /// A line break inside an escape, or between the bytes of a character.
    LineWrapped "line-wrapped" => fatal(EncodedUtf8, Text(line_wrapped::scan)).needing(b"\n").with_reading(),
    /// A delimiter such as `#`, `/` or `@` in a user name or password.
    UnescapedUserinfo "unescaped-userinfo" => fatal(Encoded, Field(unescaped_userinfo::scan)).needing(b"@").mending(Mend::Password),
    /// A value whose bytes are no text, such as a hash.
    Binary "binary" => rule(EncodedUtf8, Part(binary::scan)).needing(b"%").masking(),
    /// `%A` for `%0A`, or `%FFFFFFE3` for `%E3`.
    BadHex "bad-hex" => fatal(Encoded, Part(bad_hex::scan)).needing(b"%").with_reading().mending(Mend::Escapes),
    /// `%uXXXX`, as JavaScript's `escape()` writes.
    PercentU "percent-u" => fatal(Encoded, Text(percent_u::scan)).needing(b"%").with_reading().mending(Mend::Escapes),
    /// The halves of a UTF-16 pair, each encoded as if it were a character.
    Cesu8 "cesu-8" => fatal(EncodedUtf8, Text(cesu_8::scan)).needing(b"%").with_reading().mending(Mend::Escapes),
    /// A byte of a UTF-8 sequence that lost its `%`.
    MissingPercent "missing-percent" => fatal(EncodedUtf8, Text(missing_percent::scan)).needing(b"%").with_reading(),
    /// Bytes in a charset other than UTF-8.
    LegacyCharset "legacy-charset" => fatal(EncodedUtf8, Text(legacy_charset::scan)).with_reading(),
    /// A lead byte with too few continuation bytes, or the start of an escape at the end.
    Truncated "truncated" => problem(Encoded, Text(bad_bytes::scan)).needing(b"%").with_reading(),
    /// A `%` without two hex digits after it.
    BadEscape "bad-escape" => problem(Encoded, Text(bad_escape::scan)).needing(b"%"),
    /// A continuation byte with no lead byte.
    StrayContinuation "stray-continuation" => problem(Encoded, Text(bad_bytes::scan)).needing(b"%"),
    /// A character written in more bytes than it needs.
    Overlong "overlong" => problem(Encoded, Text(bad_bytes::scan)).needing(b"%"),
    /// The bytes of a code point from U+D800 to U+DFFF.
    Surrogate "surrogate" => problem(Encoded, Text(bad_bytes::scan)).needing(b"%"),
    /// The bytes of a number above U+10FFFF.
    OutOfRange "out-of-range" => problem(Encoded, Text(bad_bytes::scan)).needing(b"%"),
    /// A byte that never occurs in UTF-8, or a sequence that a legacy charset does not have.
    InvalidByte "invalid-byte" => problem(Encoded, Text(bad_bytes::scan)).needing(b"%"),
    /// `\?` and `\&`, left over from a shell.
    ShellEscaped "shell-escaped" => rule(Any, Text(shell_escaped::scan)).needing(b"\\^%").with_reading().masking().mending(Mend::Shell),
    /// `\u0026` or `\/`, left over from JSON.
    JsonEscaped "json-escaped" => rule(Any, Text(json_escaped::scan)).with_reading().mending(Mend::Json),
    /// `&amp;`, left over from HTML.
    HtmlEscaped "html-escaped" => rule(Any, Text(html_escaped::scan)).with_reading().mending(Mend::Html),
    /// `×tamp=` for `&timestamp=`: HTML took the start of a name for a reference.
    HtmlUnescaped "html-unescaped" => rule(Unicode, Text(html_unescaped::scan)).with_reading(),
    /// A query whose `?` or `=` was escaped.
    EscapedQuery "escaped-query" => rule(Encoded, Url(escaped_query::scan)).needing(b"%"),
    /// Escapes that were escaped again.
    DoubleEncoded "double-encoded" => rule(Encoded, Field(double_encoded::scan)).needing(b"%").with_reading(),
    /// UTF-8 that was read in an older charset.
    Mojibake "mojibake" => rule(Unicode, Text(mojibake::scan)).with_reading(),
    /// U+FFFD: the text that stood here is lost.
    ReplacementCharacter "replacement-character" => rule(Any, Text(replacement_character::scan)),
    /// A `#` that ends a `data:` URL early.
    FragmentCut "fragment-cut" => rule(Encoded, Field(fragment_cut::scan)).needing(b"#").mending(Mend::Colour),
    /// A `#` in a file's name or in a value, which starts a fragment.
    RawHash "raw-hash" => rule(Encoded, Url(raw_delimiters::scan_hashes)).needing(b"#"),
    /// An inner URL whose parameters go to the outer one.
    UnescapedNestedUrl "unescaped-nested-url" => rule(Encoded, Field(unescaped_nested_url::scan)).needing(b"&"),
    /// A `&` that cuts a value in two.
    RawAmpersand "raw-ampersand" => rule(Encoded, Url(raw_delimiters::scan_ampersands)).needing(b"&"),
    /// A backslash in the path of a web URL.
    PathBackslash "path-backslash" => rule(Encoded, Field(path_backslash::scan)).needing(b"\\%"),
    /// A space where a `+` was.
    LostPlus "lost-plus" => rule(Encoded, Part(plus::lost::scan)).needing(b" %").with_reading(),
    /// A `+` that is meant as a plus and will be read as a space.
    PlusAsSpace "plus-as-space" => rule(Encoded, Part(plus::as_space::scan)).needing(b"+").mending(Mend::Plus),
    /// A `+` that is meant as a space and will be read as a plus.
    PlusNotSpace "plus-not-space" => rule(Encoded, Field(plus::not_space::scan)).needing(b"+").with_reading(),
    /// An IPv6 host whose brackets `encodeURI` escapes.
    Ipv6Brackets "ipv6-brackets" => fatal(Any, Field(ipv6_brackets::scan)).needing(b"[%").mending(Mend::Escapes),
    /// A character that cannot be seen, or looks like a plain space.
    Invisible "invisible" => rule(Any, Text(invisible::scan)),
    /// A letter and its accent written as two code points (NFD).
    Decomposed "decomposed" => rule(Unicode, Text(decomposed::scan)),
    /// A space in a URL that is not escaped.
    RawSpace "raw-space" => rule(Encoded, Url(raw_characters::scan_spaces)).needing(b" "),
    /// A space or line break at either end.
    EdgeWhitespace "edge-whitespace" => rule(Any, Text(edge_whitespace::scan)),
    /// A `(` that the URL never closes, or a `)` at its end that it never opened.
    UnmatchedBracket "unmatched-bracket" => rule(Encoded, Url(unmatched_bracket::scan)).needing(b"()"),
    /// A character beyond ASCII in a URL that is not escaped.
    RawNonAscii "raw-non-ascii" => rule(Encoded, Url(raw_characters::scan_non_ascii)),
    /// A segment that spells `.` or `..` with escapes, which a browser resolves all the same.
    DotSegment "dot-segment" => rule(Encoded, Url(dot_segment::scan)).needing(b"%"),
    /// A character that browsers send as it is and strict servers refuse.
    NotRfc3986 "not-rfc3986" => rule(Encoded, Field(not_rfc3986::scan)),
    /// A character whose second byte, in a legacy charset, is that of a backslash.
    BackslashByte "backslash-byte" => rule(Any, Text(backslash_byte::scan)),
}

impl FindingCode {
    pub(super) fn rule(self) -> &'static Rule {
        &RULES[self as usize]
    }

    pub(crate) fn mend(self) -> Option<Mend> {
        self.rule().mend
    }
}
