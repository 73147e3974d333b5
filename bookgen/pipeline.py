"""The way of a book: config, specs, plan, puzzles, book, site and PDF, output folder.

A config gives one order, or one for each volume or copy, and each order goes that way.
"""

import shutil
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from bookgen.book.assembly import assemble
from bookgen.book.making import Memory, make_puzzles
from bookgen.book.model import Book
from bookgen.book.ornaments import make_ornaments
from bookgen.book.plan import plan_pages
from bookgen.book.review import review
from bookgen.book.slots import spell_out
from bookgen.book.stack import Stack, stacked
from bookgen.config.order import Order, read_orders
from bookgen.config.siblings import said_once
from bookgen.core.errors import BookgenError, Problem
from bookgen.core.workers import Workers
from bookgen.output import kept_files, open_output
from bookgen.render.pdf import engine
from bookgen.render.pdf.files import proofread, warm_up, write_pdfs
from bookgen.render.record import record, record_of_copies
from bookgen.render.site.files import Gallery
from bookgen.render.site.shelf import write_shelf
from bookgen.render.templating import Templates


@dataclass(frozen=True)
class Built:
    books: Sequence[Book]  # one, or the volumes, or the copies
    folder: Path
    files: Sequence[str]
    preflight: Sequence[str]

    @property
    def book(self) -> Book:
        return self.books[0]


@dataclass(frozen=True)
class Pipeline:
    workers: Workers = field(default_factory=Workers)
    warn: Callable[[Problem], None] = lambda _: None
    memory: Memory = field(default_factory=dict)

    def prepare_all(self, orders: Sequence[Order]) -> list[Book]:
        """Everything short of rendering."""
        self._warn_of(*orders[0].warnings)
        for own in dict.fromkeys(order.config.templates for order in orders):
            self._warn_of(*Templates(own).warnings())
        books: list[Book] = []
        warnings: list[list[Problem]] = [[] for _ in orders]
        try:
            for order, found in zip(orders, warnings):
                with order.named_in_errors():
                    books.append(self._prepare(order, books if order.volume else (), found))
        finally:
            self._warn_of(*said_once([order.label for order in orders], warnings))
        return books

    def check_all(self, config: Path) -> list[Book]:
        """Raises what a build would. The user's own templates are tried in a scratch folder."""
        books = self.prepare_all(read_orders(config))
        self._proofread(books)
        if not books[0].order.copy and any(book.config.templates for book in books):
            with tempfile.TemporaryDirectory(prefix="bookgen-") as scratch:
                self._write_site(books, Path(scratch), _downloads(books))
        return books

    def preview_all(self, config: Path, folder: Path) -> list[Book]:
        """Checks a book, a series or a first copy, and writes its site alone into the folder."""
        books = self.prepare_all([order for order in read_orders(config) if order.copy <= 1])
        self._proofread(books)
        self._write_site(books, folder, _downloads(books))
        return books

    def prepare(self, order: Order) -> Book:
        return self.prepare_all([order])[0]

    def check(self, config: Path) -> Book:
        return self.check_all(config)[0]

    def preview(self, config: Path, folder: Path) -> Book:
        return self.preview_all(config, folder)[0]

    def build(
        self, config: Path, folder: Path | None, seed: str | None, pdf: bool, site: bool
    ) -> Built:
        books = self.prepare_all(read_orders(config, seed))
        order = books[0].order
        digest, report = order.digest(), list[str]()
        stack = stacked(books) if order.copy else None
        downloads = _downloads(books) if site and not stack else {}
        with open_output(folder or Path("output", config.stem)) as output:
            may_answer = {name: book.config.site.answers for name, book in downloads.items()}
            kept, warnings = kept_files(output, digest, pdf, site, may_answer)
            self._warn_of(*warnings)
            offered = {name: book for name, book in downloads.items() if pdf or name in kept}
            if site and not stack:  # a gallery would publish the children's names
                self._write_site(books, output.stage / "site", offered, then_prints=pdf)
            if pdf:
                report = self._print(stack or books, output.stage, offered)
            _write_records(stack or books, output.stage)
            files, warnings = output.publish(digest, kept, order.files)
        self._warn_of(*warnings)
        return Built(books, output.folder, files, report)

    def write_download(self, book: Book, folder: Path, printed: Path | None = None) -> None:
        """The site's book.pdf: the book as `printed`, unless that has answers and the site none."""
        edition, templates = book.for_download(), Templates(book.config.templates)
        if printed and edition is book:
            shutil.copyfile(printed, folder / "book.pdf")
        else:
            write_pdfs(edition, templates, folder, self.workers, only="book.pdf")

    def _prepare(self, order: Order, earlier: Sequence[Book], warnings: list[Problem]) -> Book:
        """No puzzle of the `earlier` volumes comes again."""
        entries = [entry for book in earlier for entry in book.entries]
        slots = spell_out(order, [entry.slot for entry in entries])
        plan = plan_pages(order.config, slots)
        warnings += review(order, plan)
        taken = {entry.fingerprint for entry in entries}
        puzzles, shortfalls = make_puzzles(order, slots, self.workers, self.memory, taken)
        warnings += shortfalls
        return assemble(order, plan, puzzles, make_ornaments(order, plan))

    def _write_site(
        self,
        books: Sequence[Book],
        folder: Path,
        offered: dict[str, Book],
        then_prints: bool = False,
    ) -> None:
        galleries = []
        for book in books:
            templates, has_pdf = Templates(book.config.templates), _download(book) in offered
            galleries.append(Gallery(book, templates, folder / book.order.folder, has_pdf))
            is_first = then_prints and book is books[0]
            with book.order.named_in_errors():
                galleries[-1].write(
                    self.workers, partial(warm_up, book, templates) if is_first else lambda: None
                )
        if books[0].order.volume:
            write_shelf(galleries, folder)

    def _print(
        self, books: Stack | Sequence[Book], stage: Path, offered: dict[str, Book]
    ) -> list[str]:
        """Returns the preflight's report."""
        if isinstance(books, Stack):
            return self._print_copies(books, stage)
        report = []
        for book in books:
            (folder := stage / book.order.folder).mkdir(exist_ok=True)
            with book.order.named_in_errors():
                templates = Templates(book.config.templates)
                self._warn_of(*write_pdfs(book, templates, folder, self.workers))
                label = f"{book.order.label}: " * bool(book.order.volume)
                report += [label + line for line in self._preflight(book, folder)]
                if _download(book) in offered:
                    (site := (stage / _download(book)).parent).mkdir(parents=True, exist_ok=True)
                    self.write_download(book, site, folder / "book.pdf")
        return report

    def _print_copies(self, stack: Stack, stage: Path) -> list[str]:
        from bookgen.render.pdf.copies import cover_file, on_disk, write_copies

        templates, report = Templates(stack.whole.config.templates), list[str]()
        self._warn_of(*write_copies(stack, templates, stage, self.workers))
        for copy in stack.copies if stack.whole.printer.is_shop else ():
            with tempfile.TemporaryDirectory(prefix="bookgen-") as scratch:
                for name, own in (("book.pdf", copy.file), ("cover.pdf", cover_file(copy))):
                    shutil.copyfile(on_disk(stage, own), Path(scratch, name))
                with copy.book.order.named_in_errors():
                    report += self._preflight(copy.book, Path(scratch))
        return list(dict.fromkeys(report))

    def _preflight(self, book: Book, folder: Path) -> Sequence[str]:
        if not book.printer.is_shop:
            return ()
        from bookgen.preflight.checks import preflight

        return preflight(book, folder, self.warn)

    def _proofread(self, books: Sequence[Book]) -> None:
        """A missing image or a page that overflows shows only in print."""
        templates = {own: Templates(own) for own in {book.config.templates for book in books}}
        stack = stacked(books) if books[0].order.copy else None
        if any(own and (own / "print").is_dir() for own in templates) and self._can_print():
            with tempfile.TemporaryDirectory(prefix="bookgen-") as scratch:
                self._print(stack or books, Path(scratch), _downloads(books))
            return
        for book in books:
            with book.order.named_in_errors():
                proofread(book, templates[book.config.templates])
        if stack and stack.key:
            proofread(stack.key, templates[stack.key.config.templates], only="answers.pdf")

    def _can_print(self) -> bool:
        try:
            engine.load()
        except BookgenError as error:
            (cause,) = error.problems
            self.warn(
                Problem(f"the print templates were not laid out: {cause.message}", cause.remedy)
            )
            return False
        return True

    def _warn_of(self, *problems: Problem) -> None:
        for problem in problems:
            self.warn(problem)


def _download(book: Book) -> str:
    return f"site/{book.order.folder}book.pdf"


def _downloads(books: Sequence[Book]) -> dict[str, Book]:
    return {_download(book): book for book in books if book.offers_download}


def _write_records(books: Stack | Sequence[Book], stage: Path) -> None:
    if isinstance(books, Stack):
        (stage / "book.json").write_bytes(record_of_copies(books).encode())
        return
    for book in books:
        (folder := stage / book.order.folder).mkdir(exist_ok=True)
        (folder / "book.json").write_bytes(record(book).encode())
