//! Escaping for HTML, JSON or a shell. Escapers differ in which characters they rewrite and how,
//! but each always writes a character the same way. So a damaged text shows the table that made it.

use std::collections::BTreeMap;

use super::traces::Traces;
use super::way::Way;
use crate::text::{html, units};

/// What a shell may take for syntax. A regular expression also escapes `.`, `+` and `-`.
pub const SHELL_SPECIALS: &str = " !\"#$%&'()*,;<=>?[]^`{|}~";

pub fn for_html(Traces { layers, .. }: &Traces) -> Vec<Way> {
    let mut seen = Vec::new();
    for mut rest in layers.split('&').skip(1) {
        while let Some((character, after)) = html::reference(rest) {
            seen.push((character, ["&", &rest[..rest.len() - after.len()]].concat()));
            // `&amp;lt;` shows two.
            rest = if character == '&' { after } else { "" };
        }
    }
    vec![spelled(seen, "")]
}

pub fn for_json(Traces { layers, .. }: &Traces) -> Vec<Way> {
    let seen = layers.match_indices('\\').filter_map(|(at, _)| {
        let rest = &layers[at + 1..];
        let slash = rest.strip_prefix('/').map(|after| (Some('/'), after));
        let (character, after) = slash.or(units::character(rest, "\\"))?;
        Some((character?, layers[at..layers.len() - after.len()].to_owned()))
    });
    let letters = "\"\\nrt".chars().map(|letter| format!("\\{letter}"));
    let all = seen.chain("\"\\\n\r\t".chars().zip(letters));
    vec![spelled(all.clone(), ""), spelled(all, "\"")]
}

/// With a POSIX shell's backslash, with cmd's caret, or in single quotes.
pub fn for_shell(Traces { layers, .. }: &Traces) -> Vec<Way> {
    let with_sign = |sign: char| {
        let next = layers.match_indices(sign).filter_map(|(at, _)| layers[at + 1..].chars().next());
        let mut specials = next.filter(|&it| SHELL_SPECIALS.contains(it)).peekable();
        specials.peek()?;
        Some(spelled(specials.chain([sign]).map(|it| (it, format!("{sign}{it}"))), ""))
    };
    let apostrophe = if layers.contains(r"'\''") { r"'\''" } else { r#"'"'"'"# };
    let quoted = layers.contains('\'').then(|| spelled([('\'', apostrophe.to_owned())], "'"));
    [with_sign('\\'), with_sign('^'), quoted].into_iter().flatten().collect()
}

/// Writes each character as it was first `seen`, and the whole between two of `quote`.
fn spelled(seen: impl IntoIterator<Item = (char, String)>, quote: &'static str) -> Way {
    let mut spellings = BTreeMap::new();
    // No escaper rewrites a letter or a digit of ASCII.
    for (character, spelling) in seen.into_iter().filter(|(it, _)| !it.is_ascii_alphanumeric()) {
        spellings.entry(String::from(character)).or_insert(spelling);
    }
    Way::new(move |text| {
        let characters = text.split_inclusive(|_| true);
        let spelled: String = characters.map(|it| spellings.get(it).map_or(it, |it| it)).collect();
        [quote, &spelled, quote].concat()
    })
}
