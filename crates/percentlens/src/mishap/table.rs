use super::quoted_printable::{self, joined};
use super::traces::Traces;
use super::way::Way;
use super::{characters, encoders, percent_signs, spellings};
use crate::codec::Mode;
use crate::document::part_bytes;
use crate::text::html;

/// One thing that software does to a URL.
#[apply(code)]
pub enum Mishap {
    /// A `+` was read as a space.
    PlusToSpace,
    /// A space was written as `+`.
    SpaceToPlus,
    /// A line break was rewritten, or added at the end.
    LineEnding,
    /// `&` became `&amp;`.
    HtmlEscaped,
    /// HTML read a character reference, even one with no semicolon: `&timestamp` became `×tamp`.
    HtmlUnescaped,
    /// `&` became `\u0026`, or `/` became `\/`.
    JsonEscaped,
    /// Mail wrote `=` as `=3D`, and broke long lines.
    QuotedPrintable,
    /// It was quoted for a shell: `?` became `\?`.
    ShellEscaped,
    /// It was used as a format: `%3A` became `%!A(MISSING)`.
    Printf,
    /// Hex lost its leading zero, or was sign-extended: `%A`, `%FFFFFFE3`.
    BadHex,
    /// It was percent-decoded.
    Decoded,
    /// It was percent-encoded, on top of any escapes that it had.
    EncodedAgain,
    /// It was composed or decomposed.
    UnicodeForm,
    /// UTF-8 was read in an older charset.
    Mojibake,
    /// The same characters were written in another charset.
    Charset,
    /// The same text was written by another encoder.
    OtherEncoder,
    /// A batch file ate its percent signs, or they were doubled for one.
    BatchPercent,
    /// Its end or its start is gone.
    Cut,
}

/// The ways in which a mishap is done, without those that would have left other traces.
type Ways = fn(&Traces) -> Vec<Way>;

/// Where two explain the same change, the earlier is the more specific. A cut has no row: nothing
/// says where to cut, so only the result can show one.
const TABLE: [(Mishap, Ways); 17] = [
    // An escaped plus that became a space has been decoded twice.
    (Mishap::PlusToSpace, |_| {
        let changes = [("+", " "), ("+", "%20"), ("%2B", "%20"), ("%2b", "%20")];
        changes.map(|(plus, space)| Way::replace(plus, space)).into()
    }),
    (Mishap::SpaceToPlus, |_| vec![Way::replace(" ", "+"), Way::replace("%20", "+")]),
    (Mishap::LineEnding, line_endings),
    (Mishap::HtmlEscaped, spellings::for_html),
    (Mishap::HtmlUnescaped, |_| vec![Way::new(html::read)]),
    (Mishap::JsonEscaped, spellings::for_json),
    (Mishap::QuotedPrintable, quoted_printable::ways),
    (Mishap::ShellEscaped, spellings::for_shell),
    (Mishap::Printf, |_| vec![Way::new(percent_signs::format_in_go)]),
    (Mishap::BadHex, percent_signs::bad_hex),
    (Mishap::Decoded, |_| encoders::decodings()),
    (Mishap::EncodedAgain, encoders::encodings),
    (Mishap::UnicodeForm, |_| characters::normalizations()),
    (Mishap::Mojibake, |_| characters::misreadings()),
    (Mishap::Charset, characters::transcodings),
    (Mishap::OtherEncoder, encoders::respellings),
    (Mishap::BatchPercent, percent_signs::batch_files),
];

impl Mishap {
    /// The first mishap among `wanted` that turns `original` into exactly `damaged` in one step.
    pub(crate) fn between(
        original: &str,
        damaged: &str,
        wanted: impl Fn(Self) -> bool,
    ) -> Option<(Self, Way)> {
        let traces = Traces::of(damaged);
        Self::all_ways(&traces, wanted).find(|(mishap, way)| {
            way.apply(original).is_some_and(|result| mishap.is_result(&result, damaged))
        })
    }

    /// Whether doing this to `original` gives exactly `damaged`.
    pub(crate) fn turns(self, original: &str, damaged: &str) -> bool {
        Self::between(original, damaged, |mishap| mishap == self).is_some()
    }

    /// Where mail breaks a line depends on what stood before the URL, so any such break will do.
    pub(crate) fn is_result(self, result: &str, damaged: &str) -> bool {
        result == damaged || self == Self::QuotedPrintable && result == joined(damaged)
    }

    /// Each way of each `wanted` mishap, in the order of the table.
    #[doc(hidden)]
    pub fn all_ways(
        traces: &Traces,
        wanted: impl Fn(Self) -> bool,
    ) -> impl Iterator<Item = (Self, Way)> {
        let rows = TABLE.into_iter().filter(move |(mishap, _)| wanted(*mishap));
        rows.flat_map(|(mishap, ways)| ways(traces).into_iter().map(move |way| (mishap, way)))
    }

    /// Tells which mishaps are worth trying. Most ways change only characters beyond ASCII, and are
    /// of no use where those arrived unharmed.
    pub(crate) fn worth_trying(original: &str, damaged: &str) -> impl Fn(Self) -> bool + use<> {
        let [sent, arrived] = [original, damaged].map(|text| {
            let bytes = part_bytes(&text.replace("%25", "%").replace("%25", "%"), Mode::Component);
            // ISO-2022-JP is ASCII between shifts, which start with ESC.
            Vec::from_iter(bytes.into_iter().filter(|&byte| !byte.is_ascii() || byte == 0x1B))
        });
        let is_harmed = !sent.is_empty() && sent != arrived;
        move |it| is_harmed || !matches!(it, Self::UnicodeForm | Self::Mojibake | Self::Charset)
    }
}

fn line_endings(traces: &Traces) -> Vec<Way> {
    let ways = |(crlf, lf): (&'static str, &'static str)| {
        let to_crlf = Way::new(move |text| text.replace(crlf, lf).replace(lf, crlf));
        let append = |end| Way::new(move |text| [text, end].concat());
        [Way::replace(crlf, lf), to_crlf, append(lf), append(crlf)]
    };
    let spellings = [("\r\n", "\n"), ("%0D%0A", "%0A"), ("%0d%0a", "%0a")];
    spellings.into_iter().take(2 + usize::from(traces.has_lower_hex)).flat_map(ways).collect()
}
