"""Gives each puzzle its number, pages, words and look."""

from collections.abc import Sequence

from bookgen.art.fonts import Typeface
from bookgen.art.palette import Palette
from bookgen.book.casting import cast
from bookgen.book.model import Book, Entry
from bookgen.book.ornaments import Ornaments
from bookgen.book.plan import Page, Plan
from bookgen.catalog.printers import printer
from bookgen.catalog.themes import theme
from bookgen.config.order import Order
from bookgen.puzzles import registry
from bookgen.puzzles.kind import Puzzle
from bookgen.puzzles.look import Look


def assemble(order: Order, plan: Plan, puzzles: Sequence[Puzzle], ornaments: Ornaments) -> Book:
    config = order.config
    held = frozenset(slot.kind.name for slot in plan.slots)
    words = registry.worded(config.language, held, config.labels)
    puzzle_pages = _pages_by_puzzle(plan.pages, "puzzles")
    answer_pages = _pages_by_puzzle([*plan.pages, *plan.key], "answers")
    roles = cast(plan, config, words)
    entries = []
    for slot, plot, puzzle, role in zip(plan.slots, plan.puzzle_plots, puzzles, roles):
        number, setting = plot.number, role.setting
        name = setting.scene.theme if setting and slot.theme == "plain" else slot.theme
        look = Look(
            start=role.start,
            finish=role.finish,
            theme=name,
            face=Typeface.heading(config.font),
            palette=Palette.of(theme(name), bool(setting)) if config.color else Palette(),
            thinnest_line=printer(config.printer).thinnest_line,
            own=slot.spec.style,
            setting=setting,
            large_print=config.large_print,
            cell_size=plot.cell_size,
        )
        entries.append(
            Entry(
                number=number,
                section=config.sections[slot.section].title,
                noun=words[slot.kind.name],
                caption=role.caption,
                instruction=" ".join(words[label] for label in slot.spec.instructions),
                page=puzzle_pages[number],
                answer_page=answer_pages.get(number),
                site=config.site.url,
                slot=slot,
                puzzle=puzzle,
                look=look,
            )
        )
    return Book(order, plan, words, entries, ornaments)


def _pages_by_puzzle(pages: Sequence[Page], kind: str) -> dict[int, int]:
    return {plot.number: page.number for page in pages if page.kind == kind for plot in page.plots}
