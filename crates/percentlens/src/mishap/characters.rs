//! Mishaps of the characters beyond ASCII, whether they are escaped or not.

use std::sync::OnceLock;

use encoding_rs::{
    Encoding, GBK_INIT, MACINTOSH_INIT, SHIFT_JIS_INIT, WINDOWS_1250_INIT, WINDOWS_1251_INIT,
    WINDOWS_1252_INIT,
};
use icu_normalizer::{ComposingNormalizerBorrowed, DecomposingNormalizerBorrowed};

use super::percent_signs::has_lower_hex;
use super::traces::Traces;
use super::way::Way;
use crate::charset::Charset;
use crate::charset::bytes::read_lossily;
use crate::codec::{ByteSet, Escaper, decode, encode_exactly};
use crate::text::{Kind, Span, apply_all};

/// NFC.
pub fn composed(text: &str) -> String {
    ComposingNormalizerBorrowed::new_nfc().normalize(text).into_owned()
}

/// NFD.
pub fn decomposed(text: &str) -> String {
    DecomposingNormalizerBorrowed::new_nfd().normalize(text).into_owned()
}

/// A charset in which UTF-8 is commonly read by mistake.
#[derive(Debug)]
pub struct Misreading {
    encoding: &'static Encoding,
    /// The real ISO-8859-1, which has controls where windows-1252 has `€` and `™`.
    is_latin_1: bool,
    /// For each character, the one or two bytes that read as it. Made on first use.
    sources: OnceLock<Vec<u16>>,
}

/// The commonest first.
pub static MISREADINGS: [Misreading; 7] = [
    Misreading::of(&WINDOWS_1252_INIT, false),
    Misreading::of(&WINDOWS_1252_INIT, true),
    Misreading::of(&WINDOWS_1250_INIT, false),
    Misreading::of(&WINDOWS_1251_INIT, false),
    Misreading::of(&MACINTOSH_INIT, false),
    Misreading::of(&SHIFT_JIS_INIT, false),
    Misreading::of(&GBK_INIT, false),
];

impl Misreading {
    const fn of(encoding: &'static Encoding, is_latin_1: bool) -> Self {
        Self { encoding, is_latin_1, sources: OnceLock::new() }
    }

    pub fn name(&self) -> &'static str {
        if self.is_latin_1 { "ISO-8859-1" } else { self.encoding.name() }
    }

    pub fn is_single_byte(&self) -> bool {
        self.encoding.is_single_byte()
    }

    fn read(&self, bytes: &[u8]) -> String {
        match self.is_latin_1 {
            true => bytes.iter().copied().map(char::from).collect(),
            false => read_lossily(self.encoding, bytes),
        }
    }

    /// The reverse of [`Self::read`], for one character. It is that function, tabulated.
    pub fn bytes_of(&self, character: char) -> Option<impl Iterator<Item = u8> + use<>> {
        let sources = || self.sources.get_or_init(|| self.tabulate());
        let source = match character.is_ascii() {
            true => character as u16,
            false => *sources().get(character as usize).filter(|&&it| it > 0)?,
        };
        Some(source.to_be_bytes().into_iter().skip(usize::from(source < 0x100)))
    }

    fn tabulate(&self) -> Vec<u16> {
        let mut sources = vec![0; 1 << 16];
        let pairs = (0x8140..=0xF4F4).filter(|_| !self.is_single_byte());
        // Backwards, so that of two sources the lower wins.
        for source in (0x80..=0xFF_u16).chain(pairs).rev() {
            let read = self.read(&source.to_be_bytes()[usize::from(source < 0x100)..]);
            if let Ok(character) = read.parse::<char>()
                && character < char::REPLACEMENT_CHARACTER
            {
                sources[character as usize] = source;
            }
        }
        sources
    }
}

pub fn normalizations() -> Vec<Way> {
    [composed, decomposed].map(|form| Way::new(move |text| map_words(text, &form))).into()
}

/// Each with its no-break spaces kept, and with those turned into plain ones.
pub fn misreadings() -> Vec<Way> {
    let way = |misreading: &'static Misreading, space: &'static str| {
        let garble = move |word: &str| misreading.read(word.as_bytes()).replace('\u{A0}', space);
        Way::new(move |text| map_words(text, &garble)).between(Charset::UTF_8, misreading.name())
    };
    MISREADINGS.iter().flat_map(|it| [way(it, "\u{A0}"), way(it, " ")]).collect()
}

/// From each charset in use to UTF-8, and back.
pub fn transcodings(traces: &Traces) -> Vec<Way> {
    let common = Vec::from_iter(Charset::common().skip(1));
    let is_in_use = |it: &Charset| {
        common.contains(it) || it.name().starts_with("windows") || it.name() == "ISO-8859-2"
    };
    // Encoders differ in which second bytes of a character they escape.
    let sets =
        [ByteSet::COMPONENT, ByteSet::NOT_UNRESERVED, ByteSet::URLENCODED, ByteSet::EVERY_BYTE];
    let mut ways = Vec::new();
    for legacy in Charset::all().filter(is_in_use) {
        for (from, to) in [(legacy, Charset::UTF_8), (Charset::UTF_8, legacy)] {
            let is_all_high = to == Charset::UTF_8 || to.encoding.is_single_byte();
            let sets = sets.into_iter().take(if is_all_high { 1 } else { sets.len() });
            for escaper in traces.in_each_case(sets.map(Escaper::new)) {
                let write = move |run: &str, _: &str| encode_exactly(run, escaper, to);
                let way = Way::new(move |text| map_runs(text, from, |_| false, &write));
                ways.push(way.between(from, to.name()));
            }
        }
    }
    ways
}

/// Rewrites each word that is not ASCII, with escapes if it has them. `None` unless it is UTF-8.
fn map_words(text: &str, map: &dyn Fn(&str) -> String) -> Option<String> {
    let escaper = Escaper { lower_hex: has_lower_hex(text), ..Escaper::new(ByteSet::COMPONENT) };
    map_runs(text, Charset::UTF_8, char::is_ascii_alphanumeric, &|word, written| {
        Some(if written.contains('%') { escaper.escape(map(word).as_bytes()) } else { map(word) })
    })
}

/// A run is of characters beyond ASCII and of those that `joins` takes. `map` gets it decoded and
/// as written.
fn map_runs(
    text: &str,
    charset: Charset,
    joins: fn(&char) -> bool,
    map: &dyn Fn(&str, &str) -> Option<String>,
) -> Option<String> {
    let (mut runs, mut has_fault) = (Vec::<(Span, String)>::new(), false);
    decode::for_each_piece(&text.into(), charset, &mut |piece| match piece.kind {
        Kind::Character(character) if character.is_ascii() && !joins(&character) => {}
        Kind::Character(_) | Kind::Shift => {
            let last = runs.pop_if(|(span, _)| span.end == piece.span.start);
            let (span, mut run) = last.unwrap_or((piece.span, String::new()));
            piece.push_characters(&mut run);
            runs.push((Span::new(span.start, piece.span.end), run));
        }
        kind => has_fault |= kind != Kind::BadEscape,
    });
    let runs = (!has_fault).then_some(runs)?.into_iter().filter(|(_, run)| !run.is_ascii());
    let mapped = runs.map(|(span, run)| Some((span, map(&run, &text[span.range()])?)));
    Some(apply_all(text, mapped.collect::<Option<Vec<_>>>()?))
}
