"""A book with everything decided. Renderers only read it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from bookgen.art import pictures
from bookgen.art.fonts import Typeface, letters, reads_leftwards
from bookgen.art.palette import Palette
from bookgen.art.pictures import Picture
from bookgen.book.looks import Look
from bookgen.book.plan import Page, Plan
from bookgen.catalog.languages import labels
from bookgen.catalog.printers import Printer, printer
from bookgen.catalog.themes import Pair, theme
from bookgen.config.order import Order
from bookgen.config.schema import BookConfig
from bookgen.config.slots import Slot
from bookgen.puzzles.maze.model import Maze


@dataclass(frozen=True)
class Puzzle:
    number: int
    section: str
    caption: str
    instruction: str
    page: int
    answer_page: int | None
    url: str
    slot: Slot
    maze: Maze
    look: Look

    @property
    def name(self) -> str:
        """The stem of its files on the site."""
        return f"{self.number:03}"

    @property
    def stars(self) -> int:
        return self.maze.grade.stars

    @property
    def reads_leftwards(self) -> bool:
        return reads_leftwards(self.slot.word)

    @property
    def blanks(self) -> Sequence[str]:
        """What belongs in each box under the maze; a space is a gap between words."""
        if self.slot.collect:
            passed = self.maze.items.keys() & set(self.maze.solution)
            return [str(len(passed))]
        words = filter(None, (list(letters(word)) for word in self.slot.word.split()))
        return [letter for word in words for letter in (" ", *word)][1:]


@dataclass(frozen=True)
class Section:
    index: int
    title: str
    puzzles: Sequence[Puzzle]


@dataclass(frozen=True)
class Book:
    order: Order
    plan: Plan
    labels: Mapping[str, str]
    puzzles: Sequence[Puzzle]
    sections: Sequence[Section]

    @property
    def config(self) -> BookConfig:
        return self.order.config

    @property
    def printer(self) -> Printer:
        return printer(self.config.printer)

    @property
    def theme(self) -> str:
        """The book's own, or else the first that a section has."""
        themes = (self.config.theme, *(puzzle.look.theme for puzzle in self.puzzles))
        return next((name for name in themes if name != "plain"), "plain")

    @property
    def colors(self) -> Palette:
        """Of the site and the cover, which are in colour whatever the interior is."""
        return Palette.of(theme(self.theme))

    @property
    def offers_download(self) -> bool:
        wanted: bool | None = self.config.site.download
        return not self.printer.is_shop if wanted is None else wanted

    def mascots(self) -> list[Picture]:
        """Pictures from the book's mazes, to decorate its other pages."""
        name = self.theme
        looks = sorted(
            (puzzle.look for puzzle in self.puzzles), key=lambda look: look.theme != name
        )
        ends = [look.start for look in looks] + [look.finish for look in looks]
        return list(dict.fromkeys(end for end in ends if isinstance(end, Picture)))


def assemble(order: Order, plan: Plan, mazes: Sequence[Maze]) -> Book:
    config = order.config
    words = {**labels(config.language), **config.labels}
    puzzle_pages = _pages_by_puzzle(plan.pages, "puzzles")
    answer_pages = _pages_by_puzzle([*plan.pages, *plan.key], "answers")
    queues: dict[str, list[Pair]] = {}
    puzzles = []
    for number, (slot, maze) in enumerate(zip(order.slots, mazes), 1):
        section = config.sections[slot.section]
        name = section.theme or config.theme
        pair = _take_pair(queues.setdefault(name, list(theme(name).pairs)), slot)
        caption, look = _dress(slot, name, pair, config, words)
        twists = (words[f"twist_{twist}"] for twist in slot.recipe.twists)
        puzzles.append(
            Puzzle(
                number=number,
                section=section.title,
                caption=caption,
                instruction=" ".join(twists),
                page=puzzle_pages[number],
                answer_page=answer_pages.get(number),
                url=config.site.url and f"{config.site.url}mazes/{number:03}.html",
                slot=slot,
                maze=maze,
                look=look,
            )
        )

    def chapter(puzzle: Puzzle) -> int | None:
        return puzzle.slot.section if puzzle.section else None  # untitled ones run together

    groups = (list(group) for _, group in groupby(puzzles, chapter))
    sections = [Section(index, group[0].section, group) for index, group in enumerate(groups)]
    return Book(order, plan, words, puzzles, sections)


def _pages_by_puzzle(pages: Sequence[Page], kind: str) -> dict[int, int]:
    return {tile.number: page.number for page in pages if page.kind == kind for tile in page.tiles}


def _take_pair(queue: list[Pair], slot: Slot) -> Pair | None:
    """The pair unused for longest, of those that suit the maze best; it goes to the back."""
    shape = slot.recipe.shape.key.removeprefix("emoji:") if slot.recipe.shape else None
    counted = slot.collect.key if slot.collect else None

    def misfit(pair: Pair) -> tuple[bool, bool, bool]:
        # An end that looked like the things to count would confuse the count.
        return counted in (pair.start, pair.finish), pair.start != shape, pair.finish != shape

    if pair := min(queue, key=misfit, default=None):
        queue.append(queue.pop(queue.index(pair)))
    return pair


def _dress(
    slot: Slot, theme_name: str, pair: Pair | None, config: BookConfig, words: Mapping[str, str]
) -> tuple[str, Look]:
    """The theme's pictures and caption, unless the section has its own."""
    start: Picture | str = pictures.of_emoji(pair.start) if pair else words["start"]
    finish: Picture | str = pictures.of_emoji(pair.finish) if pair else words["finish"]
    caption = words["caption"]
    if pair and not (slot.start or slot.finish):
        caption = pair.captions[config.language]
    look = Look(
        start=slot.start or start,
        finish=slot.finish or finish,
        theme=theme_name,
        walls=config.sections[slot.section].walls,
        collect=slot.collect,
        face=Typeface.heading(config.font),
        palette=Palette.of(theme(theme_name)) if config.color else Palette(),
        thinnest_line=printer(config.printer).thinnest_line,
    )
    return slot.caption or caption, look
