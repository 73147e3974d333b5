"""Draws the forks of a maze with sums: a letter, and an arrow to the number on each way on."""

from collections.abc import Callable
from math import hypot

from bookgen.art.canvas import Canvas
from bookgen.art.palette import WHITE
from bookgen.core.curves import line_data, unit
from bookgen.core.geometry import UNIT
from bookgen.puzzles.look import Look
from bookgen.puzzles.maze.grids.grid import Cell
from bookgen.puzzles.maze.model import Maze
from bookgen.puzzles.maze.twists.sums import IF_WOVEN, TYPE_SIZES

LETTER_DISC, NUMBER_DISC = 0.32 * UNIT, 0.38 * UNIT
WALL, WOVEN_WALL = 0.06 * UNIT, 0.18 * UNIT  # how far each reaches into a cell, at most
LETTER_SIZE, CAP_HEIGHT = TYPE_SIZES[2] * UNIT, 0.7
POINTER_BASE, POINTER_LENGTH = 0.18 * UNIT, 0.62 * UNIT


def signs(
    canvas: Canvas, maze: Maze, look: Look, spot: Callable[[Cell], complex], is_ringed: bool
) -> None:
    """A ring parts a number from a road's colour; between walls it would look like one more."""
    ink, pen = look.palette.ink, 1.04 * look.thinnest_line * canvas.point

    wall, share = (WOVEN_WALL, IF_WOVEN) if maze.crossings else (WALL, 1)

    def disc(at: complex, radius: float, color: str) -> None:
        canvas.disc((round(at.real), round(at.imag)), radius, color)

    def clear(cell: Cell) -> float:
        return NUMBER_DISC if is_ringed else min(NUMBER_DISC, maze.grid.room(cell) - wall)

    def write(text: str, at: complex, size: float, radius: float, color: str) -> None:
        size = min(size, 2.1 * radius / hypot(look.face.width(text), CAP_HEIGHT))
        canvas.label(text, (at.real, at.imag + CAP_HEIGHT * size / 2), size, color, look.face)

    for fork in maze.forks:
        here = spot(fork.cell)
        with canvas.group(class_="fork", data_letter=fork.letter):
            disc(here, min(LETTER_DISC + 0.05 * UNIT, clear(fork.cell)), WHITE)
            for cell, _ in fork.ways:
                if is_ringed:
                    disc(spot(cell), NUMBER_DISC + pen, ink)
                disc(spot(cell), clear(cell), WHITE)
            for cell, number in fork.ways:
                size = TYPE_SIZES[len(text := str(number))] * UNIT
                write(text, spot(cell), share * size, share * NUMBER_DISC, ink)
                canvas.fill(_pointer(here, spot(cell)), ink)
            disc(here, LETTER_DISC, ink)
            write(fork.letter, here, LETTER_SIZE, LETTER_DISC, WHITE)


def _pointer(here: complex, number: complex) -> str:
    way = unit(number - here)
    length = min(POINTER_LENGTH, abs(number - here) - 0.85 * NUMBER_DISC)
    base, side = here + way * 0.6 * LETTER_DISC, 1j * way * POINTER_BASE
    return line_data([base - side, here + way * length, base + side]) + "Z"
