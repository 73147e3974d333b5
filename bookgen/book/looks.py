"""How one maze looks: all that is chosen for it without changing it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from bookgen.art import pictures
from bookgen.art.fonts import Typeface
from bookgen.art.palette import Palette
from bookgen.art.pictures import Picture
from bookgen.catalog.languages import labels
from bookgen.catalog.themes import theme
from bookgen.puzzles.maze.grids.grid import Cell
from bookgen.puzzles.maze.model import Maze

SPARE = "🦂"  # a monster of no theme, for when the ends and treats have taken all of its own
ITEM_WEIGHT = 500  # small pictures need bolder lines


@dataclass(frozen=True)
class Look:
    start: Picture | str = labels("en")["start"]  # a picture, or a word
    finish: Picture | str = labels("en")["finish"]
    theme: str = "plain"
    walls: str = "normal"
    collect: Picture | None = None
    face: Typeface = field(default_factory=Typeface.heading)
    palette: Palette = field(default_factory=Palette)
    thinnest_line: float = 0.75

    def in_color(self) -> "Look":
        return replace(self, palette=Palette.of(theme(self.theme)))

    def items(self, maze: Maze) -> Mapping[Cell, Picture]:
        friends = [p.key for p in (self.start, self.finish, self.collect) if isinstance(p, Picture)]
        monsters = [one for one in theme(self.theme).monsters if one not in friends] or [SPARE]

        def picture(nth: int, cell: Cell, item: str) -> Picture:
            if cell in maze.monsters:
                return pictures.of_emoji(monsters[nth % len(monsters)], ITEM_WEIGHT)
            if self.collect and not self.collect.lines:
                return self.collect
            if self.collect or not item[0].isalnum():
                return pictures.of_emoji(item, ITEM_WEIGHT)
            # A maze made from Python knows an image only by its digest, and gets a star.
            if item.startswith("file:"):
                return pictures.of_emoji(theme("plain").emblem, ITEM_WEIGHT)
            return pictures.of_letter(item, self.face)

        return {cell: picture(n, cell, item) for n, (cell, item) in enumerate(maze.items.items())}
