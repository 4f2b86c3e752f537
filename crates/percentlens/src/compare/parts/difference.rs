use super::Cause;
use crate::compare::marks::Stretches;
use crate::document::UrlPartKind;
use crate::runtimes::Fit;

/// One part that the two texts write differently.
#[apply(record)]
pub struct PartDifference {
    /// Which part. `Query` stands for the order of the parameters. `Text` is a whole text or line, or
    /// what is in no other part.
    pub kind: UrlPartKind,
    /// The decoded name of a parameter or a cookie.
    pub name: Option<String>,
    /// From 1, where the texts have several lines.
    pub line: Option<usize>,
    /// Whether a standard parser reads both alike, by the rule of that place.
    pub same_value: bool,
    /// The one mishap that turns the first into the second, or else the facts that account for all
    /// that differs. Empty if there are none.
    pub causes: Vec<Cause>,
    /// What is so.
    pub fact: Fact,
    /// Where the value is a URL or a query, and no mishap of the whole explains it: its own parts that differ.
    pub inner: Vec<PartDifference>,
    /// Unstable: it is for the page. Each side as written, and what it reads as. `None` where it lacks the part.
    #[cfg_attr(feature = "typescript", tsify(type = "([[string, boolean][], string] | null)[]"))]
    pub(crate) sides: [Option<(Stretches, String)>; 2],
    /// Unstable: it is for the page. From and to, where the mishap changed or misread the charset.
    pub(crate) charsets: Option<[&'static str; 2]>,
    /// Unstable: it is for the page. For the same value: the encoders that write each side.
    pub(crate) fits: [Option<Fit>; 2],
    /// Unstable: it is for the page. Whether a mishap would turn the second into the first.
    pub(crate) is_backwards: bool,
    /// Unstable: it is for the page. Whether this is what stands in no other part, such as a header.
    pub(crate) is_rest: bool,
}

/// What is so of a [`PartDifference`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(tag = "kind", rename_all = "kebab-case")
)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum Fact {
    /// It is the same value, written in another way.
    Same,
    /// The mishap in its causes changed it.
    Story,
    /// What changed an earlier part moved a delimiter, and so changed this one.
    Consequence,
    /// One stretch of the decoded text was added, removed or replaced.
    Edit {
        /// What only the first has there.
        removed: String,
        /// What only the second has there.
        added: String,
        /// The characters of those two that cannot be seen, or only look like the others.
        unseen: Vec<char>,
    },
    /// Only one text has it.
    Missing,
    /// Only one text has a host, and the other starts at its path, as a request's target does. This
    /// part stands for the scheme and the port too.
    Target,
    /// Its `inner` parts differ.
    Inner,
    /// It is a signature, and is another one altogether, as it must be when other parts differ.
    Signature,
    /// It is another value.
    Other,
}

impl Fact {
    /// Whether it is no fault of its own, and needs no cause.
    pub(super) fn is_expected(&self) -> bool {
        matches!(self, Self::Signature | Self::Target)
    }
}
