"""Writes the texts that the guesser is tried on, as JSON, to the file that is named.

No table is counted from them. They are halved by a hash: `--tuning` gives the half to set weights
on, and the default is the half to report.
"""

import argparse
import gettext
import hashlib
import json
from collections.abc import Iterable, Iterator
from importlib.metadata import distribution
from pathlib import Path
from urllib.parse import quote

from babel import Locale

from languages import ALPHABETIC, IDEOGRAPHIC, Language, as_written, encoded

LONGEST = 30


def cldr_names(language: Language) -> Iterable[str]:
    locale = Locale.parse(language.tag)
    return [*locale.languages.values(), *locale.currencies.values()]


def django_messages(language: Language) -> Iterator[str]:
    root = Path(str(distribution("django").locate_file("django")))
    for path in root.glob(f"**/locale/{language.tag}/LC_MESSAGES/*.mo"):
        with path.open("rb") as file:
            # gettext has no public way to list a catalogue.
            messages = vars(gettext.GNUTranslations(file))["_catalog"].values()
        yield from (message for message in messages if not set(message) & set("%{<\n"))


SOURCES = {"CLDR language and currency names": cldr_names, "Django's messages": django_messages}


def cases(is_tuning: bool) -> Iterator[dict[str, str]]:
    for language in ALPHABETIC + IDEOGRAPHIC:
        for source, texts in SOURCES.items():
            for text in sorted({as_written(text.strip(), language) for text in texts(language)}):
                is_in_half = hashlib.sha256(text.encode()).digest()[0] % 2 == is_tuning
                if text.isascii() or len(text) > LONGEST or not is_in_half:
                    continue
                for charset in language.charsets:
                    if data := encoded(text, charset):
                        group = f"{language.name}, {charset}"
                        yield {"source": source, "group": group, "input": quote(data), "reading": text}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--tuning", action="store_true")
    arguments = parser.parse_args()
    arguments.file.write_text(json.dumps(list(cases(arguments.tuning))), encoding="ascii")
