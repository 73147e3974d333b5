"""How the pictures that mazes are shaped like are coloured, and where they have their eyes."""

from collections.abc import Sequence
from typing import NamedTuple

from bookgen.catalog.tables import table
from bookgen.core.geometry import Vector


class Scheme(NamedTuple):
    """Spots are shares of the drawing's longer side, from its top left corner."""

    color: str
    eyes: Sequence[Vector]
    dabs: Sequence[tuple[Vector, str]]  # a spot in a part, and that part's colour


def scheme(emoji: str) -> Scheme | None:
    if not (entry := table("portraits")["emoji"].get(emoji)):
        return None
    paints = table("portraits")["paints"]
    dabs = [(spot, paints[key]) for key in entry if key in paints for spot in _spots(entry[key])]
    return Scheme(paints[entry["color"]], _spots(entry.get("eyes", "")), dabs)


def built_in_color(name: str) -> str:
    return str(table("portraits")["paints"][table("portraits")["built-in"][name]])


def _spots(text: str) -> list[Vector]:
    pairs = (spot.split(",") for spot in text.split())
    return [(int(x) / 100, int(y) / 100) for x, y in pairs]
