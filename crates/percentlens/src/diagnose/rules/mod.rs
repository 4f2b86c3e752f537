//! One rule for each kind of fault.

mod already_encoded;
mod bad_bytes;
mod bad_escape;
mod cesu_8;
mod decomposed;
mod double_encoded;
mod edge_whitespace;
mod fragment_cut;
mod html_escaped;
mod invisible;
mod ipv6_brackets;
mod json_escaped;
mod legacy_charset;
mod line_wrapped;
mod lone_surrogate;
mod missing_percent;
mod mojibake;
mod not_rfc3986;
mod percent_u;
mod plus_as_space;
mod plus_not_space;
mod prelude;
mod replacement_character;
mod unescaped_nested_url;
mod unescaped_userinfo;
mod unmappable;

use super::code::FindingCode as Code;
use super::context::Context;
use super::report::Report;
use crate::Charset;
use Scope::{Any, Encoded, EncodedUtf8, Plain, Unicode};

type Scan = fn(&Context, &mut Report);

pub(super) struct Rule {
    pub code: Code,
    scope: Scope,
    pub scan: Scan,
    /// Whether the finding shows what its fix decodes to.
    pub has_reading: bool,
}

/// The input that a rule makes sense for.
#[derive(Clone, Copy)]
enum Scope {
    Any,
    Plain,
    Encoded,
    EncodedUtf8,
    /// Plain text, or encoded text in UTF-8.
    Unicode,
}

/// A cause stands before the decoder's problems that it can explain.
pub(super) const RULES: &[Rule] = &[
    rule(Code::LoneSurrogate, Any, lone_surrogate::scan),
    rule(Code::AlreadyEncoded, Plain, already_encoded::scan),
    rule(Code::Unmappable, Plain, unmappable::scan),
    rule(Code::LineWrapped, EncodedUtf8, line_wrapped::scan).with_reading(),
    rule(Code::PercentU, Encoded, percent_u::scan).with_reading(),
    rule(Code::Cesu8, EncodedUtf8, cesu_8::scan).with_reading(),
    rule(Code::MissingPercent, EncodedUtf8, missing_percent::scan).with_reading(),
    rule(Code::LegacyCharset, EncodedUtf8, legacy_charset::scan).with_reading(),
    rule(Code::UnescapedUserinfo, Encoded, unescaped_userinfo::scan),
    rule(Code::Truncated, Encoded, bad_bytes::scan).with_reading(),
    rule(Code::BadEscape, Encoded, bad_escape::scan),
    rule(Code::StrayContinuation, Encoded, bad_bytes::scan),
    rule(Code::Overlong, Encoded, bad_bytes::scan),
    rule(Code::Surrogate, Encoded, bad_bytes::scan),
    rule(Code::OutOfRange, Encoded, bad_bytes::scan),
    rule(Code::InvalidByte, Encoded, bad_bytes::scan),
    rule(Code::JsonEscaped, Any, json_escaped::scan).with_reading(),
    rule(Code::HtmlEscaped, Any, html_escaped::scan).with_reading(),
    rule(Code::DoubleEncoded, Encoded, double_encoded::scan).with_reading(),
    rule(Code::Mojibake, Unicode, mojibake::scan).with_reading(),
    rule(Code::ReplacementCharacter, Any, replacement_character::scan),
    rule(Code::FragmentCut, Encoded, fragment_cut::scan),
    rule(Code::UnescapedNestedUrl, Encoded, unescaped_nested_url::scan),
    rule(Code::PlusAsSpace, Encoded, plus_as_space::scan),
    rule(Code::PlusNotSpace, Encoded, plus_not_space::scan).with_reading(),
    rule(Code::Ipv6Brackets, Any, ipv6_brackets::scan),
    rule(Code::Invisible, Any, invisible::scan),
    rule(Code::Decomposed, Unicode, decomposed::scan),
    rule(Code::EdgeWhitespace, Any, edge_whitespace::scan),
    rule(Code::NotRfc3986, Encoded, not_rfc3986::scan),
];

const fn rule(code: Code, scope: Scope, scan: Scan) -> Rule {
    Rule { code, scope, scan, has_reading: false }
}

impl Rule {
    const fn with_reading(self) -> Self {
        Self { has_reading: true, ..self }
    }

    pub fn applies_to(&self, context: &Context) -> bool {
        let is_utf8 = context.charset == Charset::UTF_8;
        match self.scope {
            Any => true,
            Plain => context.is_plain(),
            Encoded => !context.is_plain(),
            EncodedUtf8 => !context.is_plain() && is_utf8,
            Unicode => context.is_plain() || is_utf8,
        }
    }
}
