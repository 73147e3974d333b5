"""One maze on its own, outside any book."""

from collections.abc import Mapping
from pathlib import Path

from bookgen.book.looks import Look
from bookgen.book.making import band_warning
from bookgen.config.order import read_one
from bookgen.core.errors import BookgenError, InputError, Place, Problem, Refusal
from bookgen.core.rect import Rect
from bookgen.keys.values import PAGES
from bookgen.puzzles.maze.drawing.walled import draw, natural_size
from bookgen.puzzles.maze.generate import Ticket, make
from bookgen.puzzles.maze.model import Maze

MARGIN = 40.0


def generate(keys: Mapping[str, object]) -> tuple[Maze, list[Problem]]:
    """The maze that a book would open with if these were its first section's keys."""
    slot = read_one(keys)
    try:
        maze, missed_band = make(Ticket(slot.recipe, slot.seed))
    except Refusal as refusal:
        raise InputError(refusal.at(None)) from None
    return maze, [band_warning(slot, "the maze").at(None)] * missed_band


def as_svg(maze: Maze, solution: bool) -> str:
    return draw(maze, Look(), natural_size(maze), answer=solution)


def as_pdf(maze: Maze, solution: bool) -> bytes:
    """A Letter page, or a larger one if the maze needs it."""
    from bookgen.render.pdf.compose import compose_single
    from bookgen.render.pdf.press import print_pdf

    needed = (side + 2 * MARGIN for side in natural_size(maze))
    page = Rect(0, 0, *map(max, needed, PAGES["letter"]))
    return print_pdf(compose_single(maze, solution, page[2:], page.inset(MARGIN))).pdf


def save(maze: Maze, solution: bool, path: Path) -> None:
    is_pdf = path.suffix.lower() == ".pdf"
    content = as_pdf(maze, solution) if is_pdf else as_svg(maze, solution).encode()
    draft = path.with_name(f".{path.name}.bookgen")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(content)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        problem = Problem(
            f"cannot write: {error.strerror}", "choose another file", Place(str(path))
        )
        raise BookgenError(problem) from error
