"""Where each part of a puzzle or an answer goes, in its share of a page."""

from dataclasses import dataclass
from typing import NamedTuple

from bookgen.book.sheet import type_scale
from bookgen.config.schema import BookConfig
from bookgen.config.slots import Slot
from bookgen.core.rect import Rect
from bookgen.puzzles.maze.ends import OBLONG

QR_CODE = 50.0
NARROWEST_CAPTION = 110.0  # beside the number; with less room it goes underneath
PICTURE_SHARE = 0.115  # of a drawing's shorter side
WORD_SHARE = 0.22  # of its width, for each of two words at its sides; twice that above or below
SMALLEST_PICTURE, LARGEST_PICTURE = 23.0, 110.0
SMALLEST_WITH_PICTURES = 105.0  # a smaller drawing has arrows alone
SMALLEST_ON_ANSWER = 34.0  # a small answer does without pictures, and is the larger for it


class Placed(NamedTuple):
    """A puzzle, and which way up it is printed."""

    number: int
    slot: Slot
    is_turned: bool = False  # by a quarter, which puts its ends at the sides

    @property
    def extent(self) -> tuple[float, float]:
        width, height = self.slot.recipe.extent
        return (height, width) if self.is_turned else (width, height)

    @property
    def has_ends_at_sides(self) -> bool:
        width, height = self.slot.recipe.extent
        return self.is_turned != (width > OBLONG * height and not self.slot.recipe.shape)

    @property
    def may_turn(self) -> bool:
        """Not if it has a top and a bottom, or the user chose its proportions or its ends."""
        recipe = self.slot.recipe
        is_free = bool(self.slot.age) or recipe.columns == recipe.rows
        return is_free and recipe.ends == "auto" and not (recipe.shape or recipe.reveal)


@dataclass(frozen=True)
class Tile:
    number: int
    is_turned: bool
    corridor: float  # about how wide they come out, known before the maze is made
    scale: float
    caption: Rect
    art: Rect
    blanks: Rect | None = None  # for a word or a count
    # The rest are for puzzles alone.
    badge: Rect | None = None
    stars: Rect | None = None
    code: Rect | None = None
    pupil: Rect | None = None  # for a name and a date
    instruction: Rect | None = None
    foot: Rect | None = None


def puzzle_tile(placed: Placed, area: Rect, footer: Rect | None, config: BookConfig) -> Tile:
    """A puzzle that has the page to itself shares the page's `footer`."""
    number, slot, is_turned = placed
    scale, (width, height) = type_scale(area), placed.extent
    code = stars = pupil = instruction = blanks = foot = None
    if footer is None and height < OBLONG * width:  # in a tall strip, keep the caption near
        area = area.middle(area.width, min(area.height, 1.9 * area.width))
    if config.layout == "worksheets":
        pupil, area = area.top(max(18, 32 * scale)), area.trim(top=max(24, 44 * scale))
    elif footer:
        foot = footer.columns(0.56, 1)
    else:
        foot, area = area.bottom(15), area.trim(bottom=16)

    head = area.top(max(40 * scale, QR_CODE if config.site.url else 0))
    art = area.trim(top=head.height + 4 * scale)
    side = 38 * scale * (1 if number < 100 else 1.45)
    badge, head = head.left(side).middle(side, 38 * scale), head.trim(left=side + 11 * scale)
    if config.site.url:
        code, head = head.right(QR_CODE).top(QR_CODE), head.trim(right=QR_CODE + 6)
    if "stars" not in config.omit:
        stars, head = head.right(min(head.width, 84 * scale)), head.trim(right=90 * scale)
    if head.width < NARROWEST_CAPTION:
        head, art = art.top(24), art.trim(top=26)

    if twists := len(slot.recipe.twists):
        lines = twists if area.width < 220 else twists / 2
        instruction = art.top(max(20, 22 * scale) * (0.5 + lines))
        art = art.trim(top=instruction.height + 7 * scale)
    if slot.word or slot.collect:
        blanks, art = art.bottom(40 * scale), art.trim(bottom=48 * scale)
    parts = head, art, blanks, badge, stars, code, pupil, instruction, foot
    return Tile(number, is_turned, _corridor(placed, art, is_answer=False), scale, *parts)


def answer_tile(placed: Placed, area: Rect) -> Tile:
    number, slot, is_turned = placed
    scale, blanks = type_scale(area), None
    head = area.top(max(15, 26 * scale))
    art = area.trim(top=head.height + 3)
    if slot.word or slot.collect:
        blanks = art.bottom(max(18, 28 * scale))
        art = art.trim(bottom=blanks.height + 2)
    return Tile(number, is_turned, _corridor(placed, art, is_answer=True), scale, head, art, blanks)


def picture_side(shorter: float, is_answer: bool) -> float:
    """Of the start and finish pictures in a drawing this small; 0 if it does without them."""
    side = min(LARGEST_PICTURE, PICTURE_SHARE * shorter)
    if shorter < SMALLEST_WITH_PICTURES or (is_answer and side < SMALLEST_ON_ANSWER):
        return 0
    return max(side, SMALLEST_PICTURE)


def _corridor(placed: Placed, art: Rect, is_answer: bool) -> float:
    width, height = placed.extent
    ends = 0.6 * PICTURE_SHARE * art.shorter + 2 * picture_side(art.shorter, is_answer)
    if placed.has_ends_at_sides:
        return min((art.width - ends) / width, art.height / height)
    return min(art.width / width, (art.height - ends) / height)
