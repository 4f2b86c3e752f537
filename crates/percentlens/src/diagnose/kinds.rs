//! The one list of the kinds of finding.

/// Hands the list to a macro. Each kind has its code, its name, and its rule.
///
/// Findings of equal severity come in this order, so the outer of two mishaps stands first, and a
/// cause stands before the decoder's problems that it can explain.
macro_rules! with_kinds {
    ($use:ident) => {
        $use! {
            /// Half of a UTF-16 pair in the input itself.
            LoneSurrogate "lone-surrogate" => fatal(Any, lone_surrogate::scan),
            /// Text about to be encoded holds escapes already.
            AlreadyEncoded "already-encoded" => rule(Plain, already_encoded::scan),
            /// A character that the chosen legacy charset cannot write.
            Unmappable "unmappable" => rule(Plain, unmappable::scan),
            /// `=3D` and soft line breaks, left over from mail.
            QuotedPrintable "quoted-printable" => fatal(Encoded, quoted_printable::scan).with_reading().masking(),
            /// `%!A(MISSING)`, where Go used the text as a format.
            Printf "printf" => fatal(Encoded, printf::scan).with_reading().masking(),
            /// `%%20`, as written for a batch or INI file.
            DoubledPercent "doubled-percent" => fatal(Encoded, doubled_percent::scan).with_reading().masking(),
            /// A line break inside an escape, or between the bytes of a character.
            LineWrapped "line-wrapped" => fatal(EncodedUtf8, line_wrapped::scan).with_reading(),
            /// A delimiter such as `#`, `/` or `@` in a user name or password.
            UnescapedUserinfo "unescaped-userinfo" => fatal(Encoded, unescaped_userinfo::scan),
            /// `%A` for `%0A`, or `%FFFFFFE3` for `%E3`.
            BadHex "bad-hex" => fatal(Encoded, bad_hex::scan).with_reading(),
            /// `%uXXXX`, as JavaScript's `escape()` writes.
            PercentU "percent-u" => fatal(Encoded, percent_u::scan).with_reading(),
            /// The halves of a UTF-16 pair, each encoded as if it were a character.
            Cesu8 "cesu-8" => fatal(EncodedUtf8, cesu_8::scan).with_reading(),
            /// A byte of a UTF-8 sequence that lost its `%`.
            MissingPercent "missing-percent" => fatal(EncodedUtf8, missing_percent::scan).with_reading(),
            /// Bytes in a charset other than UTF-8.
            LegacyCharset "legacy-charset" => fatal(EncodedUtf8, legacy_charset::scan).with_reading(),
            /// A lead byte with too few continuation bytes, or the start of an escape at the end.
            Truncated "truncated" => problem(Encoded, bad_bytes::scan).with_reading(),
            /// A `%` without two hex digits after it.
            BadEscape "bad-escape" => problem(Encoded, bad_escape::scan),
            /// A continuation byte with no lead byte.
            StrayContinuation "stray-continuation" => problem(Encoded, bad_bytes::scan),
            /// A character written in more bytes than it needs.
            Overlong "overlong" => problem(Encoded, bad_bytes::scan),
            /// The bytes of a code point from U+D800 to U+DFFF.
            Surrogate "surrogate" => problem(Encoded, bad_bytes::scan),
            /// The bytes of a number above U+10FFFF.
            OutOfRange "out-of-range" => problem(Encoded, bad_bytes::scan),
            /// A byte that never occurs in UTF-8, or a sequence that a legacy charset does not have.
            InvalidByte "invalid-byte" => problem(Encoded, bad_bytes::scan),
            /// `\?` and `\&`, left over from a shell.
            ShellEscaped "shell-escaped" => rule(Any, shell_escaped::scan).with_reading().masking(),
            /// `\u0026` or `\/`, left over from JSON.
            JsonEscaped "json-escaped" => rule(Any, json_escaped::scan).with_reading(),
            /// `&amp;`, left over from HTML.
            HtmlEscaped "html-escaped" => rule(Any, html_escaped::scan).with_reading(),
            /// `×tamp=` for `&timestamp=`: HTML took the start of a name for a reference.
            HtmlUnescaped "html-unescaped" => rule(Unicode, html_unescaped::scan).with_reading(),
            /// A query whose `?` or `=` was escaped.
            EscapedQuery "escaped-query" => rule(Encoded, escaped_query::scan),
            /// Escapes that were escaped again.
            DoubleEncoded "double-encoded" => rule(Encoded, double_encoded::scan).with_reading(),
            /// UTF-8 that was read in an older charset.
            Mojibake "mojibake" => rule(Unicode, mojibake::scan).with_reading(),
            /// U+FFFD: the text that stood here is lost.
            ReplacementCharacter "replacement-character" => rule(Any, replacement_character::scan),
            /// A `#` that ends a `data:` URL early.
            FragmentCut "fragment-cut" => rule(Encoded, fragment_cut::scan),
            /// A `#` in a file's name or in a value, which starts a fragment.
            RawHash "raw-hash" => rule(Encoded, raw_hash::scan),
            /// An inner URL whose parameters go to the outer one.
            UnescapedNestedUrl "unescaped-nested-url" => rule(Encoded, unescaped_nested_url::scan),
            /// A `&` that cuts a value in two.
            RawAmpersand "raw-ampersand" => rule(Encoded, raw_ampersand::scan),
            /// A backslash in the path of a web URL.
            PathBackslash "path-backslash" => rule(Encoded, path_backslash::scan),
            /// A space where a `+` was.
            LostPlus "lost-plus" => rule(Encoded, plus::lost::scan).with_reading(),
            /// A `+` that is meant as a plus and will be read as a space.
            PlusAsSpace "plus-as-space" => rule(Encoded, plus::as_space::scan),
            /// A `+` that is meant as a space and will be read as a plus.
            PlusNotSpace "plus-not-space" => rule(Encoded, plus::not_space::scan).with_reading(),
            /// An IPv6 host whose brackets `encodeURI` escapes.
            Ipv6Brackets "ipv6-brackets" => fatal(Any, ipv6_brackets::scan),
            /// A character that cannot be seen, or looks like a plain space.
            Invisible "invisible" => rule(Any, invisible::scan),
            /// A letter and its accent written as two code points (NFD).
            Decomposed "decomposed" => rule(Unicode, decomposed::scan),
            /// A space in a URL that is not escaped.
            RawSpace "raw-space" => rule(Encoded, raw_characters::scan_spaces),
            /// A space or line break at either end.
            EdgeWhitespace "edge-whitespace" => rule(Any, edge_whitespace::scan),
            /// A `(` that the URL never closes, or a `)` at its end that it never opened.
            UnmatchedBracket "unmatched-bracket" => rule(Encoded, unmatched_bracket::scan),
            /// A character beyond ASCII in a URL that is not escaped.
            RawNonAscii "raw-non-ascii" => rule(Encoded, raw_characters::scan_non_ascii),
            /// A character that browsers send as it is and strict servers refuse.
            NotRfc3986 "not-rfc3986" => rule(Encoded, not_rfc3986::scan),
            /// A character whose second byte, in a legacy charset, is that of a backslash.
            BackslashByte "backslash-byte" => rule(Any, backslash_byte::scan),
        }
    };
}

pub(super) use with_kinds;
