"""What the commands say: warnings, progress, and what to do with a finished book."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING

from bookgen.catalog.printers import in_inches
from bookgen.core.errors import Problem

if TYPE_CHECKING:
    from bookgen.book.model import Book
    from bookgen.pipeline import Built

PATIENCE = 1.5  # seconds before a build counts as long


def warn(problem: Problem) -> None:
    print(problem.as_warning(), file=sys.stderr, flush=True)


@contextmanager
def progress_bar(shown: bool) -> Iterator[Callable[[str, int, int], None]]:
    began, bar = time.monotonic(), None

    def report(label: str, done: int, total: int) -> None:
        nonlocal bar
        if not (shown and sys.stderr.isatty() and time.monotonic() - began > PATIENCE):
            return
        if bar is None:
            from rich.console import Console
            from rich.progress import Progress

            # No refresh thread: workers are forked while the bar is up.
            bar = Progress(console=Console(stderr=True), transient=True, auto_refresh=False)
            stack.enter_context(bar).add_task(label)
        bar.reset(bar.task_ids[0], description=label, completed=done, total=total)

    with ExitStack() as stack:
        yield report


def extent(book: "Book") -> str:
    from bookgen.book.slots import plural

    count, pages = len(book.entries), len(book.plan.pages)
    noun = plural(book.plan.slots) if count > 1 else book.entries[0].kind.name
    return f"{count} {noun} on {pages} page{'s' * (pages != 1)}"


def summary(built: "Built") -> str:
    book = built.book
    purposes = {
        "book.pdf": "the interior" if book.printer.is_shop else "the book",
        "cover.pdf": "the cover",
        "booklet.pdf": "the sheets to print",
        "answers.pdf": "the key",
        "book.json": "facts about each maze",
        "site/index.html": "the gallery",
    }
    if book.config.layout == "worksheets":
        purposes["book.pdf"] = "the worksheets"
    paths = {name: str(built.folder / name) for name in purposes if name in built.files}
    width = max(map(len, paths.values()))
    files = [f"  {path:{width}}  {purposes[name]}" for name, path in paths.items()]
    heading = f"Built {' '.join(book.config.title.split())}: {extent(book)}."
    return "\n".join([heading, *files, *built.preflight, _next_step(built)]).strip()


def _next_step(built: "Built") -> str:
    if "booklet.pdf" in built.files:
        sheets = len(built.book.plan.pages) // 4
        return (
            "Next: print booklet.pdf at actual size on both sides, flipping on the short edge.\n"
            f"Fold the {sheets} sheets together down the middle, and staple the fold."
        )
    if "cover.pdf" in built.files:
        shop, config = built.book.printer, built.book.config
        choices = f"{'colour' if config.color else 'black'} ink and {config.paper} paper"
        bleed = "" if shop.bleed else "bleed, " if config.bleed else "no bleed, "
        return (
            f"Next: upload book.pdf and cover.pdf to {shop.name}, and order a proof.\n"
            f"Choose {in_inches(config.page)}, {bleed}{choices}."
        )
    if "book.pdf" in built.files:
        sides = ", on both sides" * built.book.config.blank_backs
        return f"Next: print book.pdf at actual size{sides}."
    return "Next: open index.html in a browser." if "site/index.html" in built.files else ""
