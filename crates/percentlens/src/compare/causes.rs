//! Why two different texts nearly match. Each cause is a way of overlooking a difference, and the
//! answer is a smallest set of them under which the texts are equal.

use super::loosen;
use super::loosen::{Role, readable};
use crate::document::url::split::split;
use crate::text::change::widened;
use crate::text::span::Span;

/// The search takes dozens of passes, so above this it looks only at the stretch that differs.
const SEARCHED_BYTES: usize = 1 << 20;
const CONTEXT_BYTES: usize = 64;

/// A difference that is easy to miss or to bring about by accident.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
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

type Loosening = (NearMatchCause, fn(&str) -> String);

/// In the order of application. Where two overlap, the later is the more specific.
const LOOSENINGS: [Loosening; 19] = [
    (NearMatchCause::MissingScheme, loosen::assume_scheme),
    (NearMatchCause::ExtraLayer, loosen::peel_layers),
    (NearMatchCause::Fragment, loosen::drop_fragment),
    (NearMatchCause::HttpOrHttps, loosen::upgrade_http),
    (NearMatchCause::HtmlAmpersand, |text| text.replace("&amp;", "&")),
    (NearMatchCause::Invisible, loosen::drop_invisible),
    (NearMatchCause::LineEnding, |text| text.replace("\r\n", "\n").replace("\r", "\n")),
    (NearMatchCause::UnicodeForm, loosen::compose),
    (NearMatchCause::SharpS, loosen::spell_out_sharp_s),
    (NearMatchCause::TrailingEquals, loosen::drop_trailing_equals),
    (NearMatchCause::EscapedPlus, |text| loosen::unescape_marks(text, Role::Plus)),
    (NearMatchCause::PlusOrSpace, loosen::plus_as_space),
    (NearMatchCause::EscapedSlash, |text| loosen::unescape_marks(text, Role::Slash)),
    (NearMatchCause::EscapedDelimiter, |text| loosen::unescape_marks(text, Role::Delimiter)),
    (NearMatchCause::Escaping, loosen::unescape_punctuation),
    (NearMatchCause::TrailingSlash, loosen::drop_trailing_slash),
    (NearMatchCause::LetterCase, str::to_lowercase),
    (NearMatchCause::ParameterOrder, loosen::sort_pairs),
    (NearMatchCause::HostForm, loosen::show_host),
];

/// The causes for two normal forms that differ in `spans`. `None` if that is too much to search.
pub(super) fn near_match_causes(
    mut texts: [&str; 2],
    spans: [Span; 2],
) -> Option<Vec<NearMatchCause>> {
    let are_too_long = |texts: [&str; 2]| texts[0].len().max(texts[1].len()) > SEARCHED_BYTES;
    if are_too_long(texts) {
        texts = [0, 1].map(|i| &texts[i][widened(texts[i], spans[i], CONTEXT_BYTES).range()]);
    }
    (!are_too_long(texts)).then(|| smallest_set(texts.map(readable)))
}

/// Empty if something else differs too.
fn smallest_set(texts: [String; 2]) -> Vec<NearMatchCause> {
    if texts[0] == texts[1] {
        // Only a raw tab or line break against its escape gets this far.
        return vec![NearMatchCause::Escaping];
    }
    let are_equal_under = |chosen: &[Loosening]| {
        let mut loosened = texts.clone();
        for (_, loosen) in chosen {
            loosened = [loosen(&loosened[0]), loosen(&loosened[1])];
        }
        loosened[0] == loosened[1]
    };
    let [first, second] = texts.each_ref().map(|text| split(text).reading);
    let possible = || {
        LOOSENINGS
            .into_iter()
            .filter(|(cause, _)| *cause != NearMatchCause::MissingScheme || first != second)
    };
    if let Some((cause, _)) = possible().rev().find(|&one| are_equal_under(&[one])) {
        return vec![cause];
    }
    let (mut chosen, mut loosened) = (Vec::new(), texts.clone());
    for (cause, loosen) in possible() {
        let next = [loosen(&loosened[0]), loosen(&loosened[1])];
        if next != loosened && loosened[0] != loosened[1] {
            chosen.push((cause, loosen));
            loosened = next;
        }
    }
    if loosened[0] != loosened[1] {
        return Vec::new();
    }
    let mut index = 0;
    while index < chosen.len() {
        let tried = chosen.remove(index);
        if !are_equal_under(&chosen) {
            chosen.insert(index, tried);
            index += 1;
        }
    }
    chosen.into_iter().map(|(cause, _)| cause).collect()
}
