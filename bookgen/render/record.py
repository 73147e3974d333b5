"""book.json: the facts of a book, for programs."""

import json

from bookgen.book.model import Book

FORMAT = 1


def record(book: Book) -> str:
    puzzles = [
        {
            "number": entry.number,
            "kind": entry.kind.name,
            "section": entry.section or None,
            "page": entry.page,
            "answer_page": entry.answer_page,
            "size": entry.slot.spec.recipe.size,
            **entry.kind.facts(entry.slot.spec.recipe, entry.puzzle),
            **entry.kind.page_facts(entry.puzzle, plot.art),
            "stars": entry.stars,
            "fingerprint": entry.fingerprint,
        }
        for entry, plot in zip(book.entries, book.plan.puzzle_plots)
    ]
    facts = {"title": book.config.title, "seed": book.order.seed, "pages": len(book.plan.pages)}
    whole = {"format": FORMAT, **facts, "puzzles": puzzles}
    return json.dumps(whole, indent=2, ensure_ascii=False) + "\n"
