"""book.json: the facts of a book, for programs."""

import json
from collections.abc import Mapping
from dataclasses import replace

from bookgen.book.model import Book, Entry
from bookgen.book.plots import Plot
from bookgen.book.stack import Stack

FORMAT = 1


def record(book: Book) -> str:
    puzzles = [_puzzle(entry, plot) for entry, plot in zip(book.entries, book.plan.puzzle_plots)]
    volume = {"volume": book.order.volume} if book.order.volume else {}
    return _written(book, len(book.plan.pages), {**volume, "puzzles": puzzles})


def record_of_copies(stack: Stack) -> str:
    """Pages are those of book.pdf, and of the key that the copies share."""
    copies = []
    puzzles: list[object] = []
    for copy in stack.copies:
        book, before = copy.book, copy.before
        facts = {"owner": book.config.name, "seed": book.order.seed, "file": copy.file}
        copies.append({**facts, "page": before + 1, "pages": len(book.plan.pages)})
        for entry, plot in zip(book.entries, book.plan.puzzle_plots):
            answer = entry.answer_page and before + entry.answer_page
            if stack.key:
                answer = stack.key.entries[len(puzzles)].answer_page
            moved = replace(entry, page=before + entry.page, answer_page=answer)
            puzzles.append({**_puzzle(moved, plot), "copy": book.order.copy})
    pages = sum(copy.length for copy in stack.copies)
    return _written(stack.whole, pages, {"copies": copies, "puzzles": puzzles})


def _written(book: Book, pages: int, rest: Mapping[str, object]) -> str:
    facts = {"format": FORMAT, "title": book.config.title, "seed": book.order.seed, "pages": pages}
    return json.dumps({**facts, **rest}, indent=2, ensure_ascii=False) + "\n"


def _puzzle(entry: Entry, plot: Plot) -> dict[str, object]:
    return {
        "number": entry.number,
        "kind": entry.kind.name,
        **({"owner": entry.owner} if entry.owner else {}),
        "section": entry.section or None,
        "page": entry.page,
        "answer_page": entry.answer_page,
        "size": entry.slot.spec.recipe.size,
        **entry.kind.facts(entry.slot.spec.recipe, entry.puzzle),
        **entry.kind.page_facts(entry.puzzle, plot.art),
        "stars": entry.stars,
        "fingerprint": entry.fingerprint,
    }
