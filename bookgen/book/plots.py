"""Where each part of a puzzle or an answer goes, in its plot: its share of a page."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from bookgen.book.sheet import type_scale
from bookgen.config.schema import BookConfig
from bookgen.core.rect import Rect
from bookgen.puzzles.spec import Spec

QR_CODE = 50.0
OBLONG = 1.3
NARROWEST_CAPTION = 110.0  # beside the number; with less room it goes underneath


class Placed(NamedTuple):
    """A puzzle, and which way up it is printed."""

    number: int
    spec: Spec[Any]
    is_turned: bool = False  # by a quarter

    def cell_size(self, art: Rect, is_answer: bool) -> float:
        return self.spec.room.cell_size(art[2:], self.is_turned, is_answer)


@dataclass(frozen=True)
class Plot:
    number: int
    is_turned: bool
    cell_size: float  # about how wide they come out, known before the puzzle is made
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


def puzzle_plot(placed: Placed, area: Rect, footer: Rect | None, config: BookConfig) -> Plot:
    """A puzzle that has the page to itself shares the page's `footer`."""
    number, spec, is_turned = placed
    scale, (width, height) = type_scale(area), spec.room.extent[:: -1 if is_turned else 1]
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

    if sentences := len(spec.instructions):
        lines = sentences if area.width < 220 else sentences / 2
        instruction = art.top(max(20, 22 * scale) * (0.5 + lines))
        art = art.trim(top=instruction.height + 7 * scale)
    if spec.blanks:
        blanks, art = art.bottom(40 * scale), art.trim(bottom=48 * scale)
    parts = head, art, blanks, badge, stars, code, pupil, instruction, foot
    return Plot(number, is_turned, placed.cell_size(art, is_answer=False), scale, *parts)


def answer_plot(placed: Placed, area: Rect) -> Plot:
    number, spec, is_turned = placed
    scale, blanks = type_scale(area), None
    head = area.top(max(15, 26 * scale))
    art = area.trim(top=head.height + 3)
    if spec.blanks:
        blanks = art.bottom(max(18, 28 * scale))
        art = art.trim(bottom=blanks.height + 2)
    return Plot(number, is_turned, placed.cell_size(art, is_answer=True), scale, head, art, blanks)
