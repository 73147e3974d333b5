"""The looks that only a maze has."""

from typing import NamedTuple

from bookgen.art.pictures import Picture
from bookgen.catalog.printers import MM
from bookgen.puzzles.look import Look
from bookgen.puzzles.maze.model import Maze

WALL_WEIGHTS = {"thin": 0.6, "normal": 1.0, "bold": 1.6}
ROAD_CELL = 5.6 * MM  # in a smaller one, a road would be too narrow for a pencil


class Style(NamedTuple):
    walls: str = "normal"
    collect: Picture | None = None
    corridors: str = "auto"


def style_of(look: Look) -> Style:
    return look.own or Style()


def weight_of(look: Look) -> float:
    return WALL_WEIGHTS[style_of(look).walls]


def has_roads(maze: Maze, look: Look) -> bool:
    """A hidden picture is shaded cell by cell, so it keeps its walls."""
    corridors = style_of(look).corridors
    fits = bool(look.setting) and look.cell_size >= ROAD_CELL
    return not maze.hides_picture and (corridors == "roads" or (corridors == "auto" and fits))
