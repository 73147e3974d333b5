"""Letters spell a word along the right path, with decoys on wrong turns."""

from collections.abc import Sequence
from dataclasses import replace
from math import isqrt
from string import ascii_lowercase, ascii_uppercase

from bookgen.core.errors import Refusal
from bookgen.core.rng import Rng
from bookgen.puzzles.maze.model import Maze
from bookgen.puzzles.maze.twists import spots

MOST_DECOYS = 60


def spell(maze: Maze, letters: Sequence[str], rng: Rng) -> Maze:
    path = spots.free(maze, maze.solution)
    message = f"a word of {len(letters)} letters, and its decoys, do not fit in a maze this small"
    size = max(isqrt(len(maze.grid)) + 2, isqrt(5 * len(letters)) + 1)
    too_long = Refusal(message, f"use a shorter word, or size: {size} or more", "word")
    if len(path) < len(letters):
        raise too_long
    cells = spots.along(path, len(letters), rng)
    count = min(MOST_DECOYS, max(len(letters), len(maze.grid) // 16))
    decoys = spots.astray(maze, count, [*cells, *maze.items], rng)
    if not decoys:
        raise too_long
    # Decoys come from the word's own alphabet and case, or they would be easy to spot.
    alphabet = list(letters) * 3
    for latin in (ascii_uppercase, ascii_lowercase):
        if any(letter in latin for letter in letters):
            alphabet += latin
    placed = dict(zip(cells, letters)) | {cell: rng.choice(alphabet) for cell in decoys}
    return replace(maze, items={**maze.items, **placed})
