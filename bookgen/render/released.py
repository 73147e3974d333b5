"""Names that the built-in templates of format 1 used, and that users' copies of them still do."""

from collections.abc import Callable
from operator import attrgetter
from typing import Any

from bookgen.book.model import Book, Entry
from bookgen.book.plan import Page
from bookgen.book.slots import Slot
from bookgen.puzzles.look import Look
from bookgen.render.pdf.artist import Artist

RENAMED: dict[tuple[type, str], Callable[[Any], object]] = {
    (Page, "tiles"): attrgetter("plots"),
    (Entry, "maze"): attrgetter("puzzle"),
    (Slot, "word"): lambda slot: slot.spec.blanks.word if slot.spec.blanks else "",
    (Look, "collect"): lambda look: getattr(look.own, "collect", None),
    (Artist, "maze"): attrgetter("puzzle"),
    (Artist, "in_tile"): attrgetter("in_plot"),
}


def print_names(book: Book) -> dict[str, object]:
    return {"title_maze": lambda: book.ornaments.title}
