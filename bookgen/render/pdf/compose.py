"""Fills the print templates. Drawings are only ordered here, and made when WeasyPrint asks."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from bookgen.art import pictures
from bookgen.art.fonts import Font, Typeface
from bookgen.art.pictures import Picture
from bookgen.book import typeset
from bookgen.book.cover import Cover, Lettering, showpieces
from bookgen.book.looks import Look
from bookgen.book.model import Book
from bookgen.book.palette import Palette, mix
from bookgen.book.plan import CONTENTS_ROW, Page
from bookgen.book.rect import Rect
from bookgen.catalog.printers import Size
from bookgen.catalog.themes import theme
from bookgen.config.source import Node
from bookgen.errors import InputError, Problem, quoted
from bookgen.maze.generate import Draw, make
from bookgen.maze.model import Maze
from bookgen.maze.recipe import Recipe
from bookgen.render.drawing import mazes, ornaments
from bookgen.render.templating import Templates, book_context

TITLE_MAZE = Recipe(6, 6, grid="circle", difficulty="hard")


@dataclass(frozen=True)
class Manuscript:
    """All that WeasyPrint needs for a run of pages."""

    html: str
    pages: int
    drawings: Mapping[str, Callable[[], str]]
    font: Font | None = None
    extra_text: str = ""  # what the drawings say
    folder: Path | None = None  # the only one whose files the HTML may load


@dataclass
class Artist:
    """The templates' way to drawings and fitted text. Each drawing comes back as a URL."""

    _font: Font | None = None
    _source: Node | None = None
    _urls: dict[object, str] = field(default_factory=dict)
    _drawings: dict[str, Callable[[], str]] = field(default_factory=dict)

    def maze(
        self, maze: Maze, look: Look, box: Rect, answer: bool = False, teaser: float = 0
    ) -> str:
        return self._order(mazes.draw, maze, look, box[2:], answer, teaser)

    def stars(self, count: int, palette: Palette, box: Rect) -> str:
        return self._order(ornaments.stars, count, palette, box[2:])

    def picture(self, picture: Picture | str, palette: Palette) -> str:
        picture = pictures.of_emoji(picture) if isinstance(picture, str) else picture
        return self._order(ornaments.picture, picture, palette)

    def code(self, url: str) -> str:
        return self._order(ornaments.qr_code, url)

    def dots(self, palette: Palette, box: Rect) -> str:
        return self._order(ornaments.dots, palette, box[2:])

    def wallpaper(self, color: str, box: Rect, pitch: float) -> str:
        return self._order(ornaments.wallpaper, color, box[2:], pitch)

    def spine(self, lettering: Lettering, box: Rect) -> str:
        return self._order(ornaments.spine, lettering, box)

    def fit(self, text: str, face: str, box: Rect, size: float, leading: float) -> typeset.Fit:
        if fitted := self.try_fit(text, face, box, size, leading):
            return fitted
        place = self._source.find(text) or self._source.locate("page") if self._source else None
        message = f"{quoted(text)} is too long for its place on the page, even in small type"
        raise InputError(Problem(message, "shorten it, or use a larger page", place))

    def try_fit(
        self, text: str, face: str, box: Rect, size: float, leading: float
    ) -> typeset.Fit | None:
        typeface = (Typeface.heading if face == "heading" else Typeface.text)(self._font)
        return typeset.fit(text, typeface, box.width, box.height, size, leading)

    def _order(self, draw: Callable[..., str], *arguments: object) -> str:
        """The same order gets the same URL, which WeasyPrint then reads once."""
        url = self._urls.setdefault((draw, arguments), f"drawing:{len(self._urls)}")
        self._drawings[url] = partial(draw, *arguments)
        return url


def compose_pages(book: Book, pages: Sequence[Page], templates: Templates) -> Manuscript:
    context = {"pages": pages, "size": book.plan.sheet.size, "contents_row": CONTENTS_ROW}
    return _compose("print/book.html", context, len(pages), book, templates)


def compose_cover(book: Book, templates: Templates) -> Manuscript:
    cover = Cover.of(book)
    return _compose(
        "print/cover.html", {"cover": cover, "size": cover.whole[2:]}, 1, book, templates
    )


def compose_single(maze: Maze, answer: bool, size: Size, box: Rect) -> Manuscript:
    artist = Artist()
    context = {"size": size, "box": box, "drawing": artist.maze(maze, Look(), box, answer)}
    html = Templates().render("print/single.html", {**context, "palette": Palette()})
    return Manuscript(html, 1, artist._drawings)


def _compose(
    name: str, context: Mapping[str, object], pages: int, book: Book, templates: Templates
) -> Manuscript:
    artist = Artist(book.config.font, book.order.source)
    shared = {
        "art": artist,
        "colors": book.colors,
        "palette": book.colors if book.config.color else Palette(),
        "emblem": theme(book.theme).emblem,
        "mix": mix,
        # Few pages need these, so templates call for them.
        "mascots": book.mascots,
        "showpieces": lambda: showpieces(book),
        "title_maze": lambda: make(Draw(TITLE_MAZE, book.order.seed, nth=-1)).maze,
    }
    html = templates.render(name, {**book_context(book), **shared, **context})
    words = book.labels["start"] + book.labels["finish"] + " · "
    return Manuscript(html, pages, artist._drawings, book.config.font, words, templates.own)
