"""The latest state of a previewed book: its site, or what is wrong with its config."""

import shutil
import threading
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from bookgen.book.model import Book
from bookgen.config.order import read_order
from bookgen.core.errors import BookgenError, Problem
from bookgen.pipeline import Pipeline
from bookgen.render.site.files import Gallery
from bookgen.render.templating import Templates


@dataclass(frozen=True)
class Edition:
    number: int
    folder: Path
    book: Book | None = None
    error: str = ""


class Preview:
    def __init__(self, config: Path, scratch: Path, warn: Callable[[Problem], None]) -> None:
        self.config, self._scratch = config, scratch
        self.edition = Edition(0, scratch / "0")
        self._pipeline = Pipeline(warn=warn)  # it remembers mazes, so an edit remakes few
        self._busy = threading.Lock()

    def rebuild(self) -> Edition:
        with self._busy:
            number = self.edition.number + 1
            folder = self._scratch / str(number)
            try:
                book = self._pipeline.prepare(read_order(self.config))
                gallery = Gallery(
                    book, Templates(book.config.templates), folder, book.offers_download
                )
                gallery.write(self._pipeline.workers)
                self.edition = Edition(number, folder, book)
            except (BookgenError, OSError) as error:
                self.edition = Edition(number, folder, error=str(error))
            # The edition before this one may still be in the middle of a request.
            shutil.rmtree(self._scratch / str(number - 2), ignore_errors=True)
            return self.edition

    def render_pdf(self, edition: Edition) -> None:
        with self._busy:
            wanted = edition.book and edition.book.offers_download
            if edition.book and wanted and not (edition.folder / "book.pdf").exists():
                try:
                    self._pipeline.write_download(edition.book, edition.folder)
                except BookgenError as error:
                    # A browser drops a failed download in silence, so the open page is told.
                    if edition is self.edition:
                        self.edition = Edition(edition.number + 1, edition.folder, error=str(error))
                    raise
