"""Page geometry: margins, and where each part of a puzzle or an answer goes."""

from dataclasses import dataclass

from bookgen.book.rect import Rect
from bookgen.catalog.printers import INCH, Size, printer
from bookgen.config.schema import BookConfig
from bookgen.config.slots import Slot

LEAST_MARGIN = 0.45 * INCH  # a shop allows less, but a thumb needs this
BINDING_ALLOWANCE = 0.15 * INCH
SLACK = 2.0  # keeps the overhang of a letter or a rounded corner inside the margin
FOOTER = 20.0
QR_CODE = 50.0
PICTURE_SHARE = 0.115  # of a drawing's shorter side
SMALLEST_ON_ANSWER = 34.0  # a small answer does without pictures, and is the larger for it


@dataclass(frozen=True)
class Sheet:
    trim: Size
    bleed: float
    margin: float
    gutter: float

    @classmethod
    def of(cls, config: BookConfig, pages: int) -> "Sheet":
        rules = printer(config.printer)
        trim = config.page
        if config.layout == "booklet":
            trim = max(trim) / 2, min(trim)
        margin = max(rules.margin, LEAST_MARGIN)
        gutter = max(rules.gutter(pages), margin)
        if config.layout == "book":
            gutter += BINDING_ALLOWANCE
        return cls(trim, rules.bleed, margin + SLACK, gutter + SLACK)

    @property
    def size(self) -> Size:
        return self.trim[0] + 2 * self.bleed, self.trim[1] + 2 * self.bleed

    def frame(self, page: int) -> Rect:
        """What may be printed on. Odd pages are right-hand ones, bound on their left."""
        left, right = (self.gutter, self.margin)[:: 1 if page % 2 else -1]
        return Rect(self.bleed, self.bleed, *self.trim).trim(self.margin, self.margin, left, right)


@dataclass(frozen=True)
class Tile:
    """The room that one puzzle or one answer has on a page."""

    number: int
    scale: float  # of type and ornaments; 1 on a full Letter page
    head: Rect
    art: Rect
    instruction: Rect | None = None
    blanks: Rect | None = None  # for a word or a count to be written in
    foot: Rect | None = None
    code: Rect | None = None
    pupil: Rect | None = None  # for a name and a date


def type_scale(area: Rect) -> float:
    return max(0.5, min(area.width / 520, area.height / 560))


def puzzle_tile(
    number: int, slot: Slot, area: Rect, footer: Rect | None, config: BookConfig
) -> Tile:
    """A puzzle that has the page to itself shares the page's `footer`."""
    scale, recipe = type_scale(area), slot.recipe
    if footer is None and recipe.extent[1] < 1.35 * recipe.extent[0]:
        # In a tall strip, keep the caption near its maze.
        area = area.middle(area.width, min(area.height, 1.9 * area.width))
    has_code, pupil = bool(config.site.url), None
    if config.layout == "worksheets":
        pupil, area = area.top(max(18, 32 * scale)), area.trim(top=max(24, 44 * scale))
    head = area.top(max(40 * scale, QR_CODE * has_code))
    art = area.trim(top=head.height + 4 * scale)
    code = instruction = blanks = None
    if has_code:
        code, head = head.right(QR_CODE).top(QR_CODE), head.trim(right=QR_CODE + 8)
    if twists := sum(
        map(bool, (recipe.weave, recipe.monsters, slot.word, slot.collect, recipe.reveal))
    ):
        instruction = art.top(max(20, 22 * scale) * (1 + twists) / 2)
        art = art.trim(top=instruction.height + 2)
    if pupil:
        foot = None  # a worksheet does not say where its answer is
    elif footer is None:
        foot, art = art.bottom(11), art.trim(bottom=14)
    else:
        foot = footer.columns(0.56, 1)
    if slot.word or slot.collect:
        blanks, art = art.bottom(40 * scale), art.trim(bottom=48 * scale)
    return Tile(number, scale, head, art, instruction, blanks, foot, code, pupil)


def answer_tile(number: int, slot: Slot, area: Rect) -> Tile:
    scale = type_scale(area)
    head = area.top(max(14, 26 * scale))
    art = area.trim(top=head.height + 3)
    if not (slot.word or slot.collect):
        return Tile(number, scale, head, art)
    blanks = art.bottom(max(18, 28 * scale))
    return Tile(number, scale, head, art.trim(bottom=blanks.height + 2), blanks=blanks)


def corridor(slot: Slot, art: Rect, is_answer: bool = False) -> float:
    """About how wide the corridors come out, known before the maze is made."""
    width, height = slot.recipe.extent
    picture = PICTURE_SHARE * art.shorter
    ends = (0.6 if is_answer and picture < SMALLEST_ON_ANSWER else 2.6) * picture
    if width > 1.3 * height and not slot.recipe.shape:
        return min((art.width - ends) / width, art.height / height)
    return min(art.width / width, (art.height - ends) / height)
