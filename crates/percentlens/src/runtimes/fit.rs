//! Which encoders could have written a text.

use crate::codec::dialects::{families, names_of};
use crate::codec::{Escaper, Mode, decode_faultless};
use crate::document::{Level, UrlPartKind, UrlReading};
use crate::mishap::percent_signs::has_lower_hex;
use crate::text::contains_escape;

/// How many of a URL's values are looked at.
const MOST_VALUES: usize = 200;

/// The encoders, by family.
#[apply(record)]
pub struct Fit {
    pub fitting: Vec<Vec<&'static str>>,
    pub others: Vec<Vec<&'static str>>,
    /// The index of the first family that fits.
    pub family: usize,
}

/// For a URL, the fit of all its values, or else of its path's segments. `None` without evidence.
pub fn fit(text: &str) -> Option<Fit> {
    let url = Level::of(text);
    let has_url_part = url.scheme.or(url.host).or(url.query).is_some();
    let is_url =
        url.reading != UrlReading::Text && (has_url_part || text.trim_start().starts_with('/'));
    let kind = if url.query.is_some() { UrlPartKind::Value } else { UrlPartKind::Segment };
    let values = url.nodes().filter(|part| part.kind() == kind).map(|part| part.raw);
    let values =
        if is_url { values.take(MOST_VALUES).collect() } else { vec![url.slice(url.trimmed)] };
    fit_of_values(&values)
}

fn fit_of_values(values: &[&str]) -> Option<Fit> {
    let decoded =
        |mode| values.iter().map(|value| decode_faultless(value, mode)).collect::<Option<Vec<_>>>();
    let (plain, spaced) = (decoded(Mode::Component)?, decoded(Mode::Form)?);
    // All of them write letters alike, and nearly all of them upper-case hex.
    let is_telling =
        |c: char| c == ' ' || c.is_ascii_punctuation() && !"-._%\"<>[\\]^`{|}".contains(c);
    let has_evidence = values.iter().any(|value| has_lower_hex(value))
        || values.iter().any(|value| contains_escape(value))
            && plain.iter().any(|value| value.contains(is_telling));
    let fits = |family: &Escaper| {
        let texts = if family.space_as_plus { &spaced } else { &plain };
        texts.iter().zip(values).all(|(text, value)| family.escape(text.as_bytes()) == *value)
    };
    let family = families().position(|it| fits(&it)).filter(|_| has_evidence)?;
    let names = |wanted| families().filter(|it| fits(it) == wanted).map(names_of).collect();
    Some(Fit { fitting: names(true), others: names(false), family })
}

/// A text as one family writes it.
#[apply(record)]
pub struct Encoding {
    pub encoders: Vec<&'static str>,
    /// Each stretch, and whether another family writes it differently.
    pub stretches: Vec<(String, bool)>,
}

/// One for each family, strict RFC 3986 first.
pub fn encodings(text: &str) -> Vec<Encoding> {
    let all = Vec::from_iter(families());
    let encoding = |&family: &Escaper| {
        let mut stretches: Vec<(String, bool)> = Vec::new();
        for character in text.split_inclusive(|_| true).map(str::as_bytes) {
            let own = family.escape(character);
            let is_alike = |other: &Escaper| other.escape(character).eq_ignore_ascii_case(&own);
            // Lower-case hex would mark every character beyond ASCII in every row, so only its own rows have that.
            let differs = has_lower_hex(&own) || !all.iter().all(is_alike);
            match stretches.last_mut() {
                Some((last, is_marked)) if *is_marked == differs => *last += &own,
                _ => stretches.push((own, differs)),
            }
        }
        Encoding { encoders: names_of(family), stretches }
    };
    all.iter().map(encoding).collect()
}

pub fn encode_as(family: usize, text: &str) -> Option<String> {
    Some(families().nth(family)?.escape(text.as_bytes()))
}
