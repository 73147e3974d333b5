"""Any page of a planned book can be printed by itself."""

import numpy as np

from bookgen.puzzles import registry
from bookgen.render.pdf.files import page_pdf
from bookgen.render.templating import Templates
from tests.helpers import config_text, pixels

BOOK = config_text(
    "title: All, kind: [maze, dots, wordsearch, sudoku], age: 6",
    top="theme: farm\nscene: true\ncolor: true\npage: a5",
)


def test_each_page_alone_looks_as_it_does_in_the_book(check, built):
    book, whole = check(BOOK), built(BOOK, site=False) / "book.pdf"
    for page in book.plan.pages:
        alone = page_pdf(book, page, Templates(None))
        assert np.array_equal(pixels(alone, 1, 40), pixels(whole, page.number, 40)), page.kind


def test_no_other_pages_puzzle_is_drawn(check, monkeypatch):
    book, drawn = check(config_text("size: 6, count: 5")), []
    (kind,) = registry.named(["maze"])
    draw = kind.draw
    monkeypatch.setattr(kind, "draw", lambda one, *rest: drawn.append(one) or draw(one, *rest))
    entry = book.entries[2]
    page_pdf(book, book.plan.pages[entry.page - 1], Templates(None))
    assert drawn == [entry.puzzle]
