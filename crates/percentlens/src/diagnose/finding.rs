use super::code::FindingCode;
use crate::charset::Charset;
use crate::guess::Guess;
use crate::text::change::Change;
use crate::text::span::Span;

/// One kind of fault, with every place where the input has it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Finding {
    /// What is wrong.
    pub code: FindingCode,
    /// How sure and how serious it is.
    pub severity: Severity,
    /// The first place.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub span: Span,
    /// The first 100 places at most, in order.
    pub places: Vec<Span>,
    /// How many places there are in all.
    pub count: usize,
    /// The whole input with every fault of this kind repaired, and nothing else changed.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub fix: Option<String>,
    /// The whole input, decoded as it was probably meant. Only where the fault changes that text.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub reading: Option<String>,
    /// On a problem of the decoder: an earlier finding that accounts for every place of this one.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub explained_by: Option<FindingCode>,
    /// The facts that an explanation needs.
    pub evidence: Evidence,
    /// Other plausible repairs, likeliest first.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Vec::is_empty"))]
    pub alternatives: Vec<Alternative>,
    /// Whether there is a fix and the input is a signed URL, whose signature any change breaks.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "std::ops::Not::not"))]
    pub breaks_signature: bool,
    /// Unstable: it is for the page. Each listed place before and after the fix.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Vec::is_empty"))]
    pub(crate) changes: Vec<Change>,
}

/// A repair that is less likely than a finding's `fix`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Alternative {
    /// The whole input, repaired this way.
    pub fix: String,
    /// On `legacy-charset`: the charset that it converts from.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    #[cfg_attr(feature = "typescript", tsify(optional, type = "string"))]
    pub charset: Option<Charset>,
    /// On `double-encoded`: how many layers it takes off, where that is fewer than the fix does.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub layers: Option<usize>,
    /// Unstable: it is for the page.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub(crate) change: Option<Change>,
}

impl Alternative {
    pub(super) fn new(fix: String) -> Self {
        Self { fix, charset: None, layers: None, change: None }
    }
}

/// How much a [`Finding`] matters. Correct input seldom gets more than a note.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Severity {
    /// Encoding, decoding or parsing fails.
    Error,
    /// It works, but probably not as meant.
    Warning,
    /// Worth knowing.
    Note,
}

/// What a [`Finding`] rests on. Each code always has the same variant.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(tag = "kind", rename_all = "kebab-case")
)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum Evidence {
    /// The places say it all. This is for each code that no other variant names.
    None,
    /// The decoder's codes for bad bytes.
    #[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
    #[non_exhaustive]
    Bytes {
        /// Those of the first place. None, if a cut left only half an escape.
        bytes: Vec<u8>,
        /// How many the first of them announces in UTF-8. Absent in a legacy charset.
        #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
        #[cfg_attr(feature = "typescript", tsify(optional))]
        announced: Option<usize>,
        /// Whether the first place is probably a percent sign before a word, as in `100%effective`.
        percent_sign: bool,
    },
    /// `lone-surrogate`, `unmappable`, `invisible`, `edge-whitespace`, `not-rfc3986`, and the
    /// delimiters of `unescaped-userinfo`.
    #[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
    #[non_exhaustive]
    Characters {
        /// The first 16 distinct ones at most, in order of appearance.
        code_points: Vec<u32>,
        /// On `unescaped-userinfo`, where the fix changes the host: the one that a parser finds now,
        /// and the one after the fix.
        #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Vec::is_empty"))]
        hosts: Vec<String>,
    },
    /// `percent-u`, `cesu-8`, `missing-percent`, `mojibake`, `decomposed`, `html-escaped`,
    /// `html-unescaped`, `json-escaped`, `bad-hex`: the first place, cut to 32 characters.
    #[non_exhaustive]
    Sample {
        /// What stands there: decoded for `mojibake` and `decomposed`, otherwise as written.
        found: String,
        /// The plain text that it should be.
        meant: String,
        /// On `mojibake`: the charset that the bytes were read in.
        #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
        #[cfg_attr(feature = "typescript", tsify(optional))]
        charset: Option<String>,
    },
    /// `double-encoded`.
    #[non_exhaustive]
    Layers {
        /// How many times the deepest place was encoded: 2 or more.
        depth: usize,
        /// The whole input decoded once, then twice, and so on. The last is the reading. At most 8,
        /// so a deeper input skips to the last two, and none for an input over 100,000 bytes.
        layers: Vec<String>,
    },
    /// `binary`.
    #[non_exhaustive]
    Binary {
        /// How many bytes the first place spells.
        length: usize,
    },
    /// `legacy-charset`.
    #[non_exhaustive]
    Charset {
        /// The charset of the first place. Another part of a URL may be in another.
        #[cfg_attr(feature = "typescript", tsify(type = "string"))]
        charset: Charset,
        /// Whether the input names it. Otherwise it is a guess.
        declared: bool,
        /// The first of the words in that charset, read in it and then in other likely ones.
        guesses: Vec<Guess>,
    },
    /// `plus-as-space` and `lost-plus`: the first value.
    #[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
    #[non_exhaustive]
    Plus {
        /// Why its `+` is taken for a plus.
        looks_like: PlusValue,
    },
    /// `unescaped-nested-url`. Names are as written, cut to 32 characters.
    #[non_exhaustive]
    Parameters {
        /// The parameter that holds the inner URL.
        name: String,
        /// The first 16 at most of those that the outer URL takes for its own.
        leaked: Vec<String>,
    },
}

/// Values in which a `+` is a plus.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum PlusValue {
    /// `sam+shop@example.com`
    Email,
    /// `Zm9+b2s/YQ==`
    Base64,
    /// `09:30:00+09:00`
    TimeZone,
    /// `+81312345678`
    Phone,
    /// `application/ld+json`
    MediaType,
    /// `C++%20tips`, whose spaces are written in another way.
    Text,
}
