"""The looks that only a maze has."""

from typing import NamedTuple

from bookgen.art.pictures import Picture
from bookgen.puzzles.look import Look


class Style(NamedTuple):
    walls: str = "normal"
    collect: Picture | None = None


def style_of(look: Look) -> Style:
    return look.own or Style()
