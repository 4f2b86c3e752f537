//! Orders the candidates of a sample by their cost in the language that suits each best.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, GBK, UTF_8, WINDOWS_1252};

use super::cost::{BIT, Cost};
use super::distinct;
use super::hints::Hints;
use super::ideographic::layout_cost;
use super::languages::LANGUAGES;
use super::specimen::{SAMPLE_LENGTH, Specimen};

/// chardetng knows pairs of letters, which the tables here do not. Its choice is worth this much,
/// and more for each non-ASCII byte that it has seen.
const DETECTED: Cost = 3 * BIT;
const DETECTED_PER_BYTE: Cost = 3;
/// Supposing that a character was cut short, and its remaining bytes.
const CUT: Cost = 14 * BIT;
/// A legacy charset seldom puts a continuation byte just where UTF-8 needs one.
const FITTING_CONTINUATION: Cost = 5 * BIT;

struct Candidate {
    encoding: &'static Encoding,
    words: String,
    cost: Cost,
}

/// The encodings that can read the sample, the likeliest first. Of those that read it alike, only
/// the likeliest is given. UTF-8 takes part only if it was cut.
pub(super) fn by_likelihood(specimen: &Specimen, hints: &Hints) -> Vec<&'static Encoding> {
    let sample = &specimen.sample;
    // windows-1252 is also what chardetng answers when it cannot tell.
    let choice = detect(sample);
    let trust = if choice == WINDOWS_1252 { BIT } else { DETECTED };
    let detected = specimen.words(choice);
    let non_ascii = sample.iter().filter(|byte| !byte.is_ascii()).count() as Cost;
    let mut ranked: Vec<Candidate> = Vec::new();
    for mut candidate in candidates(specimen) {
        if Some(&candidate.words) == detected.as_ref() {
            candidate.cost -= trust + DETECTED_PER_BYTE * non_ascii;
        }
        candidate.cost -= hints.bonus(candidate.encoding);
        ranked.insert(ranked.partition_point(|other| other.cost <= candidate.cost), candidate);
    }
    let is_new = |&index: &usize| ranked[..index].iter().all(|it| it.words != ranked[index].words);
    (0..ranked.len()).filter(is_new).map(|index| ranked[index].encoding).collect()
}

/// Whether the sample costs more than `per_byte` a byte in every charset and language.
pub(super) fn costs_more_than(specimen: &Specimen, per_byte: Cost) -> bool {
    candidates(specimen).all(|candidate| candidate.cost > per_byte * specimen.sample.len() as Cost)
}

/// GBK, if some valid UTF-8 makes a likelier word in it. Its common characters are the ones whose
/// two bytes often fit UTF-8.
#[cfg(feature = "diagnose")]
pub(crate) fn better_than_utf8(text: &str) -> Option<&'static Encoding> {
    let specimen = &Specimen::new(text);
    let sample = &specimen.sample;
    let pairs = sample.iter().filter(|byte| !byte.is_ascii()).count() as Cost / 2;
    // A word of an alphabet with a rare letter nearly always has ASCII letters too, or is longer.
    let is_bare = (2..=4).contains(&pairs) && !sample.iter().any(u8::is_ascii_alphabetic);
    let candidate = is_bare.then(|| Candidate::new(GBK, specimen))??;
    let as_utf8 = cost_in_best_language(UTF_8, &specimen.words(UTF_8)?);
    (candidate.cost < as_utf8).then_some(GBK)
}

/// The sample in UTF-8 and in each language's charsets, where they can read it.
fn candidates(specimen: &Specimen) -> impl Iterator<Item = Candidate> {
    let legacy = LANGUAGES.iter().flat_map(|(_, charsets)| *charsets).map(|charset| charset.0);
    distinct([UTF_8].into_iter().chain(legacy)).filter_map(|it| Candidate::new(it, specimen))
}

fn detect(sample: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() < SAMPLE_LENGTH);
    detector.guess(None, Utf8Detection::Deny)
}

impl Candidate {
    fn new(encoding: &'static Encoding, specimen: &Specimen) -> Option<Self> {
        let words = specimen.words(encoding)?;
        let cuts = words.chars().filter(|&c| c == char::REPLACEMENT_CHARACTER).count() as Cost;
        let form = match encoding == UTF_8 {
            true if cuts == 0 => return None,
            true => cut_utf8_cost(specimen, &words)?,
            // With nothing but a cut character, there is nothing to show for the charset.
            false if whole_characters(&words).next().is_none() => return None,
            false => layout_cost(encoding, &specimen.sample),
        };
        let cost = cuts * CUT + form + cost_in_best_language(encoding, &words);
        Some(Self { encoding, words, cost })
    }
}

fn whole_characters(words: &str) -> impl Iterator<Item = char> {
    words.chars().filter(|&c| !c.is_ascii() && c != char::REPLACEMENT_CHARACTER)
}

/// What the form of the bytes says for UTF-8 that was cut. `None` if it says nothing: `caf%E9`.
fn cut_utf8_cost(specimen: &Specimen, words: &str) -> Option<Cost> {
    let continuations: usize = whole_characters(words).map(|c| c.len_utf8() - 1).sum();
    if continuations > 0 || specimen.ends_mid_continuation {
        let begun = Cost::from(specimen.ends_mid_continuation) * CUT / 2;
        return Some(-FITTING_CONTINUATION * continuations as Cost - begun);
    }
    // All there is to go by is the cut character itself.
    match specimen.sample.split_at(specimen.sample.iter().position(|byte| !byte.is_ascii())?) {
        // `Ã` after a small letter is no spelling.
        ([.., b'a'..=b'z'], [0xC2..=0xC5, ..]) => Some(0),
        // Only punctuation and emoji are likely to follow a Latin word so closely.
        ([.., b'a'..=b'z'], [0xE0 | 0xE1 | 0xE3..=0xEF, 0x80..=0xBF, ..]) => Some(CUT / 2),
        (_, [_, 0x80..=0xBF, ..]) => Some(0),
        _ => None,
    }
}

fn cost_in_best_language(encoding: &'static Encoding, words: &str) -> Cost {
    let mut best = Cost::MAX;
    for (writing, charsets) in &LANGUAGES {
        let listed = charsets.iter().find(|charset| charset.0 == encoding);
        if let Some(rarity) = listed.map(|charset| charset.1).or((encoding == UTF_8).then_some(0)) {
            best = best.min(Cost::from(rarity) * BIT + writing.cost(words, best));
        }
    }
    best
}
