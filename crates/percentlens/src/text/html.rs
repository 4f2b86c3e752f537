//! [Character references](https://html.spec.whatwg.org/multipage/parsing.html#character-reference-state).
//! Of the 2,231 names only those are known that work with no semicolon, and `&apos;`.

use super::scan::{leading, strip_prefix};

const MARKUP: [(&str, char); 5] =
    [("amp", '&'), ("quot", '"'), ("lt", '<'), ("gt", '>'), ("apos", '\'')];
/// U+00A0 to U+00FF, in order.
const LATIN_1: &str = "nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg \
    plusmn sup2 sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 \
    iquest Agrave Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml \
    Igrave Iacute Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash Ugrave \
    Uacute Ucirc Uuml Yacute THORN szlig agrave aacute acirc atilde auml aring aelig ccedil \
    egrave eacute ecirc euml igrave iacute icirc iuml eth ntilde ograve oacute ocirc otilde \
    ouml divide oslash ugrave uacute ucirc uuml yacute thorn yuml";

/// The names that work with no semicolon: all but `apos`.
fn bare_names() -> impl Iterator<Item = (&'static str, char)> {
    MARKUP[..4].iter().copied().chain(LATIN_1.split(' ').zip('\u{A0}'..))
}

/// The name that HTML reads as `character` with no semicolon.
pub fn bare_name(character: char) -> Option<&'static str> {
    bare_names().find(|&(_, named)| named == character).map(|(name, _)| name)
}

/// The character of the complete reference that follows a `&`, and what follows that.
pub fn reference(text: &str) -> Option<(char, &str)> {
    let (character, rest) = number(text).or_else(|| {
        let name = leading(text, u8::is_ascii_alphanumeric);
        let rest = Some(&text[name.len()..]).filter(|rest| rest.starts_with(';'))?;
        let markup = MARKUP.into_iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
        Some((markup.or_else(|| bare_names().find(|&(known, _)| known == name))?.1, rest))
    })?;
    Some((character, rest.strip_prefix(';')?))
}

fn number(text: &str) -> Option<(char, &str)> {
    let text = text.strip_prefix('#')?;
    let (text, radix) = strip_prefix(text, "x").map_or((text, 10), |hex| (hex, 16));
    let (digits, rest) = text.split_at(text.chars().take_while(|it| it.is_digit(radix)).count());
    Some((char::from_u32(u32::from_str_radix(digits, radix).ok()?)?, rest))
}

/// `text` with its complete references read. `&times=1` stays, as it does in an attribute's value.
pub fn unescape(text: &str) -> String {
    read_with(text, reference)
}

/// What a browser shows for `text` as the content of an element.
pub fn read(text: &str) -> String {
    read_with(text, |piece| {
        let bare = || bare_names().find_map(|(name, sign)| Some((sign, piece.strip_prefix(name)?)));
        reference(piece).or_else(|| number(piece)).or_else(bare)
    })
}

/// `read_one` gets what follows each `&`, and gives the character and what is left.
fn read_with(text: &str, read_one: fn(&str) -> Option<(char, &str)>) -> String {
    let mut pieces = text.split('&');
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (character, rest) = read_one(piece).unwrap_or(('&', piece));
        plain.push(character);
        plain.push_str(rest);
    }
    plain
}
