"""Numbers the pages. Needs no maze yet, so what cannot be printed is refused at once."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from bookgen.book.rect import Rect
from bookgen.book.sheet import Sheet, type_scale
from bookgen.book.tiles import Tile, answer_tile, corridor, puzzle_tile
from bookgen.catalog.printers import MM, printer
from bookgen.config.schema import ANSWERS_PER_PAGE, BookConfig
from bookgen.config.slots import Slot

FOOTER = 20.0
TILE_GAP = 16.0
CONTENTS_ROW = 26.0
LEGIBLE_ANSWER = 1.4 * MM  # the narrowest corridor in which a line and grey walls stay apart
LEGIBLE_WITH_BRIDGES = 2.6 * MM
LEGIBLE_WITH_ITEMS = 3.2 * MM


class Leaf(NamedTuple):
    """A page before it has a number. It `holds` puzzles by number, or titled sections from 0."""

    kind: str
    holds: Sequence[int] = ()
    capacity: int = 1


@dataclass(frozen=True)
class Page:
    kind: str
    number: int
    frame: Rect
    scale: float
    header: Rect
    footer: Rect
    tiles: Sequence[Tile] = ()
    sections: Sequence[int] = ()


@dataclass(frozen=True)
class Plan:
    sheet: Sheet
    pages: Sequence[Page]
    key: Sequence[Page]  # the answers to worksheets, which are a file of their own
    roomier_answers: Sequence[int]  # puzzles whose answers got more room than was asked for


def plan_pages(config: BookConfig, slots: Sequence[Slot]) -> Plan:
    # The gutter depends on the page count; a guess at it is enough to judge legibility.
    guess = Sheet.of(config, len(slots) * 5 // 4)
    capacities = [_answers_per_page(config, guess, slot) for slot in slots]
    answers = list(_answer_leaves(capacities)) if config.answers_per_page else []
    leaves, key = _in_order(config, slots, guess, answers)
    sheet = Sheet.of(config, len(leaves))
    pages, key_pages = (
        [_page(leaf, number, config, slots, sheet) for number, leaf in enumerate(part, 1)]
        for part in (leaves, key)
    )
    roomier = [n for n, fit in enumerate(capacities, 1) if fit < config.answers_per_page]
    return Plan(sheet, pages, key_pages, roomier)


def _in_order(
    config: BookConfig, slots: Sequence[Slot], sheet: Sheet, answers: list[Leaf]
) -> tuple[list[Leaf], list[Leaf]]:
    leaves = [] if config.layout == "worksheets" else list(_front_matter(config, sheet))
    drawn_on = list(_puzzle_leaves(config, slots))
    if config.layout != "worksheets" and "certificate" not in config.omit:
        drawn_on.append(Leaf("certificate"))
    if config.blank_backs and len(leaves) % 2:
        leaves.append(Leaf("blank"))
    for leaf in drawn_on:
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
        titled = range(sum(bool(section.title) for section in config.sections))
        rows = max(1, int(0.75 * sheet.frame(1).height / CONTENTS_ROW) - 1)
        for first in range(0, len(titled), rows):
            yield Leaf("contents", titled[first : first + rows])
    if config.introduction:
        yield Leaf("introduction")


def _puzzle_leaves(config: BookConfig, slots: Sequence[Slot]) -> Iterator[Leaf]:
    def chapter(number: int) -> int | None:
        """A titled section of a book has its pages to itself."""
        section = slots[number - 1].section
        return section if config.sections[section].title and config.layout != "worksheets" else None

    for _, group in groupby(range(1, len(slots) + 1), chapter):
        numbers, step = list(group), config.mazes_per_page
        for first in range(0, len(numbers), step):
            yield Leaf("puzzles", numbers[first : first + step], step)


def _answer_leaves(capacities: Sequence[int]) -> Iterator[Leaf]:
    """Fill each page with as many of the next answers as can all share one."""
    first = 0
    while first < len(capacities):
        last, capacity = first + 1, capacities[first]
        while last < len(capacities) and last - first < min(capacity, capacities[last]):
            capacity = min(capacity, capacities[last])
            last += 1
        yield Leaf("answers", range(first + 1, last + 1), capacity)
        first = last


def _answers_per_page(config: BookConfig, sheet: Sheet, slot: Slot) -> int:
    recipe = slot.recipe
    needed = LEGIBLE_WITH_BRIDGES if recipe.weave else LEGIBLE_ANSWER
    if recipe.monsters or recipe.word or recipe.collect:
        needed = LEGIBLE_WITH_ITEMS
    frame = sheet.frame(1)
    for capacity in reversed(ANSWERS_PER_PAGE):
        if capacity <= config.answers_per_page:
            ways = _body(frame, _header(frame, "answers")).divisions(capacity, TILE_GAP)
            arts = (answer_tile(0, slot, areas[0]).art for areas in ways)
            if any(corridor(slot, art, True) >= needed and art.shorter >= 60 for art in arts):
                return capacity
    return 1


def _header(frame: Rect, kind: str) -> Rect:
    return frame.top(max(24, 38 * type_scale(frame)) if kind == "answers" else 0)


def _body(frame: Rect, header: Rect) -> Rect:
    return frame.trim(top=header.height * 1.2, bottom=FOOTER)


def _page(leaf: Leaf, number: int, config: BookConfig, slots: Sequence[Slot], sheet: Sheet) -> Page:
    frame = sheet.frame(number)
    header, footer = _header(frame, leaf.kind), frame.bottom(FOOTER - 5)

    def tile(puzzle: int, area: Rect) -> Tile:
        if leaf.kind == "answers":
            return answer_tile(puzzle, slots[puzzle - 1], area)
        shared = footer if leaf.capacity == 1 else None
        return puzzle_tile(puzzle, slots[puzzle - 1], area, shared, config)

    def narrowest(tiles: Sequence[Tile]) -> float:
        return min(corridor(slots[t.number - 1], t.art, leaf.kind == "answers") for t in tiles)

    tiles: list[Tile] = []
    if leaf.kind in ("puzzles", "answers"):
        # Worksheets are cut apart, and each piece needs a margin.
        gap = TILE_GAP * (2 if leaf.kind == "puzzles" and config.layout == "worksheets" else 1)
        ways = _body(frame, header).divisions(leaf.capacity, gap)
        tiles = max((list(map(tile, leaf.holds, areas)) for areas in ways), key=narrowest)
    sections = leaf.holds if leaf.kind == "contents" else ()
    return Page(leaf.kind, number, frame, type_scale(frame), header, footer, tiles, sections)
