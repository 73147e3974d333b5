"""The way of a book: config, specs, plan, puzzles, book, site and PDF, output folder."""

import shutil
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from bookgen.book.assembly import assemble
from bookgen.book.making import Memory, make_puzzles
from bookgen.book.model import Book
from bookgen.book.ornaments import make_ornaments
from bookgen.book.plan import plan_pages
from bookgen.book.review import review
from bookgen.book.slots import spell_out
from bookgen.config.order import Order, read_order
from bookgen.core.errors import BookgenError, Place, Problem
from bookgen.core.workers import Workers
from bookgen.output import Output, open_output, part_of
from bookgen.render.pdf import engine
from bookgen.render.pdf.files import proofread, warm_up, write_pdfs
from bookgen.render.record import record
from bookgen.render.site.files import Gallery
from bookgen.render.templating import Templates

DOWNLOAD = "site/book.pdf"


@dataclass(frozen=True)
class Built:
    book: Book
    folder: Path
    files: Sequence[str]
    preflight: Sequence[str]


@dataclass(frozen=True)
class Pipeline:
    workers: Workers = field(default_factory=Workers)
    warn: Callable[[Problem], None] = lambda _: None
    memory: Memory = field(default_factory=dict)

    def prepare(self, order: Order) -> Book:
        """Everything short of rendering."""
        self._warn_of(*order.warnings, *Templates(order.config.templates).warnings())
        slots = spell_out(order)
        plan = plan_pages(order.config, slots)
        self._warn_of(*review(order, plan))
        puzzles, warnings = make_puzzles(order, slots, self.workers, self.memory)
        self._warn_of(*warnings)
        return assemble(order, plan, puzzles, make_ornaments(order, plan))

    def check(self, config: Path) -> Book:
        """Raises what a build would. The user's own templates are tried in a scratch folder."""
        book = self.prepare(read_order(config))
        self._proofread(book)
        if book.config.templates:
            with tempfile.TemporaryDirectory(prefix="bookgen-") as scratch:
                self._write_preview(book, Path(scratch))
        return book

    def preview(self, config: Path, folder: Path) -> Book:
        """Checks the book, and writes its site alone straight into the folder."""
        book = self.prepare(read_order(config))
        self._proofread(book)
        self._write_preview(book, folder)
        return book

    def build(
        self, config: Path, folder: Path | None, seed: str | None, pdf: bool, site: bool
    ) -> Built:
        book = self.prepare(read_order(config, seed))
        templates, digest = Templates(book.config.templates), book.order.digest()
        report: Sequence[str] = ()
        with open_output(folder or Path("output", config.stem)) as output:
            kept = self._kept(output, book, digest, pdf, site)
            offers_pdf = site and book.offers_download and (pdf or DOWNLOAD in kept)
            if site:
                gallery = Gallery(book, templates, output.stage / "site", offers_pdf)
                gallery.write(
                    self.workers, meanwhile=lambda: warm_up(book, templates) if pdf else None
                )
            if pdf:
                report = self._print(book, templates, output.stage)
            if pdf and offers_pdf:
                self.write_download(book, output.stage / "site", output.stage / "book.pdf")
            (output.stage / "book.json").write_bytes(record(book).encode())
            files, warnings = output.publish(digest, kept, book.order.files)
        self._warn_of(*warnings)
        return Built(book, output.folder, files, report)

    def write_download(self, book: Book, folder: Path, printed: Path | None = None) -> None:
        """The site's book.pdf: the book as `printed`, unless that has answers and the site none."""
        edition, templates = book.for_download(), Templates(book.config.templates)
        if printed and edition is book:
            shutil.copyfile(printed, folder / "book.pdf")
        else:
            write_pdfs(edition, templates, folder, self.workers, only="book.pdf")

    def _print(self, book: Book, templates: Templates, folder: Path) -> Sequence[str]:
        """Returns the preflight's report."""
        self._warn_of(*write_pdfs(book, templates, folder, self.workers))
        if not book.printer.is_shop:
            return ()
        from bookgen.preflight.checks import preflight

        return preflight(book, folder, self.warn)

    def _proofread(self, book: Book) -> None:
        """A missing image or a page that overflows shows only in print."""
        templates = Templates(book.config.templates)
        if not (templates.own and (templates.own / "print").is_dir() and self._can_print()):
            proofread(book, templates)
            return
        with tempfile.TemporaryDirectory(prefix="bookgen-") as scratch:
            self._print(book, templates, folder := Path(scratch))
            if book.offers_download:
                (folder / "site").mkdir()
                self.write_download(book, folder / "site", folder / "book.pdf")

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

    def _write_preview(self, book: Book, folder: Path) -> None:
        templates = Templates(book.config.templates)
        Gallery(book, templates, folder, book.offers_download).write(self.workers)

    def _kept(self, output: Output, book: Book, digest: str, pdf: bool, site: bool) -> list[str]:
        """What earlier builds wrote of the parts that this one leaves out."""
        skipped = [part for part, wanted in (("pdf", pdf), ("site", site)) if not wanted]
        present = [name for name in output.ledger if (output.folder / name).is_file()]
        kept = [name for name in present if part_of(name) in skipped]
        for part in sorted({part_of(name) for name in kept if output.ledger[name].order != digest}):
            what = "the PDF" if part == "pdf" else "the site"
            message = f"{what} from an earlier build was kept, and is outdated"
            self.warn(Problem(message, f"build without --no-{part}", Place(str(output.folder))))
        # An older download may hold answers that the site is now meant to withhold.
        harmless = book.config.site.answers or (
            DOWNLOAD in present and output.ledger[DOWNLOAD].order == digest
        )
        if site and not pdf and DOWNLOAD in present and book.offers_download and harmless:
            kept.append(DOWNLOAD)
        return kept

    def _warn_of(self, *problems: Problem) -> None:
        for problem in problems:
            self.warn(problem)
