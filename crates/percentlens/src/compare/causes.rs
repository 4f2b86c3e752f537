//! Why two different texts nearly match. Each cause is a way of overlooking a difference, and the
//! answer is a smallest set of them under which the texts are equal.

use super::loosen::{LOOSENINGS, readable};
use super::normalize::Rule;
use crate::document::Level;
use crate::text::{Span, widened};

/// The search takes dozens of passes, so above this it looks only at the stretch that differs.
const SEARCHED_BYTES: usize = 1 << 20;
const CONTEXT_BYTES: usize = 64;

/// A difference that is easy to miss or to bring about by accident.
#[apply(code)]
pub enum NearMatchCause {
    /// A host has no scheme, and they match with `https://` before it.
    MissingScheme,
    /// One is encoded once more: `%2520` against `%20`.
    ExtraLayer,
    /// The fragment, which is not sent to a server.
    Fragment,
    /// `http` against `https`.
    HttpOrHttps,
    /// `&amp;` against `&`.
    HtmlAmpersand,
    /// A zero-width, directional or control character, or an unusual space.
    Invisible,
    /// LF against CR LF.
    LineEnding,
    /// NFC against NFD: `ü` against `u` and U+0308.
    UnicodeForm,
    /// `ß` against `ss` in the host, into which IDNA2003 turned it.
    SharpS,
    /// `=` at the end of a value or key: lost Base64 padding, or `a=` against `a`.
    TrailingEquals,
    /// `%2B` against `+`, where that is a space. Together with `PlusOrSpace`: a plus was decoded into a space.
    EscapedPlus,
    /// `+` against `%20`.
    PlusOrSpace,
    /// `%2F` against `/` in the path.
    EscapedSlash,
    /// A mark such as `&` or `#` is data in one, and ends its part in the other.
    EscapedDelimiter,
    /// Other punctuation is escaped in only one, as `*` and `%2A`. It decodes to the same value.
    Escaping,
    /// A slash at the end of the path.
    TrailingSlash,
    /// Upper against lower case, outside the scheme and the host.
    LetterCase,
    /// The same pairs in another order.
    ParameterOrder,
    /// Half of a UTF-16 pair, which becomes U+FFFD once it is sent.
    LoneSurrogate,
    /// One host in two spellings, such as Unicode and Punycode, with no scheme to make it sure.
    HostForm,
}

/// The causes for two normal forms that differ in `spans`. `None` if that is too much to search.
pub(super) fn near_match_causes(
    mut texts: [&str; 2],
    spans: [Span; 2],
) -> Option<Vec<NearMatchCause>> {
    let are_too_long = |texts: [&str; 2]| texts[0].len().max(texts[1].len()) > SEARCHED_BYTES;
    if are_too_long(texts) {
        texts = [0, 1].map(|i| &texts[i][widened(texts[i], spans[i], CONTEXT_BYTES).range()]);
    }
    (!are_too_long(texts)).then(|| smallest_set(texts))
}

/// The causes for two different normal forms. Empty if something else differs too.
pub(super) fn smallest_set(normal_forms: [&str; 2]) -> Vec<NearMatchCause> {
    let texts = normal_forms.map(readable);
    if texts[0] == texts[1] {
        // Only a raw tab or line break against its escape gets this far.
        return vec![NearMatchCause::Escaping];
    }
    let urls = texts.each_ref().map(|text| Level::of(text));
    let loosened = |url: &Level, loosen: Rule| loosen(url).unwrap_or_else(|| url.text.to_owned());
    let step =
        |texts: &[String; 2], loosen| texts.each_ref().map(|it| loosened(&Level::of(it), loosen));
    let mut chosen = Vec::from(LOOSENINGS);
    chosen.retain(|it| it.0 != NearMatchCause::MissingScheme || urls[0].reading != urls[1].reading);
    let is_enough =
        |(_, loosen): &&(_, Rule)| loosened(&urls[0], *loosen) == loosened(&urls[1], *loosen);
    if let Some((cause, _)) = chosen.iter().rfind(is_enough) {
        return vec![*cause];
    }
    // Each in turn, until the texts are equal. One that changes nothing is of no use.
    let mut loosest = texts.clone();
    chosen.retain(|&(_, loosen)| {
        let next = step(&loosest, loosen);
        loosest[0] != loosest[1] && next != std::mem::replace(&mut loosest, next.clone())
    });
    if loosest[0] != loosest[1] {
        return Vec::new();
    }
    for (spare, _) in chosen.clone() {
        let others = chosen.iter().filter(|(cause, _)| *cause != spare);
        let [first, second] =
            others.fold(texts.clone(), |texts, &(_, loosen)| step(&texts, loosen));
        chosen.retain(|(cause, _)| *cause != spare || first != second);
    }
    chosen.into_iter().map(|(cause, _)| cause).collect()
}
