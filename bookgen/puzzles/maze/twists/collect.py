"""Pictures to count along the right path, with decoys off it."""

from dataclasses import replace

from bookgen.core.errors import Refusal
from bookgen.core.rng import Rng
from bookgen.puzzles.maze.model import Maze
from bookgen.puzzles.maze.twists import spots

MOST_ON_PATH = 15


def scatter(maze: Maze, picture: str, rng: Rng) -> Maze:
    path = spots.free(maze, maze.solution)
    most = max(2, min(MOST_ON_PATH, len(path) // 3))
    count = most - rng.below(most // 2 + 1)  # varied, so that the answer cannot be guessed
    cells = spots.along(path, count, rng) if len(path) >= count else []
    decoys = cells and spots.astray(maze, count + rng.below(most), [*cells, *maze.items], rng)
    if not decoys:
        message = "this maze is too small for things to collect both on and off the path"
        raise Refusal(message, "use a larger size", "collect")
    return replace(maze, items={**maze.items, **dict.fromkeys([*cells, *decoys], picture)})
