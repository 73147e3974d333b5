"""Prints a run of pages with WeasyPrint, from the book's own files and fonts alone."""

import logging
import mimetypes
import os
import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from bookgen.core.errors import InputError, Place, Problem
from bookgen.core.resources import TEMPLATES
from bookgen.render.pdf.artist import SCENE, Manuscript
from bookgen.render.pdf.engine import load
from bookgen.render.pdf.fonts import faces

ENVIRONMENT = {
    # Pango would otherwise set an emoji in the system's colour font.
    "FONTCONFIG_FILE": str(Path(__file__).with_name("no-system-fonts.conf")),
    # Without HarfBuzz-Subset, fonts would be stamped with the time.
    "SOURCE_DATE_EPOCH": "315532800",
}
_RGB_GREY = re.compile(rb"^(\S+) \1 \1 (rg|RG)$")


class Impression(NamedTuple):
    pdf: bytes
    warnings: list[Problem]


def print_pdf(manuscript: Manuscript) -> Impression:
    weasyprint = load()
    from bookgen.render.pdf.forms import Scene  # loads fontTools

    scenes = {url: Scene(svg) for url, svg in manuscript.drawings.items() if url.startswith(SCENE)}
    fonts = dict(faces(manuscript.html + manuscript.extra_text, manuscript.font))
    rules = [f"@font-face {{ font-family: {name}; src: url(font:{name}) }}" for name in fonts]
    for role in ("Heading", "Text"):
        families = ", ".join(name for name in fonts if name.startswith(role))
        rules.append(f".{role.lower()} {{ font-family: {families} }}")
    base = (manuscript.folder or TEMPLATES).resolve() / "print" / "book.html"
    fetcher = _fetcher(manuscript, fonts)
    with _environment(), _listening() as heard:
        font_config = weasyprint.text.fonts.FontConfiguration()
        styles = weasyprint.CSS(
            string="".join(rules) + manuscript.css, font_config=font_config, url_fetcher=fetcher
        )
        html = weasyprint.HTML(string=manuscript.html, base_url=base.as_uri(), url_fetcher=fetcher)
        document = html.render(stylesheets=[styles], font_config=font_config, cache=scenes)
        # Binding compresses it.
        pdf = document.write_pdf(finisher=_greys_as_grey, uncompressed_pdf=True)
    place = Place(str(manuscript.folder)) if manuscript.folder else None
    problems = [Problem(text, "check the print templates", place) for _, text in heard]
    failures = [
        p
        for p, (level, text) in zip(problems, heard)
        if level >= logging.ERROR or ".notdef" in text
    ]
    if len(document.pages) != manuscript.pages:
        message = (
            f"the templates made {len(document.pages)} pages where {manuscript.pages} are planned"
        )
        failures.append(Problem(message, "keep what a template adds within its page", place))
    if failures:
        raise InputError(*failures)
    return Impression(pdf, problems)


def _fetcher(manuscript: Manuscript, fonts: dict[str, bytes]) -> Any:
    from urllib.request import url2pathname

    urls = load().urls
    embedded = urls.URLFetcher(allowed_protocols=["data"])

    def fetch(url: str) -> Any:
        parts = urlsplit(url)
        if url in manuscript.drawings:
            body = manuscript.drawings[url]().encode()
            return urls.URLFetcherResponse(url, body, {"Content-Type": "image/svg+xml"})
        if parts.scheme == "font":
            return urls.URLFetcherResponse(url, fonts[parts.path])
        if parts.scheme == "data":
            return embedded(url)
        if parts.scheme == "file" and manuscript.folder and not parts.netloc:
            path = Path(url2pathname(parts.path)).resolve()
            if path.is_relative_to(manuscript.folder.resolve()):
                kind = mimetypes.guess_type(path)[0] or "application/octet-stream"
                return urls.URLFetcherResponse(url, path.read_bytes(), {"Content-Type": kind})
        raise ValueError("a book loads only files from its templates folder")

    class OwnFilesOnly(urls.URLFetcher):  # type: ignore[misc,name-defined]
        def fetch(self, url: str, headers: object = None) -> Any:
            return fetch(url)

    return OwnFilesOnly()


@contextmanager
def _environment() -> Iterator[None]:
    """WeasyPrint's font files go into a folder of ours, as it may never remove its own."""
    before = {name: os.environ.pop(name) for name in ENVIRONMENT if name in os.environ}
    os.environ.update(ENVIRONMENT)
    with tempfile.TemporaryDirectory(prefix="bookgen-", ignore_cleanup_errors=True) as scratch:
        usual, tempfile.tempdir = tempfile.tempdir, scratch
        try:
            yield
        finally:
            tempfile.tempdir = usual
            for name in ENVIRONMENT:
                os.environ.pop(name, None)
            os.environ.update(before)


@contextmanager
def _listening() -> Iterator[list[tuple[int, str]]]:
    """WeasyPrint only logs a missing image or glyph, on a logger that is silent by default."""
    heard: list[tuple[int, str]] = []

    def hear(record: logging.LogRecord) -> bool:
        if record.levelno >= logging.WARNING and "HarfBuzz-Subset" not in record.getMessage():
            heard.append((record.levelno, record.getMessage()))
        return False

    logger = logging.getLogger("weasyprint")
    logger.addFilter(hear)
    try:
        yield heard
    finally:
        logger.removeFilter(hear)


def _greys_as_grey(_: object, pdf: Any) -> None:
    """CSS has no grey ink, and black written as RGB can print as four inks."""
    for item in pdf.objects:
        for index, operation in enumerate(operations := getattr(item, "stream", [])):
            sets_rgb = isinstance(operation, bytes) and operation[-2:] in (b"rg", b"RG")
            if sets_rgb and (grey := _RGB_GREY.match(operation)):
                operations[index] = grey[1] + b" " + grey[2][1:]
