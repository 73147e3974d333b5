"""The room that a maze needs in a classic book and in large print."""

from dataclasses import dataclass, replace

from bookgen.art.typeset import LARGE_PRINT, SMALLEST
from bookgen.catalog.printers import MM, Size
from bookgen.catalog.themes import theme
from bookgen.keys.section import Turn
from bookgen.puzzles.maze.keys import MazeSection
from bookgen.puzzles.maze.room import (
    LARGEST_PICTURE,
    LEGIBLE,
    PICTURE_SHARE,
    MazeRoom,
    picture_side,
)
from bookgen.puzzles.spec import Room

# Cells, in millimetres, whose narrowest opening leaves 5 mm clear between bold walls. That is the
# whole side of a square, but only 0.62 of a hexagon's width and 0.46 of an organic cell's.
LARGE_CELL = {"square": 6.7, "triangle": 9.5, "circle": 10.6, "hex": 12.5, "organic": 17.3}
LARGE_WOVEN, LARGE_ROAD = 13, 12  # the same between a bridge's rails, and a road's edges
LARGE_WITH_ITEMS = {"square": 11, "triangle": 13.5, "circle": 14}  # for letters of 20 pt
LEGIBLE_IF_STRAIGHT = 1.2 * MM  # on an answer; a line needs more room between zigzag walls
LONGEST_WORD = 3.6  # ems, of "Finish" in any built-in language


@dataclass(frozen=True)
class GrownUpRoom(MazeRoom):
    """Its answers have no pictures, and words at its ends take less room than pictures would."""

    has_pictures: bool = False
    is_classic: bool = False
    is_large: bool = False

    def cell_size(self, space: Size, is_turned: bool, is_answer: bool) -> float:
        width, height = space
        picture = min(LARGEST_PICTURE, PICTURE_SHARE * min(space))
        word = word_size(picture, self.is_classic, self.is_large)
        is_fine = is_answer and not self.is_large  # with a thin rim and short arrows
        rim, arrow = (0, 0.3 * picture) if is_fine else (6, 0.4 * picture + 3)

        def ends(word_length: float) -> float:
            marker = picture_side(min(space), False) if self.has_pictures else word_length
            return 2 * (arrow + (0 if is_answer else marker + 0.1 * picture))

        across, down = ends(LONGEST_WORD * word), ends(word)
        if self.recipe.shape:  # its gates may be anywhere
            rest = width - 0.6 * across, height - down
        elif is_turned != self.has_ends_at_sides:
            rest = width - across, height - rim
        else:
            rest = width - rim, height - down
        return Room.cell_size(self, rest, is_turned, is_answer)


def word_size(picture: float, is_classic: bool, is_large: bool) -> float:
    """Of "Start" and "Finish", in a drawing whose pictures would have that side."""
    least = 1.01 * LARGE_PRINT if is_large else 1.1 * SMALLEST
    return max(least, (0.2 if is_classic else 0.32) * picture)


def for_grown_ups(room: MazeRoom, section: MazeSection, turn: Turn) -> MazeRoom:
    has_scene = turn.take(section.scene, "false") != "false"
    has_roads = section.corridors == "roads"
    has_pictures = has_scene or bool(section.start or section.finish or theme(turn.theme).pairs)
    room = GrownUpRoom(
        **vars(room),
        has_pictures=has_pictures,
        is_classic=turn.is_classic,
        is_large=turn.large_print,
    )
    recipe = room.recipe
    if not turn.large_print:
        is_plain = recipe.grid == "square" and room.legible == LEGIBLE and not has_roads
        return replace(room, legible=LEGIBLE_IF_STRAIGHT) if is_plain else room
    cell = MM * max(
        LARGE_WOVEN * recipe.weave,
        LARGE_ROAD * has_roads,
        LARGE_CELL[recipe.grid],
        LARGE_WITH_ITEMS.get(recipe.grid, 0)
        * bool(recipe.word or recipe.collect or recipe.monsters),
    )
    narrowest, legible = max(cell, room.narrowest), max(cell, room.legible)
    return replace(room, narrowest=narrowest, legible=legible, parts="cells")
