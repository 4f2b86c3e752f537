//! One rule for each kind of fault.

mod already_encoded;
mod backslash_byte;
mod bad_bytes;
mod bad_escape;
mod bad_hex;
mod cesu_8;
mod cut;
mod decomposed;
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
mod mojibake;
mod not_rfc3986;
mod path_backslash;
mod percent_u;
mod plus;
mod prelude;
mod printf;
mod quoted_printable;
mod raw_ampersand;
mod raw_characters;
mod raw_hash;
mod replacement_character;
mod shell_escaped;
mod unescaped_nested_url;
mod unescaped_userinfo;
mod unmappable;
mod unmatched_bracket;

use super::code::FindingCode as Code;
use super::context::Context;
use super::finding::Finding;
use super::kinds::with_kinds;
use super::report::Report;
use crate::charset::Charset;
use Scope::{Any, Encoded, EncodedUtf8, Plain, Unicode};

type Scan = fn(&Context, &mut Report);

pub(super) struct Rule {
    pub code: Code,
    scope: Scope,
    pub scan: Scan,
    /// Whether the finding shows what its fix decodes to.
    pub has_reading: bool,
    /// Whether the finding can be an error.
    pub is_fatal: bool,
    /// Whether other rules would misjudge what it explains, until that is mended.
    pub masks: bool,
    /// Whether it reports one of the decoder's problems.
    pub is_for_problem: bool,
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
    Rule {
        code: Code::BadEscape,
        scope,
        scan,
        has_reading: false,
        is_fatal: false,
        masks: false,
        is_for_problem: false,
    }
}

const fn fatal(scope: Scope, scan: Scan) -> Rule {
    Rule { is_fatal: true, ..rule(scope, scan) }
}

const fn problem(scope: Scope, scan: Scan) -> Rule {
    Rule { is_for_problem: true, ..fatal(scope, scan) }
}

impl Rule {
    const fn with_reading(self) -> Self {
        Self { has_reading: true, ..self }
    }

    const fn masking(self) -> Self {
        Self { masks: true, ..self }
    }

    /// What it finds on its own, with no other finding to go by.
    pub fn find(&self, context: &Context) -> Option<Finding> {
        let mut report = Report::new(context, self.code, &[]);
        if self.applies_to(context) {
            (self.scan)(context, &mut report);
        }
        (!report.is_empty()).then(|| report.finish().0)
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
