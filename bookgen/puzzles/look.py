"""How one puzzle looks: all that is chosen for it without changing it."""

from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from bookgen.art.fonts import Typeface
from bookgen.art.palette import Palette
from bookgen.art.pictures import Picture
from bookgen.catalog.languages import labels
from bookgen.catalog.printers import Size
from bookgen.catalog.themes import theme

# Of a drawing's width, for each of two words at its sides; twice that above or below.
WORD_SHARE = 0.22


@dataclass(frozen=True)
class Look:
    start: Picture | str = labels("en")["start"]  # a picture, or a word
    finish: Picture | str = labels("en")["finish"]
    theme: str = "plain"
    face: Typeface = field(default_factory=Typeface.heading)
    palette: Palette = field(default_factory=Palette)
    thinnest_line: float = 0.75
    own: Any = None  # the spec's style

    def in_color(self) -> "Look":
        return replace(self, palette=Palette.of(theme(self.theme)))


class View(NamedTuple):
    """One drawing of a puzzle, which is made for the size at which it will be seen."""

    size: Size  # in points
    is_answer: bool = False
    teaser: float = 0  # the share of the answer that a cover gives away
    is_turned: bool = False
