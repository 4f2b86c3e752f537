"""Counts the guesser's tables and writes them as Rust. docs/charsets.md explains them."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable
from math import log2
from pathlib import Path

from wordfreq.chinese import SIMPLIFIED_MAP

from languages import ALPHABETIC, Language, encoded
from words import Words, commonest, spelled

GUESS = Path(__file__).resolve().parents[2] / "crates/percentlens/src/guess"
GENERATED = "//! Written by `npm run charsets`, from the word lists that docs/charsets.md credits."

EDGE = "."
#: The first group of letters costs this many bits, and an unlisted letter costs `UNLISTED_BITS`.
FIRST_BITS = 3
UNLISTED_BITS = 15
#: A letter is seldom in a place if less than this share of its uses are there.
SELDOM_SHARE = 0.01
#: A pair is typical if it is this many times commoner than expected, and has this share of all pairs.
TYPICAL_RATIO = 2.2
TYPICAL_SHARE = 0.0003
MOST_PAIRS = 45

#: How many characters each tier holds.
TIER_SIZES = {"ja": (150, 350, 500), "zh": (200, 500, 800), "ko": (100, 200, 350)}


def vowels() -> str:
    """The guesser's own list, so that counting and guessing agree."""
    listed = re.search(r'const VOWELS: &str = "(.*)"', (GUESS / "spelling.rs").read_text(encoding="utf-8"))
    assert listed, "spelling.rs has no VOWELS"
    return "aeiouy" + listed[1]


class Alphabet:
    def __init__(self, language: Language) -> None:
        self.has_turns = language.script != "Caseless"
        self.vowels = vowels()
        self.pairs: Counter[str] = Counter()
        for word, weight in spelled(language):
            if language.script == "Latin" or not any(map(str.isascii, word)):
                for first, second in zip(EDGE + word, word + EDGE):
                    self.pairs[first + second] += weight
        self.uses = self.summed(lambda pair: pair[0])
        total = self.uses.total() - self.uses[EDGE]
        bits = {letter: round(log2(total / uses)) for letter, uses in self.uses.items() if letter != EDGE}
        self.bits = {letter: max(FIRST_BITS, cost) for letter, cost in sorted(bits.items()) if cost < UNLISTED_BITS}

    def summed(self, key: Callable[[str], str]) -> Counter[str]:
        sums: Counter[str] = Counter()
        for pair, weight in self.pairs.items():
            sums[key(pair)] += weight
        return sums

    def kind(self, letter: str) -> str:
        return EDGE if letter == EDGE else "V" if self.has_turns and letter in self.vowels else "C"

    def letters(self) -> str:
        costs = range(FIRST_BITS, max(self.bits.values()) + 1)
        return " ".join("".join(letter for letter, bits in self.bits.items() if bits == cost) for cost in costs)

    def seldom(self) -> list[str]:
        """In the order of `Place` in spelling.rs."""
        before = self.summed(lambda pair: pair[0] + self.kind(pair[1]))

        def rare(uses_there: Callable[[str], float]) -> str:
            letters = (letter for letter in self.bits if not letter.isascii())
            return "".join(letter for letter in letters if uses_there(letter) < SELDOM_SHARE * self.uses[letter])

        def rare_before(kind: str) -> str:
            return rare(lambda letter: before[letter + kind])

        turns = [rare_before("V"), rare_before("C")] if self.has_turns else ["", ""]
        return [rare(lambda letter: self.pairs[EDGE + letter]), rare_before(EDGE), *turns]

    def typical_pairs(self) -> str:
        """The guesser already knows that vowels and consonants take turns, so that is expected."""
        kinds = self.summed(lambda pair: self.kind(pair[0]))
        turns = self.summed(lambda pair: self.kind(pair[0]) + self.kind(pair[1]))
        least = TYPICAL_SHARE * self.pairs.total()

        def expected(pair: str) -> float:
            first, second = (self.uses[letter] / kinds[self.kind(letter)] for letter in pair)
            return turns[self.kind(pair[0]) + self.kind(pair[1])] * first * second

        typical = [
            pair
            for pair, weight in self.pairs.most_common()
            if not pair.isascii() and weight >= max(least, TYPICAL_RATIO * expected(pair))
        ]
        return " ".join(sorted(typical[:MOST_PAIRS]))


def literal(text: str) -> str:
    """Combining accents are escaped, since they would join the character before them."""
    return '"' + re.sub("[\u0300-\u036f]", lambda mark: f"\\u{{{ord(mark[0]):x}}}", text) + '"'


def letters_file() -> str:
    lines = ["//! The letters of each language.", GENERATED, "", "use super::spelling::{Alphabet, Script};"]
    for language in ALPHABETIC:
        alphabet = Alphabet(language)
        lines += [
            "",
            "#[rustfmt::skip]",
            f"pub(super) const {language.name.upper()}: Alphabet = Alphabet {{",
            f"    script: Script::{language.script},",
            f"    letters: {literal(alphabet.letters())},",
            f"    seldom: [{', '.join(map(literal, alphabet.seldom()))}],",
            f"    pairs: {literal(alphabet.typical_pairs())},",
            "};",
        ]
    return "\n".join(lines) + "\n"


def tiers(words: Words, block: tuple[str, str], sizes: tuple[int, ...]) -> list[str]:
    uses: Counter[str] = Counter()
    for word, weight in words:
        for character in word:
            if block[0] <= character <= block[1]:
                uses[character] += weight
    ranked = "".join(character for character, _ in uses.most_common())
    return [ranked[sum(sizes[:index]) :][:size] for index, size in enumerate(sizes)]


def with_traditional(simplified_tiers: list[str]) -> list[str]:
    """wordfreq's Chinese is simplified. A traditional character takes the tier of its simplified form."""
    listed = "".join(simplified_tiers)
    forms: defaultdict[str, str] = defaultdict(str)
    for code, simplified in sorted(SIMPLIFIED_MAP.items()):
        if "\u4e00" <= chr(code) <= "\u9fff" and chr(code) not in listed and encoded(chr(code), "big5"):
            forms[simplified] += chr(code)
    return ["".join(character + forms[character] for character in tier) for tier in simplified_tiers]


def frequent_file() -> str:
    han, hangul = ("\u4e00", "\u9fff"), ("가", "힣")
    tables = [
        ("JAPANESE", "HAN", tiers(commonest("ja"), han, TIER_SIZES["ja"])),
        ("CHINESE", "HAN", with_traditional(tiers(commonest("zh"), han, TIER_SIZES["zh"]))),
        ("KOREAN", "HANGUL", tiers(commonest("ko"), hangul, TIER_SIZES["ko"])),
    ]
    lines = [
        "//! The commonest ideographs and syllables, in three tiers. Only the packed tables reach the binary.",
        GENERATED,
        "",
        "use super::tiers::{HAN, HANGUL, Tiers};",
    ]
    for name, block, table in tables:
        lines += ["", "#[rustfmt::skip]", f"pub(super) static {name}: Tiers = Tiers::new({block}, ["]
        lines += ['    "' + "\\\n     ".join(re.findall(".{1,45}", tier)) + '",' for tier in table]
        lines += ["]);"]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    for name, text in {"letters.rs": letters_file(), "frequent.rs": frequent_file()}.items():
        path = GUESS / name
        is_same = path.exists() and path.read_text(encoding="utf-8") == text
        path.write_text(text, encoding="utf-8", newline="\n")
        print(f"{name}: {'unchanged' if is_same else 'rewritten'}")
