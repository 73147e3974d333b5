"""Numbers and lays out the pages. No puzzle is made yet, so a refusal is quick."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bookgen.book.arranging import arrange, footer, header
from bookgen.book.cover import Cover
from bookgen.book.footers import SECOND_LINE, right_corner
from bookgen.book.pagination import Leaf, paginate
from bookgen.book.plots import Placed, Plot
from bookgen.book.sheet import Sheet, type_scale
from bookgen.book.slots import Slot
from bookgen.book.staging import bled
from bookgen.catalog.printers import printer
from bookgen.config.schema import BookConfig
from bookgen.core.rect import Rect


@dataclass(frozen=True)
class Page:
    kind: str
    number: int
    frame: Rect
    scale: float
    header: Rect
    footer: Rect
    plots: Sequence[Plot] = ()
    sections: Sequence[int] = ()
    paper: Rect | None = None  # the whole of it, if scenes bleed

    @property
    def backdrop(self) -> Rect:
        """For a scene that has the page to itself."""
        return self.paper or self.frame

    @property
    def heading(self) -> Rect:
        """The header, clear of the rule under it."""
        return self.header.trim(bottom=4)

    @property
    def heading_size(self) -> float:
        return 26 * self.scale

    @property
    def notes(self) -> Rect:
        """Where a worksheet says whose it is."""
        return right_corner(self.footer).trim(top=-SECOND_LINE)


@dataclass(frozen=True)
class Plan:
    slots: Sequence[Slot]
    sheet: Sheet
    pages: Sequence[Page]
    key: Sequence[Page] = ()  # the answers to worksheets, which are a file of their own
    roomier_answers: Sequence[int] = ()
    cover: Cover | None = None  # for a print shop
    download: "Plan | None" = None  # for a site that withholds the answers which the book has

    @property
    def puzzle_pages(self) -> list[Page]:
        return [page for page in self.pages if page.kind == "puzzles"]

    @property
    def puzzle_plots(self) -> list[Plot]:
        return [plot for page in self.puzzle_pages for plot in page.plots]


def plan_pages(config: BookConfig, slots: Sequence[Slot]) -> Plan:
    found = paginate(config, slots)

    def laid_out(leaves: Sequence[Leaf], key: Sequence[Leaf] = ()) -> Plan:
        sheet = Sheet.of(config, len(leaves))
        pages, key_pages = (
            [_page(leaf, n, config, found.puzzles, sheet) for n, leaf in enumerate(part, 1)]
            for part in (leaves, key)
        )
        return Plan(slots, sheet, pages, key_pages)

    withholds = not config.site.answers and found.leaves != found.unanswered
    return replace(
        laid_out(found.leaves, found.key),
        roomier_answers=found.roomier_answers,
        cover=Cover.of(config, len(found.leaves)) if printer(config.printer).is_shop else None,
        download=laid_out(found.unanswered) if withholds else None,
    )


def _page(
    leaf: Leaf, number: int, config: BookConfig, puzzles: Sequence[Placed], sheet: Sheet
) -> Page:
    frame = sheet.frame(number)
    plots: list[Plot] = []
    if leaf.kind in ("puzzles", "answers"):
        held = [puzzles[puzzle - 1] for puzzle in leaf.holds]
        _, plots = arrange(leaf.kind, leaf.capacity, held, frame, config)
    paper = Rect(0, 0, *sheet.size) if config.bleed else None
    if paper:
        plots = [bled(one, frame, paper, leaf.capacity == 1) if one.scene else one for one in plots]
    sections = leaf.holds if leaf.kind == "contents" else ()
    head, foot = header(frame, leaf.kind), footer(frame)
    return Page(leaf.kind, number, frame, type_scale(frame), head, foot, plots, sections, paper)
