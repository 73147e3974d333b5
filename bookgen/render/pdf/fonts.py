"""The fonts that one run of pages needs, as static files."""

from collections.abc import Iterator
from io import BytesIO
from string import ascii_uppercase
from typing import NamedTuple

from bookgen.art.fonts import Faces


class Face(NamedTuple):
    family: str
    data: bytes


def faces(text: str, both: Faces) -> Iterator[Face]:
    """Heading, HeadingA, HeadingB and so on, then the same for Text."""
    for family, typeface in (("Heading", both.heading), ("Text", both.text)):
        for suffix, font in zip(("", *ascii_uppercase), typeface.needed_for(text + " ")):
            yield Face(family + suffix, font.static(text))


def undated(data: bytes) -> bytes:
    """The same font at any time: where WeasyPrint uses fontTools, that stamps it with the date."""
    from fontTools.ttLib import TTFont

    font = TTFont(BytesIO(data), recalcBBoxes=False, recalcTimestamp=False)
    font["head"].modified = font["head"].created
    font.save(file := BytesIO(), reorderTables=None)
    return file.getvalue()
