"""A puzzle of any kind as SVG, for paper and screen alike."""

from bookgen.puzzles import registry
from bookgen.puzzles.kind import Puzzle
from bookgen.puzzles.look import Look, View


def draw(puzzle: Puzzle, look: Look, view: View) -> str:
    return str(registry.kind_of(puzzle).draw(puzzle, look, view))
