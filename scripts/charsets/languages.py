"""The languages that the guesser knows, and how their words are written in a legacy charset."""

import unicodedata
from dataclasses import dataclass


@dataclass(frozen=True)
class Language:
    name: str
    #: The tag in CLDR. Its first part is the one in wordfreq, but see `words.py`.
    tag: str
    #: Labels of the Encoding Standard. The tables are counted from words that fit the first.
    charsets: tuple[str, ...]
    #: The variant of `Script` in spelling.rs.
    script: str = "Latin"


ALPHABETIC = (
    Language("French", "fr", ("windows-1252",)),
    Language("Spanish", "es", ("windows-1252",)),
    Language("German", "de", ("windows-1252",)),
    Language("Portuguese", "pt", ("windows-1252",)),
    Language("Italian", "it", ("windows-1252",)),
    Language("Swedish", "sv", ("windows-1252",)),
    Language("Danish", "da", ("windows-1252",)),
    Language("Polish", "pl", ("iso-8859-2", "windows-1250")),
    Language("Czech", "cs", ("windows-1250", "iso-8859-2")),
    Language("Slovak", "sk", ("windows-1250",)),
    Language("Hungarian", "hu", ("windows-1250",)),
    Language("Croatian", "hr", ("windows-1250",)),
    Language("Romanian", "ro", ("windows-1250",)),
    Language("Turkish", "tr", ("windows-1254",)),
    Language("Lithuanian", "lt", ("windows-1257",)),
    Language("Vietnamese", "vi", ("windows-1258",)),
    Language("Russian", "ru", ("windows-1251", "koi8-r"), "Cased"),
    Language("Ukrainian", "uk", ("windows-1251", "koi8-u"), "Cased"),
    Language("Greek", "el", ("windows-1253",), "Cased"),
    Language("Hebrew", "he", ("windows-1255",), "Caseless"),
    Language("Arabic", "ar", ("windows-1256",), "Caseless"),
    Language("Persian", "fa", ("windows-1256",), "Caseless"),
    Language("Thai", "th", ("windows-874",), "Caseless"),
)

IDEOGRAPHIC = (
    Language("Japanese", "ja", ("shift_jis", "euc-jp")),
    Language("Chinese", "zh_Hans", ("gbk",)),
    Language("Chinese", "zh_Hant", ("big5",)),
    Language("Korean", "ko", ("euc-kr",)),
)

PYTHON_CODECS = {"windows-874": "cp874", "shift_jis": "cp932", "euc-kr": "cp949"}

#: What was typed where the charset lacks the proper letter.
STAND_INS = {"ro": str.maketrans("șțȘȚ", "şţŞŢ"), "fa": str.maketrans("ی", "ي")}

VIETNAMESE_TONES = "\u0300\u0301\u0303\u0309\u0323"


def encoded(text: str, charset: str) -> bytes | None:
    try:
        return text.encode(PYTHON_CODECS.get(charset, charset))
    except UnicodeEncodeError:
        return None


def as_written(text: str, language: Language) -> str:
    text = unicodedata.normalize("NFC", text).translate(STAND_INS.get(language.tag, {}))
    return "".join(map(with_tone_apart, text)) if language.tag == "vi" else text


def with_tone_apart(letter: str) -> str:
    """windows-1258 has few letters with a tone, and writes the others as a letter and a mark."""
    if encoded(letter, "windows-1258"):
        return letter
    parts = unicodedata.normalize("NFD", letter)
    base = "".join(part for part in parts if part not in VIETNAMESE_TONES)
    tone = "".join(part for part in parts if part in VIETNAMESE_TONES)
    return unicodedata.normalize("NFC", base) + tone
