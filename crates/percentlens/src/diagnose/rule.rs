//! What a rule is: the input that it is for, what it looks at, and what its finding may do.

use super::context::Context;
use super::report::Report;
use super::{FindingCode, Mend};
use crate::charset::Charset;
use crate::codec::ByteSet;
use crate::document::{Leaf, Split};
use crate::text::ProblemCode;

/// What a rule looks at. The document has cut the text, so no rule does that for itself.
#[derive(Clone, Copy)]
pub(super) enum Scope {
    /// The characters and escapes of a field. Damage by mail, HTML or a shell breaks its parts.
    Text(fn(&Context, &mut Report)),
    /// A field with its parts.
    Field(fn(&Context, &Split, &mut Report)),
    /// The same, where the field is surely a URL, or a URL's path or query.
    Url(fn(&Context, &Split, &mut Report)),
    /// Each part of a field.
    Part(fn(&Context, Leaf, &mut Report)),
}

pub(super) struct Rule {
    input: Input,
    scope: Scope,
    /// The rule can find nothing in a field that has none of these bytes.
    needs: Option<ByteSet>,
    /// Whether the finding shows what its fix decodes to.
    pub has_reading: bool,
    /// Whether the finding can be an error.
    pub is_fatal: bool,
    /// Whether other rules would misjudge what it explains, until that is mended.
    pub masks: bool,
    /// Whether it reports one of the decoder's problems.
    pub is_for_problem: bool,
    /// What its fix is called in a working URL, if that may make the fix by itself.
    pub mend: Option<Mend>,
}

/// The input that a rule makes sense for.
#[derive(Clone, Copy)]
pub(super) enum Input {
    Any,
    Plain,
    Encoded,
    EncodedUtf8,
    /// Plain text, or encoded text in UTF-8.
    Unicode,
}

pub(super) const fn rule(input: Input, scope: Scope) -> Rule {
    Rule {
        input,
        scope,
        needs: None,
        has_reading: false,
        is_fatal: false,
        masks: false,
        is_for_problem: false,
        mend: None,
    }
}

pub(super) const fn fatal(input: Input, scope: Scope) -> Rule {
    Rule { is_fatal: true, ..rule(input, scope) }
}

pub(super) const fn problem(input: Input, scope: Scope) -> Rule {
    Rule { is_for_problem: true, ..fatal(input, scope) }
}

impl Rule {
    pub const fn needing(self, bytes: &[u8]) -> Self {
        Self { needs: Some(ByteSet::BEYOND_ASCII.with(bytes)), ..self }
    }

    pub const fn with_reading(self) -> Self {
        Self { has_reading: true, ..self }
    }

    pub const fn mending(self, mend: Mend) -> Self {
        Self { mend: Some(mend), ..self }
    }

    pub const fn masking(self) -> Self {
        Self { masks: true, ..self }
    }

    /// Adds what it finds to `report`.
    pub fn scan(&self, context: &Context, report: &mut Report) {
        match self.scope {
            Scope::Text(scan) => scan(context, report),
            Scope::Url(_) if !context.has_url_syntax() => {}
            Scope::Field(scan) | Scope::Url(scan) => scan(context, &context.level, report),
            Scope::Part(scan) => context.level.leaves().for_each(|it| scan(context, it, report)),
        }
    }

    pub fn applies_to(&self, context: &Context) -> bool {
        let is_utf8 = context.charset == Charset::UTF_8;
        self.needs.is_none_or(|needs| needs.shares_ascii(context.bytes))
            && match self.input {
                Input::Any => true,
                Input::Plain => context.is_plain(),
                Input::Encoded => !context.is_plain(),
                Input::EncodedUtf8 => !context.is_plain() && is_utf8,
                Input::Unicode => context.is_plain() || is_utf8,
            }
    }
}

impl From<ProblemCode> for FindingCode {
    fn from(code: ProblemCode) -> Self {
        match code {
            ProblemCode::BadEscape => Self::BadEscape,
            ProblemCode::Truncated => Self::Truncated,
            ProblemCode::StrayContinuation => Self::StrayContinuation,
            ProblemCode::Overlong => Self::Overlong,
            ProblemCode::Surrogate => Self::Surrogate,
            ProblemCode::OutOfRange => Self::OutOfRange,
            ProblemCode::InvalidByte => Self::InvalidByte,
            ProblemCode::LoneSurrogate => Self::LoneSurrogate,
            ProblemCode::Unmappable => Self::Unmappable,
        }
    }
}
