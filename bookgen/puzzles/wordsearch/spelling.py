"""A word as the list shows it and as it stands in the grid."""

import unicodedata
from typing import NamedTuple

from bookgen.art.fonts import letters

Letters = tuple[str, ...]  # one for each cell, with its accents

_LIGATURES = str.maketrans({"œ": "oe", "Œ": "OE"})


class Word(NamedTuple):
    text: str
    letters: Letters
    picture: str = ""  # an emoji


def spelled(text: str, case: str, picture: str = "") -> Word:
    """With `lower`, the list keeps the capitals of names and of German nouns."""
    if case == "upper":
        text = "".join(map(_capital, text))
    plain = unicodedata.normalize("NFKC", text).translate(_LIGATURES)
    in_grid = plain if case == "upper" else plain.replace("İ", "i").lower()
    return Word(text, tuple(letters(in_grid)), picture)


def script(letter: str) -> str:
    """LATIN, GREEK, DIGIT and so on."""
    return unicodedata.name(letter[0], "?").split()[0]


def lies_in(short: Letters, long: Letters) -> bool:
    """Forwards or backwards."""
    runs = (long[at : at + len(short)] for at in range(len(long) - len(short) + 1))
    return any(run in (short, short[::-1]) for run in runs)


def _capital(character: str) -> str:
    capital = character.upper()
    if script(character) == "GREEK":  # whose capitals bear no stress marks
        capital = unicodedata.normalize("NFD", capital).replace("\u0301", "")
    return unicodedata.normalize("NFC", capital)
