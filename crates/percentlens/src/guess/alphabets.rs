//! The languages with an alphabet, and the charsets that were made for each.

use encoding_rs::{self as rs, Encoding};

use super::language::{Language, Writing};
use super::letters;
use super::spelling::Alphabet;

#[rustfmt::skip]
pub(super) static ALPHABETIC: [Language; 23] = [
    language(letters::FRENCH, &[(&rs::WINDOWS_1252_INIT, 3), (&rs::ISO_8859_15_INIT, 8)]),
    language(letters::SPANISH, &[(&rs::WINDOWS_1252_INIT, 3)]),
    language(letters::GERMAN, &[(&rs::WINDOWS_1252_INIT, 3)]),
    language(letters::PORTUGUESE, &[(&rs::WINDOWS_1252_INIT, 3)]),
    language(letters::ITALIAN, &[(&rs::WINDOWS_1252_INIT, 4)]),
    language(letters::SWEDISH, &[(&rs::WINDOWS_1252_INIT, 5)]),
    language(letters::DANISH, &[(&rs::WINDOWS_1252_INIT, 5)]),
    language(letters::POLISH, &[(&rs::ISO_8859_2_INIT, 5), (&rs::WINDOWS_1250_INIT, 6)]),
    language(letters::CZECH, &[(&rs::WINDOWS_1250_INIT, 5), (&rs::ISO_8859_2_INIT, 6)]),
    language(letters::SLOVAK, &[(&rs::WINDOWS_1250_INIT, 8), (&rs::ISO_8859_2_INIT, 9)]),
    language(letters::HUNGARIAN, &[(&rs::WINDOWS_1250_INIT, 7), (&rs::ISO_8859_2_INIT, 8)]),
    language(letters::CROATIAN, &[(&rs::WINDOWS_1250_INIT, 8), (&rs::ISO_8859_2_INIT, 9)]),
    language(letters::ROMANIAN, &[(&rs::WINDOWS_1250_INIT, 8), (&rs::ISO_8859_2_INIT, 9)]),
    language(letters::TURKISH, &[(&rs::WINDOWS_1254_INIT, 5)]),
    language(letters::LITHUANIAN, &[(&rs::WINDOWS_1257_INIT, 9)]),
    language(letters::VIETNAMESE, &[(&rs::WINDOWS_1258_INIT, 12)]),
    language(letters::RUSSIAN, &[(&rs::WINDOWS_1251_INIT, 3), (&rs::KOI8_R_INIT, 5), (&rs::IBM866_INIT, 8), (&rs::ISO_8859_5_INIT, 10)]),
    language(letters::UKRAINIAN, &[(&rs::WINDOWS_1251_INIT, 6), (&rs::KOI8_U_INIT, 8)]),
    language(letters::GREEK, &[(&rs::WINDOWS_1253_INIT, 6), (&rs::ISO_8859_7_INIT, 7)]),
    language(letters::HEBREW, &[(&rs::WINDOWS_1255_INIT, 6)]),
    language(letters::ARABIC, &[(&rs::WINDOWS_1256_INIT, 5), (&rs::ISO_8859_6_INIT, 11)]),
    language(letters::PERSIAN, &[(&rs::WINDOWS_1256_INIT, 8)]),
    language(letters::THAI, &[(&rs::WINDOWS_874_INIT, 5)]),
];

const fn language(alphabet: Alphabet, charsets: &'static [(&'static Encoding, u8)]) -> Language {
    Language { charsets, writing: Writing::Alphabet(alphabet) }
}
