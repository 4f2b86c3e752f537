use super::FindingCode;
use crate::charset::Charset;
use crate::document::signs::plus_values::PlusValue;
use crate::guess::Guess;
use crate::text::{Change, Span, Splice, replaced, spliced};

/// How many places a finding lists.
pub(super) const MOST_PLACES: usize = 100;

/// One kind of fault, with every place where the input has it.
#[apply(record)]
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
    pub fix: Option<String>,
    /// The whole input, decoded as it was probably meant. Only where the fault changes that text.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub reading: Option<String>,
    /// On a problem of the decoder: an earlier finding that accounts for every place of this one.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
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
    /// For a working URL: the splices that make the fix. Empty if the fix took several passes.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(crate) edits: Vec<Splice>,
    /// False where the input could be meant as it stands, so that only the user may choose the fix.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(crate) is_proven: bool,
    /// While the rules run: the stretches that it accounts for. An error does so for the decoder's problems there.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(crate) explains: Vec<Span>,
}

impl Finding {
    /// One with no place yet.
    pub(super) fn new(code: FindingCode) -> Self {
        Self {
            code,
            severity: Severity::Note,
            span: Span::default(),
            places: Vec::new(),
            count: 0,
            fix: None,
            reading: None,
            explained_by: None,
            evidence: Evidence::None,
            alternatives: Vec::new(),
            breaks_signature: false,
            changes: Vec::new(),
            edits: Vec::new(),
            is_proven: true,
            explains: Vec::new(),
        }
    }

    pub(crate) fn warning(code: FindingCode, span: Span) -> Self {
        Self { severity: Severity::Warning, span, places: vec![span], count: 1, ..Self::new(code) }
    }

    /// Whether it is an error or a warning that no other finding explains.
    pub(crate) fn is_alarm(&self) -> bool {
        self.severity != Severity::Note && self.explained_by.is_none()
    }

    /// The code of the finding that explains it, or else its own.
    pub(crate) fn root(&self) -> FindingCode {
        self.explained_by.unwrap_or(self.code)
    }

    pub(super) fn covers(&self, place: Span) -> bool {
        let index = self.explains.partition_point(|span| span.end <= place.start);
        self.explains.get(index).is_some_and(|span| span.start < place.end)
    }

    pub(crate) fn add_place(&mut self, place: Span) {
        self.count += 1;
        self.places.extend((self.count <= MOST_PLACES).then_some(place));
    }

    /// The same finding with its places in another text.
    pub(crate) fn moved(self, carry: impl Fn(Span) -> Span) -> Self {
        let places = self.places.into_iter().map(&carry).collect();
        Self { span: carry(self.span), places, ..self }
    }

    /// The same finding for `text`, in which its own input stands at `place`.
    pub(crate) fn within(mut self, text: &str, place: Span) -> Self {
        let others = self.alternatives.iter_mut().map(|other| &mut other.fix);
        for fix in self.fix.iter_mut().chain(others) {
            *fix = replaced(text, place, fix);
        }
        self.moved(|span| span.shifted(place.start))
    }

    /// The same finding with `fix` as its only repair. One that changes the host stays an alternative.
    pub(crate) fn fixed_as(mut self, fix: Option<String>) -> Self {
        let for_other_host = self.alternatives.drain(..).find(|other| !other.hosts.is_empty());
        match for_other_host.filter(|_| self.fix.is_none()) {
            Some(other) => self.alternatives.extend(fix.map(|fix| Alternative { fix, ..other })),
            None => self.fix = fix,
        }
        Self { reading: None, ..self }
    }

    /// The finding of `input` without the places that are `excused`, which its fix then leaves alone.
    pub(crate) fn without(mut self, input: &str, excused: &dyn Fn(Span) -> bool) -> Option<Self> {
        let (listed, edits) = (self.places.len(), self.edits.len());
        self.places.retain(|&place| !excused(place));
        self.edits.retain(|edit| !excused(edit.span));
        (self.span, self.count) = (*self.places.first()?, self.count + self.places.len() - listed);
        if (self.places.len(), self.edits.len()) != (listed, edits) {
            self.fix = self.fix.and(self.edits.first()).map(|_| spliced(input, &self.edits));
            (self.alternatives, self.reading) = Default::default();
        }
        Some(self)
    }
}

/// A repair that is less likely than a finding's `fix`, or that only the user may choose.
#[apply(record)]
pub struct Alternative {
    /// The whole input, repaired this way.
    pub fix: String,
    /// On `legacy-charset`: the charset that it converts from.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub charset: Option<Charset>,
    /// On `double-encoded`: how many layers it takes off, where that is fewer than the fix does.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub layers: Option<usize>,
    /// Where it sends a web URL to another host: the one that a browser goes to now, and the new one.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Vec::is_empty"))]
    pub hosts: Vec<String>,
    /// Unstable: it is for the page.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub(crate) change: Option<Change>,
}

impl Alternative {
    pub(super) fn new(fix: String) -> Self {
        Self { fix, charset: None, layers: None, hosts: Vec::new(), change: None }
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
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(tag = "kind", rename_all = "kebab-case"))]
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
