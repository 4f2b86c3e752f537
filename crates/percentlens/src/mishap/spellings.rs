//! Escaping for HTML, JSON or a shell. Escapers differ in which characters they rewrite and how,
//! but each always writes a character the same way. So a damaged text shows the table that made it.

use super::html;
use crate::text::units;

/// What a shell may take for syntax. A regular expression also escapes `.`, `+` and `-`.
pub const SHELL_SPECIALS: &str = " !\"#$%&'()*,;<=>?[]^`{|}~";
/// It keeps a lookup short.
const MOST: usize = 512;

#[derive(Clone, Debug, Default)]
pub struct Spellings(Vec<(char, String)>);

impl Spellings {
    pub fn of_html(damaged: &str) -> Option<Self> {
        let mut spellings = Self::default();
        for mut rest in damaged.split('&').skip(1) {
            while let Some((character, after)) = html::reference(rest) {
                spellings.learn(character, ["&", &rest[..rest.len() - after.len()]].concat());
                // `&amp;lt;` shows two.
                rest = if character == '&' { after } else { "" };
            }
        }
        spellings.if_any()
    }

    pub fn of_json(damaged: &str) -> Self {
        let mut spellings = Self::default();
        for (at, _) in damaged.match_indices('\\') {
            let rest = &damaged[at + 1..];
            let slash = rest.strip_prefix('/').map(|after| (Some('/'), after));
            if let Some((Some(character), after)) = slash.or(units::character(rest, "\\")) {
                spellings.learn(character, damaged[at..damaged.len() - after.len()].to_owned());
            }
        }
        for (character, letter) in "\"\\\n\r\t".chars().zip("\"\\nrt".chars()) {
            spellings.learn(character, ['\\', letter].iter().collect());
        }
        spellings
    }

    /// `sign` is a POSIX shell's backslash, or cmd's caret.
    pub fn of_shell(damaged: &str, sign: char) -> Option<Self> {
        let mut spellings = Self::default();
        for (at, _) in damaged.match_indices(sign) {
            if let Some(special) =
                damaged[at + 1..].chars().next().filter(|&next| SHELL_SPECIALS.contains(next))
            {
                spellings.learn(special, [sign, special].iter().collect());
            }
        }
        let mut spellings = spellings.if_any()?;
        spellings.learn(sign, [sign, sign].iter().collect());
        Some(spellings)
    }

    pub fn apply(&self, text: &str) -> String {
        let mut spelled = String::with_capacity(text.len());
        for character in text.chars() {
            match self.spelling(character) {
                Some(spelling) => spelled.push_str(spelling),
                None => spelled.push(character),
            }
        }
        spelled
    }

    fn spelling(&self, character: char) -> Option<&str> {
        self.0.iter().find(|(known, _)| *known == character).map(|(_, spelling)| &**spelling)
    }

    /// No escaper rewrites a letter or a digit of ASCII.
    fn learn(&mut self, character: char, spelling: String) {
        if self.0.len() < MOST
            && !character.is_ascii_alphanumeric()
            && self.spelling(character).is_none()
        {
            self.0.push((character, spelling));
        }
    }

    fn if_any(self) -> Option<Self> {
        (!self.0.is_empty()).then_some(self)
    }
}
