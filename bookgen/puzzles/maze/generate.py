"""From a recipe and a seed to a maze."""

from collections.abc import Sequence
from itertools import starmap

from bookgen.core.errors import Refusal
from bookgen.core.rng import Rng
from bookgen.puzzles.kind import Made
from bookgen.puzzles.maze import bands
from bookgen.puzzles.maze.algorithms import ALGORITHMS, Algorithm, backtracker, wilson
from bookgen.puzzles.maze.bands import LEVELS, Band
from bookgen.puzzles.maze.ends import ENDS
from bookgen.puzzles.maze.grids.building import grid_for
from bookgen.puzzles.maze.grids.grid import Grid, passage
from bookgen.puzzles.maze.model import Maze
from bookgen.puzzles.maze.recipe import Recipe
from bookgen.puzzles.maze.twists.collect import scatter
from bookgen.puzzles.maze.twists.monsters import add_monsters
from bookgen.puzzles.maze.twists.reveal import hide_picture
from bookgen.puzzles.maze.twists.weave import weave
from bookgen.puzzles.maze.twists.word import spell
from bookgen.puzzles.spec import Ticket

TWIST_ATTEMPTS = 40
GRADED_REDRAWS = 6
SMALLEST_GRADED = 64  # cells; a smaller maze that misses its band has done its best


def make(ticket: Ticket[Recipe]) -> Made[Maze]:
    recipe = ticket.recipe
    grid = grid_for(recipe)
    rng = ticket.rng()
    # A tiny grid soon runs out of mazes in a band, and then any new one will do.
    difficulty = recipe.difficulty if ticket.redraw < GRADED_REDRAWS else "any"
    outcome: Made[Maze] | Refusal | None = None
    for _ in bands.tries(TWIST_ATTEMPTS, grid):
        try:
            bare, band = _carve(recipe, difficulty, grid, rng)
            maze = _furnish(bare, recipe, rng)
        except Refusal as refusal:
            outcome = outcome or refusal
            continue
        missed = band.effort and band.miss(maze) and len(grid) >= SMALLEST_GRADED
        outcome = Made(maze, _shortfall(recipe) if missed else None)
        if band.miss(maze) <= band.miss(bare):
            break
    if isinstance(outcome, Refusal):
        raise outcome
    assert outcome is not None
    return outcome


def _carve(recipe: Recipe, difficulty: str, grid: Grid, rng: Rng) -> tuple[Maze, Band]:
    way_in, way_out = ENDS[recipe.ends](grid, rng)
    level = LEVELS.get(difficulty)
    band = bands.band_for(level, grid) if level else Band(0, 0, 0)
    if recipe.word:
        band = band._replace(path_cells=len(recipe.word) + 2)
    band = band._replace(is_woven=recipe.weave)
    algorithms: Sequence[Algorithm]
    if recipe.algorithm != "auto":
        algorithms = [ALGORITHMS[recipe.algorithm]]
    elif recipe.reveal:
        algorithms = [backtracker]  # its corridors wind like those that fill the picture
    else:
        algorithms = level.algorithms if level else [wilson]

    def candidate(turn: int) -> Maze:
        carved = algorithms[turn % len(algorithms)](grid, way_in.cell, rng)
        maze = Maze(grid, tuple(starmap(passage, carved)), way_in, way_out)
        if recipe.reveal:
            return hide_picture(maze, recipe.reveal, rng)
        return weave(maze, rng) if recipe.weave else maze

    # A named algorithm's mazes are selected, never edited, so it gets more candidates instead.
    may_edit = recipe.algorithm == "auto" and not recipe.reveal
    turns = bands.tries(bands.CANDIDATES * (1 if may_edit or recipe.reveal else 8), grid)
    maze = bands.select(candidate, band, turns)
    if recipe.weave and not maze.crossings:
        raise Refusal(
            "this maze has no room for a bridge", "use a size of 3 or more each way", "weave"
        )
    return bands.tune(maze, band, rng) if may_edit else maze, band


def _furnish(maze: Maze, recipe: Recipe, rng: Rng) -> Maze:
    if recipe.monsters:
        maze = add_monsters(maze, recipe.monsters, rng)
    if recipe.word:
        maze = spell(maze, recipe.word, rng)
    if recipe.collect:
        maze = scatter(maze, recipe.collect, rng)
    return maze


def _shortfall(recipe: Recipe) -> Refusal:
    remedy = "try another size or difficulty"
    if recipe.algorithm != "auto":
        remedy = f"{recipe.algorithm} seldom makes such mazes; algorithm: auto does"
    message = f"could not be made {recipe.difficulty}; the nearest found is used"
    return Refusal(message, remedy, "difficulty")
