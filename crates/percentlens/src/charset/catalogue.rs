use super::Charset;

const COMMON: &str =
    "UTF-8 Shift_JIS EUC-JP ISO-2022-JP windows-1252 GBK Big5 EUC-KR windows-1251 KOI8-R";
const RARE: &str = "gb18030 IBM866 ISO-8859-2 ISO-8859-3 ISO-8859-4 ISO-8859-5 ISO-8859-6 \
    ISO-8859-7 ISO-8859-8 ISO-8859-8-I ISO-8859-10 ISO-8859-13 ISO-8859-14 ISO-8859-15 \
    ISO-8859-16 KOI8-U macintosh UTF-16BE UTF-16LE windows-874 windows-1250 windows-1253 \
    windows-1254 windows-1255 windows-1256 windows-1257 windows-1258 x-mac-cyrillic x-user-defined";

impl Charset {
    /// UTF-8 and the legacy charsets most often met in URLs.
    pub fn common() -> impl Iterator<Item = Self> {
        named(COMMON)
    }

    /// Every charset, the common ones first. Only `replacement`, which reads nothing, is left out.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::common().chain(named(RARE))
    }
}

fn named(names: &str) -> impl Iterator<Item = Charset> {
    names.split(' ').filter_map(Charset::find)
}
