"""Which pages a book has, in their order."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from bookgen.book.arranging import answers_per_page, best_way_up
from bookgen.book.plots import Placed
from bookgen.book.sheet import Sheet
from bookgen.book.slots import Slot
from bookgen.book.tales import Tale, faces_puzzles, own_pages
from bookgen.catalog.printers import printer
from bookgen.config.schema import ANSWERS_PER_PAGE, BookConfig

CONTENTS_ROW = 26.0


class Leaf(NamedTuple):
    """A page before it has a number. It `holds` puzzles by number, or titled sections from 0."""

    kind: str
    holds: Sequence[int] = ()
    capacity: int = 1
    tale: Tale | None = None


class Pagination(NamedTuple):
    puzzles: Sequence[Placed]
    leaves: Sequence[Leaf]
    key: Sequence[Leaf]  # the answers to worksheets, which are a file of their own
    unanswered: Sequence[Leaf]  # the leaves of the same book without its answers
    roomier_answers: Sequence[int]  # puzzles whose answers got more room than was asked for


def paginate(config: BookConfig, slots: Sequence[Slot]) -> Pagination:
    # The gutter depends on the page count; a guess at it is enough to judge legibility.
    guess = Sheet.of(config, len(slots) * 5 // 4)
    specs = [slot.spec for slot in slots]
    ways = {spec: best_way_up(Placed(1, spec), config, guess) for spec in dict.fromkeys(specs)}
    fits = {spec: answers_per_page(config, guess, way) for spec, way in ways.items()}
    capacities = [fits[spec] for spec in specs]
    answers = list(_answer_leaves(capacities)) if config.answers_per_page else []
    return Pagination(
        [
            Placed(
                number, slot.spec, ways[slot.spec].is_turned, bool(slot.scene), slot.kind.is_scenic
            )._replace(story="" if faces_puzzles(config) else slot.story)
            for number, slot in enumerate(slots, 1)
        ],
        *_in_order(config, slots, guess, answers),
        unanswered=_in_order(config, slots, guess, [])[0],
        roomier_answers=[n for n, fit in enumerate(capacities, 1) if fit < config.answers_per_page],
    )


def _in_order(
    config: BookConfig, slots: Sequence[Slot], sheet: Sheet, answers: list[Leaf]
) -> tuple[list[Leaf], list[Leaf]]:
    leaves = [] if config.layout == "worksheets" else list(_front_matter(config, sheet))
    drawn_on = list(_main_matter(config, slots))
    if config.layout != "worksheets" and "certificate" not in config.omit:
        drawn_on.append(Leaf("certificate"))
    if config.blank_backs and len(leaves) % 2:
        leaves.append(Leaf("blank"))
    for leaf in drawn_on:
        if leaf.kind == "story" and len(leaves) % 2 == 0:
            _shift(leaves)
        leaves += [leaf, Leaf("blank")] if config.blank_backs else [leaf]
    if config.layout == "worksheets":
        return leaves, answers
    leaves += [Leaf("afterword")] * bool(config.afterword) + answers
    back = [Leaf("back-cover")] if config.layout == "booklet" else []
    multiple = 4 if back else 2 if printer(config.printer).is_shop else 1
    return leaves + [Leaf("draw-your-own")] * (-len(leaves + back) % multiple) + back, []


def _front_matter(config: BookConfig, sheet: Sheet) -> Iterator[Leaf]:
    yield Leaf("front-cover" if config.layout == "booklet" else "title")
    if config.copyright or config.isbn:
        yield Leaf("copyright")
    if config.dedication:
        yield Leaf("dedication")
    if "belongs-to" not in config.omit:
        yield Leaf("belongs-to")
    if "contents" not in config.omit:
        titled = range(sum(bool(section.title and section.total) for section in config.sections))
        rows = max(1, int(0.75 * sheet.frame(1).height / CONTENTS_ROW) - 1)
        for first in range(0, len(titled), rows):
            yield Leaf("contents", titled[first : first + rows])
    if config.introduction:
        yield Leaf("introduction")


def _shift(leaves: list[Leaf]) -> None:
    """Makes the next page a left-hand one: by a blank behind the title, if nothing minds that."""
    if any(leaf.kind in ("copyright", "story") for leaf in leaves):
        leaves.append(Leaf("draw-your-own"))
    else:
        leaves.insert(1, Leaf("blank"))


def _main_matter(config: BookConfig, slots: Sequence[Slot]) -> Iterator[Leaf]:
    """The puzzles, and the author's own pages among them."""
    first = 1
    for tale in own_pages(config):
        yield from _puzzle_leaves(config, slots, range(first, min(tale.puzzle, len(slots) + 1)))
        yield Leaf("page", tale=tale)
        first = tale.puzzle
    yield from _puzzle_leaves(config, slots, range(first, len(slots) + 1))


def _puzzle_leaves(config: BookConfig, slots: Sequence[Slot], run: range) -> Iterator[Leaf]:
    def chapter(number: int) -> int | None:
        """A titled section of a book has its pages to itself."""
        section = slots[number - 1].section
        return section if config.sections[section].title and config.layout != "worksheets" else None

    for _, group in groupby(run, chapter):
        numbers, step = list(group), config.per_page
        for first in range(0, len(numbers), step):
            slot = slots[numbers[first] - 1]
            if slot.story and faces_puzzles(config):
                title = "" if first else config.sections[slot.section].title
                yield Leaf("story", tale=Tale(slot.section, title, slot.story, numbers[first]))
            yield Leaf("puzzles", numbers[first : first + step], step)


def _answer_leaves(capacities: Sequence[int]) -> Iterator[Leaf]:
    """Fill each page with as many of the next answers as can all share one. A few get all of it."""
    first = 0
    while first < len(capacities):
        last, capacity = first + 1, capacities[first]
        while last < len(capacities) and last - first < min(capacity, capacities[last]):
            capacity = min(capacity, capacities[last])
            last += 1
        snug = min(count for count in ANSWERS_PER_PAGE if count >= last - first)
        yield Leaf("answers", range(first + 1, last + 1), snug)
        first = last
