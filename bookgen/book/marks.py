"""The stars that are printed: a puzzle's own, unless those would hide the book's progress."""

from collections import Counter
from collections.abc import Iterable, Sequence

from bookgen.book.slots import Slot

MOST = 5
NEARLY_ALL = 0.75
NOTICEABLE = 1.12  # times the effort


def marks(slots: Sequence[Slot], stars: Sequence[int]) -> list[int]:
    """Each kind has its own scale, as no one can say how many sudokus a maze is worth."""
    shown = list(stars)
    for kind in {slot.kind for slot in slots}:
        efforts = {n: slot.spec.effort for n, slot in enumerate(slots) if slot.kind is kind}
        commonest = max(Counter(stars[n] for n in efforts).values())
        levels = _levels(efforts.values())
        if (top := max(levels.values())) and commonest >= NEARLY_ALL * len(efforts):
            for n, effort in efforts.items():
                shown[n] = _mark(levels[effort], top)
    return shown


def _levels(efforts: Iterable[float]) -> dict[float, int]:
    """From 0. A level holds the efforts that are not noticeably more than its least."""
    levels, level, least = {}, -1, -1.0
    for effort in sorted(set(efforts)):
        if effort > NOTICEABLE * least:
            level, least = level + 1, effort
        levels[effort] = level
    return levels


def _mark(level: int, top: int) -> int:
    if top < MOST:
        return 1 + round(level * (MOST - 1) / top)
    return 1 + level * MOST // (top + 1)
