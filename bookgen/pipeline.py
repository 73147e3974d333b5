"""The way of a book: config, specs, plan, puzzles, book, site and PDF, output folder."""

import shutil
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
from bookgen.core.errors import Place, Problem
from bookgen.core.workers import Workers
from bookgen.output import Output, open_output, part_of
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
        return assemble(order, plan, puzzles, make_ornaments(order, plan.cover))

    def check(self, config: Path) -> Book:
        book = self.prepare(read_order(config))
        proofread(book, Templates(book.config.templates))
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
                self._warn_of(*write_pdfs(book, templates, output.stage, self.workers))
            if pdf and book.printer.is_shop:
                from bookgen.preflight.checks import preflight

                report = preflight(book, output.stage)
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
