"""The word lists that the tables are counted from."""

import re
import unicodedata
from collections.abc import Iterator
from importlib.metadata import distribution
from math import sqrt
from pathlib import Path

import wordfreq

from languages import Language, as_written, encoded

MOST_WORDS = 50_000

#: A word and its weight.
Words = list[tuple[str, float]]


def commonest(tag: str) -> Words:
    """The root of the frequency: people search for rarer words than they write."""
    frequencies = dict(thai()) if tag == "th" else wordfreq.get_frequency_dict({"hr": "sh"}.get(tag, tag))
    ranked = sorted(frequencies.items(), key=lambda entry: (-entry[1], entry[0]))
    return [(word, sqrt(frequency)) for word, frequency in ranked[:MOST_WORDS]]


def thai() -> Iterator[tuple[str, float]]:
    """wordfreq has no Thai. This is the Thai National Corpus, as PyThaiNLP lists it."""
    path = Path(str(distribution("pythainlp").locate_file("pythainlp/corpus/tnc_freq.txt")))
    for line in path.read_text(encoding="utf-8").splitlines():
        word, count = line.split("\t")
        yield word, float(count)


def spelled(language: Language) -> Words:
    """The words that are all letters, as the language's first charset writes them."""
    words = [(as_written(unfolded(word, language), language), weight) for word, weight in commonest(language.tag)]
    return [
        (word, weight)
        for word, weight in words
        if all(map(is_letter, word)) and encoded(word, language.charsets[0])
    ]


def is_letter(character: str) -> bool:
    return unicodedata.category(character) in ("Ll", "Lo", "Lm", "Mn") and character not in "ªºµ"


def unfolded(word: str, language: Language) -> str:
    """Undoes wordfreq's case folding, which leaves neither ς nor ß."""
    if language.tag == "el":
        return re.sub("σ$", "ς", word)
    if language.tag == "de":
        # Always so after a diphthong or a long i. Elsewhere only a dictionary can tell.
        return re.sub("(ei|au|äu|ie|gr[oö]|stra|spa|fu|gr[uü])ss(?=e|t|l|$)", r"\1ß", word)
    return word
