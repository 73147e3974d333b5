"""Makes a book's mazes, no two alike."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from bookgen.config.order import Order
from bookgen.config.slots import Slot
from bookgen.core.errors import InputError, Problem, Refusal
from bookgen.core.workers import Workers, batches
from bookgen.puzzles.maze.generate import Made, Ticket, make
from bookgen.puzzles.maze.model import Maze
from bookgen.puzzles.maze.recipe import Recipe

WORK_PER_TASK = 40_000  # less is done sooner here than in another process
REDRAWN_CELLS = 30_000  # the smaller the maze, the cheaper it is to look for one more
FEWEST_REDRAWS = 20

Memory = dict[Ticket, Made | Refusal]


def make_mazes(order: Order, workers: Workers, memory: Memory) -> tuple[list[Maze], list[Problem]]:
    """The mazes and any warnings. `memory` spares a preview from making them again."""
    earlier: Counter[Recipe] = Counter()
    draws = []
    for slot in order.slots:
        draws.append(Ticket(slot.recipe, slot.seed, earlier[slot.recipe]))
        earlier[slot.recipe] += 1
    for forgotten in memory.keys() - set(draws):
        del memory[forgotten]
    new = [draw for draw in draws if draw not in memory]
    tasks = [partial(_make_each, batch) for batch in batches(new, _work, WORK_PER_TASK)]
    memory.update(zip(new, (made for batch in workers.run("Mazes", tasks) for made in batch)))

    mazes: dict[Maze, None] = {}
    problems: dict[tuple[int, Recipe], Problem] = {}
    missed: dict[int, list[int]] = {}
    for number, (slot, draw) in enumerate(zip(order.slots, draws), 1):
        if (slot.section, slot.recipe) in problems:
            continue
        made = _unlike(mazes, draw, memory[draw])
        if isinstance(made, Refusal):
            problems[slot.section, slot.recipe] = made.at(order.place(slot, made.key))
            continue
        mazes[made.maze] = None
        if made.missed_band:
            missed.setdefault(slot.section, []).append(number)
    if problems:
        raise InputError(*problems.values())
    return list(mazes), [_missed(order, numbers) for numbers in missed.values()]


def band_warning(slot: Slot, which: str) -> Refusal:
    recipe = slot.recipe
    remedy = "try another size or difficulty"
    if recipe.algorithm != "auto":
        remedy = f"{recipe.algorithm} seldom makes such mazes; algorithm: auto does"
    message = f"{which} could not be made {recipe.difficulty}; the nearest found is used"
    return Refusal(message, remedy, "difficulty")


def _work(draw: Ticket) -> int:
    """In cells of an ungraded maze."""
    recipe = draw.recipe
    candidates = 1 if recipe.difficulty == "any" else 8
    return max(100, recipe.cell_estimate) * (40 if recipe.shape else candidates)


def _make_each(draws: Sequence[Ticket]) -> list[Made | Refusal]:
    return list(map(_attempt, draws))


def _attempt(draw: Ticket) -> Made | Refusal:
    try:
        made = make(draw)
    except Refusal as refusal:
        return refusal
    hash(made.maze)  # the fingerprint is cached, and here there are cores to share the work
    return made


def _unlike(taken: dict[Maze, None], draw: Ticket, made: Made | Refusal) -> Made | Refusal:
    for redraw in range(1, max(FEWEST_REDRAWS, REDRAWN_CELLS // max(8, draw.recipe.cell_estimate))):
        if isinstance(made, Refusal) or made.maze not in taken:
            return made
        made = _attempt(draw._replace(redraw=redraw))
    message = f"size {draw.recipe.size} has too few different mazes: only {draw.nth} were found"
    return Refusal(message, "use a larger size or a smaller count", "size")


def _missed(order: Order, numbers: Sequence[int]) -> Problem:
    slot = order.slots[numbers[0] - 1]
    others = f" and {len(numbers) - 1} more" if numbers[1:] else ""
    return band_warning(slot, f"maze {numbers[0]}{others}").at(order.place(slot, "difficulty"))
