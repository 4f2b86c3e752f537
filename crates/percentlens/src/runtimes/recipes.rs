//! The call that writes a text as a given family does. Where a language has no such function, it is
//! the nearest one, and a replacement for each character in which the two differ.

use crate::codec::dialects::{ENCODERS, Encoder, families};
use crate::codec::{Escaper, Mode};

const LANGUAGES: [&str; 7] = ["JavaScript", "Python", "Java", "Go", "PHP", "Ruby", ".NET"];

#[apply(record)]
pub struct Recipe {
    pub language: &'static str,
    /// An expression of the string `s`.
    pub code: String,
}

/// The index of the family that writes as `mode` does. That of strict RFC 3986 is 0.
pub fn family_of(mode: Mode) -> usize {
    families().position(|it| it == Escaper::for_mode(mode)).expect("every mode has a family")
}

/// One for each language, and none for a family that writes lower-case hex.
pub fn recipes(family: usize) -> Vec<Recipe> {
    let target = families().nth(family).filter(|it| !it.lower_hex);
    LANGUAGES.into_iter().filter_map(|language| recipe(language, target?)).collect()
}

fn recipe(language: &'static str, target: Escaper) -> Option<Recipe> {
    let own = ENCODERS.iter().filter(|(name, ..)| name.split(' ').next() == Some(language));
    let options = own.filter_map(|&encoder| adapted(encoder, target));
    // The shortest, if a replacement counts as twelve characters.
    let (call, pairs) = options.min_by_key(|(call, pairs)| call.len() + 12 * pairs.len())?;
    Some(Recipe { language, code: with_replacements(language, call, &pairs) })
}

/// The call, and the replacements that make it write as `target` does. Python's `safe` takes the place of some.
fn adapted((_, own, call): Encoder, target: Escaper) -> Option<(String, Vec<[String; 2]>)> {
    let takes_safe = call?.contains("safe=");
    let is_safe =
        |&c: &char| takes_safe && own.set.contains(c as u8) && !target.set.contains(c as u8);
    let safe: String = ('!'..='~').filter(is_safe).collect();
    let own = Escaper { set: own.set.without(safe.as_bytes()), ..own };
    Some((call?.replace("\"\"", &format!("\"{safe}\"")), replacements(own, target)))
}

/// In an order in which none rewrites what an earlier one wrote.
fn replacements(own: Escaper, target: Escaper) -> Vec<[String; 2]> {
    let mut bytes: Vec<u8> = (b' '..=b'~').collect();
    bytes.rotate_left(usize::from(target.space_as_plus));
    let pairs = bytes.into_iter().map(|byte| [own, target].map(|escaper| escaper.escape(&[byte])));
    pairs.filter(|[old, new]| old != new).collect()
}

fn with_replacements(language: &str, call: String, pairs: &[[String; 2]]) -> String {
    // Each replacement as two strings with `sign` between them.
    let written = |sign| pairs.iter().map(move |[old, new]| format!("\"{old}\"{sign}\"{new}\""));
    let list = |sign| Vec::from_iter(written(sign)).join(", ");
    let method = match language {
        _ if pairs.is_empty() => return call,
        "Go" => return format!("strings.NewReplacer({}).Replace({call})", list(", ")),
        "PHP" => return format!("strtr({call}, [{}])", list(" => ")),
        "JavaScript" => "replaceAll",
        "Ruby" => "gsub",
        ".NET" => "Replace",
        _ => "replace",
    };
    written(", ").fold(call, |call, pair| format!("{call}.{method}({pair})"))
}
