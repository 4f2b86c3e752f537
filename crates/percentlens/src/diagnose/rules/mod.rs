//! One rule for each kind of fault.

mod already_encoded;
mod backslash_byte;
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
pub(super) mod legacy_charset;
pub(super) mod line_wrapped;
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
use super::kinds::with_kinds;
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

macro_rules! define_rules {
    ($(#[doc = $doc:literal] $code:ident $name:literal => $rule:expr,)*) => {
        pub(super) const RULES: &[Rule] = &[$(Rule { code: Code::$code, ..$rule }),*];
    };
}

with_kinds!(define_rules);

/// The list gives it its own code.
const fn rule(scope: Scope, scan: Scan) -> Rule {
    Rule { code: Code::BadEscape, scope, scan, has_reading: false }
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
