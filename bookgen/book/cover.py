"""The geometry of a wrap-around cover, and the mazes that go on it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bookgen.art.fonts import Typeface
from bookgen.art.typeset import SAFETY, SMALLEST
from bookgen.book.model import Book, Puzzle
from bookgen.catalog.printers import INCH
from bookgen.core.rect import Rect

BLEED = 0.125 * INCH
TEXT_MARGIN = 0.25 * INCH
BARCODE = 2 * INCH, 1.2 * INCH
LARGEST_ON_SPINE = 26.0
IDEAL_CELLS = 300  # enough to look rich, few enough to read from across a shop


class Lettering(NamedTuple):
    """Words that run down the spine."""

    words: str
    size: float
    start: tuple[float, float]  # of the baseline


@dataclass(frozen=True)
class Cover:
    whole: Rect
    back: Rect  # the panels are as trimmed
    spine: Rect
    front: Rect
    lettering: Lettering | None
    barcode: Rect

    @classmethod
    def of(cls, book: Book) -> "Cover":
        shop, pages = book.printer, len(book.plan.pages)
        stock = shop.stock(book.config.paper, book.config.color)
        assert stock is not None
        width, height = book.plan.sheet.trim
        thickness = shop.spine(stock, pages)
        whole = Rect(0, 0, 2 * width + thickness + 2 * BLEED, height + 2 * BLEED)
        trimmed = whole.inset(BLEED)
        back, spine = trimmed.left(width), trimmed.inset(width, 0)
        barcode = back.inset(TEXT_MARGIN).right(BARCODE[0]).bottom(BARCODE[1])
        room = spine.inset(shop.spine_clearance + 0.2, 2 * TEXT_MARGIN)
        lettering = _lettering(book, room) if pages >= shop.spine_text_from else None
        return cls(whole, back, spine, trimmed.right(width), lettering, barcode)


def _lettering(book: Book, room: Rect) -> Lettering | None:
    """A spine can be thick enough for the rules and still too thin for legible type."""
    config, face = book.config, Typeface.heading(book.config.font)
    for parts in ((config.title, config.author), (config.title,)):
        words = " · ".join(" ".join(part.split()) for part in parts if part)
        (rise, fall), ems = face.rise_and_fall(words), face.width(words)
        size = min(LARGEST_ON_SPINE, room.width / (rise + fall) / SAFETY, room.height / (ems or 1))
        if size >= SMALLEST:
            middle_x, middle_y, _, _ = room.middle(0)
            start = middle_x - size * (rise - fall) / 2, middle_y - size * ems / 2
            return Lettering(words, size, start)
    return None


def showpieces(book: Book) -> Sequence[Puzzle]:
    """Up to four puzzles, as varied as the book allows, the most striking first."""

    def plainness(puzzle: Puzzle) -> float:
        recipe = puzzle.slot.recipe
        cells = len(puzzle.maze.grid)
        width, height = recipe.extent
        oddness = max(cells / IDEAL_CELLS, IDEAL_CELLS / cells) + max(
            width / height, height / width
        )
        has_face = bool(recipe.shape and recipe.shape.features)
        appeal = bool(recipe.shape) + has_face + (recipe.grid == "circle" or recipe.weave) / 2
        # A lone letter says nothing, and a hidden picture's path is a blot.
        appeal -= 4 * bool(recipe.reveal or (recipe.shape and recipe.shape.key.startswith("text:")))
        return oddness - appeal - 2 * (puzzle.look.theme == book.theme)

    ranked = sorted(book.puzzles, key=plainness)
    kinds: dict[object, Puzzle] = {}
    for puzzle in ranked:
        recipe = puzzle.slot.recipe
        kinds.setdefault((bool(recipe.shape) or recipe.grid, puzzle.instruction), puzzle)
    numbers = dict.fromkeys(puzzle.number for puzzle in (*kinds.values(), *ranked))
    return [book.puzzles[number - 1] for number in list(numbers)[:4]]
