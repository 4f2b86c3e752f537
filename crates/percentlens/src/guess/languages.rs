//! The languages that a guess is judged in, and the charsets that were made for each.

use encoding_rs::{self as rs, Encoding};

use super::ideographic::Ideographs;
use super::writing::Writing::{self, Alphabet};
use super::{frequent, letters};

/// How it is written, and its charsets. Each has a cost in whole bits: an estimate of how rare that
/// language in that charset is in URLs.
type Language = (Writing, &'static [(&'static Encoding, u8)]);

const JAPANESE: Ideographs = Ideographs {
    frequent: &frequent::JAPANESE,
    tier_costs: [87, 102, 114, 140],
    entry_costs: [0, 20, 2, 2, 7, 2, 0],
};
const CHINESE: Ideographs = Ideographs {
    frequent: &frequent::CHINESE,
    tier_costs: [89, 105, 121, 145],
    entry_costs: [0, 20, 12, 12, 20, 2, 0],
};
const KOREAN: Ideographs = Ideographs {
    frequent: &frequent::KOREAN,
    tier_costs: [75, 94, 117, 160],
    entry_costs: [7, 0, 14, 14, 20, 2, 0],
};

#[rustfmt::skip]
pub(super) static LANGUAGES: [Language; 26] = [
    (Alphabet(letters::FRENCH), &[(&rs::WINDOWS_1252_INIT, 3), (&rs::ISO_8859_15_INIT, 8)]),
    (Alphabet(letters::SPANISH), &[(&rs::WINDOWS_1252_INIT, 3)]),
    (Alphabet(letters::GERMAN), &[(&rs::WINDOWS_1252_INIT, 3)]),
    (Alphabet(letters::PORTUGUESE), &[(&rs::WINDOWS_1252_INIT, 3)]),
    (Alphabet(letters::ITALIAN), &[(&rs::WINDOWS_1252_INIT, 4)]),
    (Alphabet(letters::SWEDISH), &[(&rs::WINDOWS_1252_INIT, 5)]),
    (Alphabet(letters::DANISH), &[(&rs::WINDOWS_1252_INIT, 5)]),
    (Alphabet(letters::POLISH), &[(&rs::ISO_8859_2_INIT, 5), (&rs::WINDOWS_1250_INIT, 6)]),
    (Alphabet(letters::CZECH), &[(&rs::WINDOWS_1250_INIT, 5), (&rs::ISO_8859_2_INIT, 6)]),
    (Alphabet(letters::SLOVAK), &[(&rs::WINDOWS_1250_INIT, 8), (&rs::ISO_8859_2_INIT, 9)]),
    (Alphabet(letters::HUNGARIAN), &[(&rs::WINDOWS_1250_INIT, 7), (&rs::ISO_8859_2_INIT, 8)]),
    (Alphabet(letters::CROATIAN), &[(&rs::WINDOWS_1250_INIT, 8), (&rs::ISO_8859_2_INIT, 9)]),
    (Alphabet(letters::ROMANIAN), &[(&rs::WINDOWS_1250_INIT, 8), (&rs::ISO_8859_2_INIT, 9)]),
    (Alphabet(letters::TURKISH), &[(&rs::WINDOWS_1254_INIT, 5)]),
    (Alphabet(letters::LITHUANIAN), &[(&rs::WINDOWS_1257_INIT, 9)]),
    (Alphabet(letters::VIETNAMESE), &[(&rs::WINDOWS_1258_INIT, 12)]),
    (Alphabet(letters::RUSSIAN), &[(&rs::WINDOWS_1251_INIT, 3), (&rs::KOI8_R_INIT, 5), (&rs::IBM866_INIT, 8), (&rs::ISO_8859_5_INIT, 10)]),
    (Alphabet(letters::UKRAINIAN), &[(&rs::WINDOWS_1251_INIT, 6), (&rs::KOI8_U_INIT, 8)]),
    (Alphabet(letters::GREEK), &[(&rs::WINDOWS_1253_INIT, 6), (&rs::ISO_8859_7_INIT, 7)]),
    (Alphabet(letters::HEBREW), &[(&rs::WINDOWS_1255_INIT, 6)]),
    (Alphabet(letters::ARABIC), &[(&rs::WINDOWS_1256_INIT, 5), (&rs::ISO_8859_6_INIT, 11)]),
    (Alphabet(letters::PERSIAN), &[(&rs::WINDOWS_1256_INIT, 8)]),
    (Alphabet(letters::THAI), &[(&rs::WINDOWS_874_INIT, 5)]),
    (Writing::Ideographs(JAPANESE), &[(&rs::SHIFT_JIS_INIT, 3), (&rs::EUC_JP_INIT, 5)]),
    (Writing::Ideographs(CHINESE), &[(&rs::GBK_INIT, 3), (&rs::BIG5_INIT, 4)]),
    (Writing::Ideographs(KOREAN), &[(&rs::EUC_KR_INIT, 4)]),
];
