"""Makes a book's puzzles, no two alike."""

from collections import Counter
from collections.abc import Container, Sequence, Set
from functools import partial
from typing import Any, NamedTuple

from bookgen.book.slots import Slot
from bookgen.config.order import Order
from bookgen.core.errors import InputError, Problem, Refusal
from bookgen.core.workers import Chore, Workers, batches
from bookgen.puzzles.kind import Made, Puzzle
from bookgen.puzzles.registry import plural, singular
from bookgen.puzzles.spec import Ticket

COST_PER_TASK = 20_000  # less is done sooner here than in another process
REDRAWN_CELLS = 30_000  # the smaller the puzzle, the cheaper it is to look for one more
FEWEST_REDRAWS = 20

Outcome = Made[Any] | Refusal
Memory = dict[tuple[int, Ticket[Any]], Outcome]  # by volume and ticket


class Job(NamedTuple):
    slot: Slot
    ticket: Ticket[Any]


def make_puzzles(
    order: Order,
    slots: Sequence[Slot],
    workers: Workers,
    memory: Memory,
    taken: Set[str] = frozenset(),
    meanwhile: Chore = lambda: None,
) -> tuple[list[Puzzle], list[Problem]]:
    """The puzzles, none of them `taken`, and any warnings.

    `memory` spares a preview from making them again.
    """
    jobs, volume = _jobs(slots), order.volume
    wanted = {job.ticket for job in jobs}
    for forgotten in [key for key in memory if key[0] == volume and key[1] not in wanted]:
        del memory[forgotten]
    new = [job for job in jobs if (volume, job.ticket) not in memory]
    shares = batches(new, lambda job: job.slot.spec.cost, COST_PER_TASK)
    results = workers.run("Puzzles", [partial(_make_each, share) for share in shares], meanwhile)
    outcomes = (made for share in results for made in share)
    memory.update(zip(((volume, job.ticket) for job in new), outcomes))

    puzzles: list[Puzzle] = []
    seen = set(taken)
    problems: dict[object, Problem] = {}
    short: dict[int, list[tuple[str, Refusal]]] = {}
    for number, (slot, ticket) in enumerate(jobs, 1):
        if (slot.section, ticket.recipe) in problems:
            continue
        made = _unlike(seen, slot, ticket, memory[volume, ticket])
        if isinstance(made, Refusal):
            problems[slot.section, ticket.recipe] = made.at(order.place(slot.section, made.key))
            continue
        puzzles.append(made.puzzle)
        seen.add(made.puzzle.fingerprint)
        if made.shortfall:
            short.setdefault(slot.section, []).append(
                (f"{singular(slot.kind)} {number}", made.shortfall)
            )
    if problems:
        raise InputError(*problems.values())
    return puzzles, [_warning(order, *found) for found in short.items()]


def _jobs(slots: Sequence[Slot]) -> list[Job]:
    earlier: Counter[object] = Counter()
    jobs = []
    for slot in slots:
        recipe = slot.spec.recipe
        jobs.append(Job(slot, Ticket(recipe, slot.seed, earlier[recipe])))
        earlier[recipe] += 1
    return jobs


def _make_each(jobs: Sequence[Job]) -> list[Outcome]:
    return [_attempt(*job) for job in jobs]


def _attempt(slot: Slot, ticket: Ticket[Any]) -> Outcome:
    try:
        made = slot.kind.make(ticket)
    except Refusal as refusal:
        return refusal
    hash(made.puzzle.fingerprint)  # it is cached, and here there are cores to share the work
    return made


def _unlike(taken: Container[str], slot: Slot, ticket: Ticket[Any], made: Outcome) -> Outcome:
    for redraw in range(1, max(FEWEST_REDRAWS, REDRAWN_CELLS // max(8, slot.spec.cells))):
        if isinstance(made, Refusal) or made.puzzle.fingerprint not in taken:
            return made
        made = _attempt(slot, ticket._replace(redraw=redraw))
    message = (
        f"size {ticket.recipe.size} has too few different {plural(slot.kind)}: "
        f"only {ticket.nth} were found"
    )
    return Refusal(message, "use a larger size or a smaller count", "size")


def _warning(order: Order, section: int, short: Sequence[tuple[str, Refusal]]) -> Problem:
    name, shortfall = short[0]
    others = f" and {len(short) - 1} more" if short[1:] else ""
    place = order.place(section, shortfall.key)
    return Problem(f"{name}{others} {shortfall.message}", shortfall.remedy, place)
