"""Draws the parts of a shape that hold no corridors, for a maze with walls."""

from collections.abc import Iterator
from typing import NamedTuple

from bookgen.art.palette import WHITE
from bookgen.puzzles.maze.drawing import strokes
from bookgen.puzzles.maze.grids.grid import Fit
from bookgen.puzzles.maze.model import Maze


class Mark(NamedTuple):
    data: str  # path data, to fill by the even-odd rule
    fill: str
    is_outlined: bool = False  # like a wall


def under_walls(maze: Maze, ink: str, shade: str) -> list[Mark]:
    """What is closed is shaded, so that nothing looks like a sealed corridor."""
    grid = maze.grid
    if not grid.fit or not grid.decoration:
        return []
    shaded, inked = map(strokes.path_data, grid.decoration)
    marks = [Mark(shaded, shade, is_outlined=True)]
    marks += _drawing(grid.fit, ink, shade) if grid.fit.stencil.ink else [Mark(inked, ink)]
    return [mark for mark in marks if mark.data]


def over_walls(maze: Maze, ink: str) -> list[Mark]:
    if not (fit := maze.grid.fit) or not fit.stencil.ink:
        return []
    from bookgen.art.paths import Path  # loads shapely, which plain grids do without
    from bookgen.puzzles.maze.drawing.eyes import eyes

    rings = eyes(maze.grid, fit, maze)
    return [Mark(Path.around(area).data, WHITE if is_light else ink) for area, is_light in rings]


def _drawing(fit: Fit, ink: str, shade: str) -> Iterator[Mark]:
    from bookgen.art.paths import Path
    from bookgen.puzzles.maze.drawing.trimmings import trimmings

    outside = trimmings(fit)
    yield Mark(strokes.path_data(fit.nooks), shade)
    yield Mark(outside.seams, "none", is_outlined=True)
    for feature in outside.features[len(fit.holes) :]:
        yield Mark(Path.around(feature).data, shade, is_outlined=True)
    yield Mark(Path.around(outside.lines - fit.floor).data + Path.around(outside.dots).data, ink)
