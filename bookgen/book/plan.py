"""Numbers the pages. Needs no maze yet, so what cannot be printed is refused at once."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from bookgen.book.plots import Placed, Tile, answer_tile, puzzle_tile
from bookgen.book.sheet import Sheet, type_scale
from bookgen.catalog.printers import MM, printer
from bookgen.config.schema import ANSWERS_PER_PAGE, BookConfig
from bookgen.config.slots import Slot
from bookgen.core.rect import Rect
from bookgen.puzzles.maze.recipe import Recipe

FOOTER = 20.0
TILE_GAP = 16.0
CONTENTS_ROW = 26.0
LEGIBLE_ANSWER = 1.4 * MM  # the narrowest corridor in which a line and grey walls stay apart
LEGIBLE_WITH_BRIDGES = 2.6 * MM
LEGIBLE_WITH_ITEMS = 3.2 * MM
WORTH_TURNING = 1.2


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
    alike = {(slot.recipe, slot.age): slot for slot in slots}  # each kind is worked out once
    ways = {key: _best_way_up(Placed(1, slot), config, guess) for key, slot in alike.items()}
    fits = {key: _answers_per_page(config, guess, way) for key, way in ways.items()}
    puzzles = [Placed(n, s, ways[s.recipe, s.age].is_turned) for n, s in enumerate(slots, 1)]
    capacities = [fits[slot.recipe, slot.age] for slot in slots]
    answers = list(_answer_leaves(capacities)) if config.answers_per_page else []
    leaves, key = _in_order(config, slots, guess, answers)
    sheet = Sheet.of(config, len(leaves))
    pages, key_pages = (
        [_page(leaf, number, config, puzzles, sheet) for number, leaf in enumerate(part, 1)]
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


def legible_corridor(recipe: Recipe) -> float:
    if recipe.monsters or recipe.word or recipe.collect:
        return LEGIBLE_WITH_ITEMS
    return LEGIBLE_WITH_BRIDGES if recipe.weave else LEGIBLE_ANSWER


def _answers_per_page(config: BookConfig, sheet: Sheet, puzzle: Placed) -> int:
    needed = legible_corridor(puzzle.slot.recipe)
    for capacity in reversed(ANSWERS_PER_PAGE):
        if capacity <= config.answers_per_page:
            _, (tile,) = _arrange("answers", capacity, [puzzle], sheet.frame(1), config)
            if tile.corridor >= needed and tile.art.shorter >= 60:
                return capacity
    return 1


def _best_way_up(upright: Placed, config: BookConfig, sheet: Sheet) -> Placed:
    """A wide space, such as half an upright page, suits a maze with its ends at the sides."""

    def merit(puzzle: Placed) -> float:
        return _arrange("puzzles", config.mazes_per_page, [puzzle], sheet.frame(1), config)[0]

    turned = upright._replace(is_turned=True)
    pays = upright.may_turn and merit(turned) > WORTH_TURNING * merit(upright)
    return turned if pays else upright


def _arrange(
    kind: str, capacity: int, puzzles: Sequence[Placed], frame: Rect, config: BookConfig
) -> tuple[float, list[Tile]]:
    """The best division of a page, with its merit: wide corridors, and no long empty strips."""

    def tile(puzzle: Placed, area: Rect) -> Tile:
        if kind == "answers":
            return answer_tile(puzzle, area)
        return puzzle_tile(puzzle, area, _footer(frame) if capacity == 1 else None, config)

    def fill(areas: Sequence[Rect]) -> tuple[float, list[Tile]]:
        tiles = list(map(tile, puzzles, areas))
        squareness = max(0, areas[0].shorter) / max(areas[0][2:]) if kind == "puzzles" else 1
        return min(tile.corridor for tile in tiles) * squareness**0.4, tiles

    # Worksheets are cut apart, and each piece needs a margin.
    gap = TILE_GAP * (2 if kind == "puzzles" and config.layout == "worksheets" else 1)
    body = frame.trim(top=_header(frame, kind).height * 1.2, bottom=FOOTER)
    return max(map(fill, body.divisions(capacity, gap)), key=itemgetter(0))


def _header(frame: Rect, kind: str) -> Rect:
    return frame.top(max(24, 38 * type_scale(frame)) if kind == "answers" else 0)


def _footer(frame: Rect) -> Rect:
    return frame.bottom(FOOTER - 5)


def _page(
    leaf: Leaf, number: int, config: BookConfig, puzzles: Sequence[Placed], sheet: Sheet
) -> Page:
    frame = sheet.frame(number)
    tiles: list[Tile] = []
    if leaf.kind in ("puzzles", "answers"):
        held = [puzzles[puzzle - 1] for puzzle in leaf.holds]
        _, tiles = _arrange(leaf.kind, leaf.capacity, held, frame, config)
    sections = leaf.holds if leaf.kind == "contents" else ()
    header, footer = _header(frame, leaf.kind), _footer(frame)
    return Page(leaf.kind, number, frame, type_scale(frame), header, footer, tiles, sections)
