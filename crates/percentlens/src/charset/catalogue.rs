use encoding_rs::{self as rs, Encoding};

use super::Charset;

static COMMON: [&Encoding; 10] = [
    &rs::UTF_8_INIT,
    &rs::SHIFT_JIS_INIT,
    &rs::EUC_JP_INIT,
    &rs::ISO_2022_JP_INIT,
    &rs::WINDOWS_1252_INIT,
    &rs::GBK_INIT,
    &rs::BIG5_INIT,
    &rs::EUC_KR_INIT,
    &rs::WINDOWS_1251_INIT,
    &rs::KOI8_R_INIT,
];

static RARE: [&Encoding; 29] = [
    &rs::GB18030_INIT,
    &rs::IBM866_INIT,
    &rs::ISO_8859_2_INIT,
    &rs::ISO_8859_3_INIT,
    &rs::ISO_8859_4_INIT,
    &rs::ISO_8859_5_INIT,
    &rs::ISO_8859_6_INIT,
    &rs::ISO_8859_7_INIT,
    &rs::ISO_8859_8_INIT,
    &rs::ISO_8859_8_I_INIT,
    &rs::ISO_8859_10_INIT,
    &rs::ISO_8859_13_INIT,
    &rs::ISO_8859_14_INIT,
    &rs::ISO_8859_15_INIT,
    &rs::ISO_8859_16_INIT,
    &rs::KOI8_U_INIT,
    &rs::MACINTOSH_INIT,
    &rs::UTF_16BE_INIT,
    &rs::UTF_16LE_INIT,
    &rs::WINDOWS_874_INIT,
    &rs::WINDOWS_1250_INIT,
    &rs::WINDOWS_1253_INIT,
    &rs::WINDOWS_1254_INIT,
    &rs::WINDOWS_1255_INIT,
    &rs::WINDOWS_1256_INIT,
    &rs::WINDOWS_1257_INIT,
    &rs::WINDOWS_1258_INIT,
    &rs::X_MAC_CYRILLIC_INIT,
    &rs::X_USER_DEFINED_INIT,
];

impl Charset {
    /// UTF-8 and the legacy charsets most often met in URLs.
    pub fn common() -> impl Iterator<Item = Self> {
        COMMON.iter().map(|&encoding| Self { encoding })
    }

    /// Every charset, the common ones first. Only `replacement`, which reads nothing, is left out.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::common().chain(RARE.iter().map(|&encoding| Self { encoding }))
    }
}
