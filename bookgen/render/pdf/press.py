"""The one module that knows WeasyPrint."""

import logging
import mimetypes
import os
import platform
import re
import sys
import tempfile
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from functools import cache
from io import StringIO
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from bookgen.errors import BookgenError, InputError, Place, Problem
from bookgen.render.pdf.artist import Manuscript
from bookgen.render.pdf.fonts import faces
from bookgen.resources import TEMPLATES

PANGO_BY_SYSTEM = {
    "debian": "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    "fedora": "sudo dnf install pango",
    "arch": "sudo pacman -S pango",
    "alpine": "sudo apk add pango",
    "darwin": "brew install pango",
    "win32": 'install MSYS2, and run "pacman -S mingw-w64-x86_64-pango" in it',
}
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


@cache
def load() -> Any:
    """Imports WeasyPrint, which takes a second and needs the system's Pango."""
    try:
        with redirect_stdout(StringIO()), warnings.catch_warnings(action="ignore"):
            import weasyprint
    except OSError as error:
        remedy = f"install it: {_how_to_install()}\n  or build the site alone with --no-pdf"
        raise BookgenError(Problem("making a PDF needs the Pango library", remedy)) from error
    return weasyprint


def print_pdf(manuscript: Manuscript) -> Impression:
    weasyprint = load()
    from weasyprint.text.fonts import FontConfiguration

    fonts = dict(faces(manuscript.html + manuscript.extra_text, manuscript.font))
    rules = [f"@font-face {{ font-family: {name}; src: url(font:{name}) }}" for name in fonts]
    for role in ("Heading", "Text"):
        families = ", ".join(name for name in fonts if name.startswith(role))
        rules.append(f".{role.lower()} {{ font-family: {families} }}")
    base = (manuscript.folder or TEMPLATES).resolve() / "print" / "book.html"
    fetcher = _fetcher(manuscript, fonts)
    with _environment(), _listening() as heard:
        font_config = FontConfiguration()
        styles = weasyprint.CSS(
            string="".join(rules) + manuscript.css, font_config=font_config, url_fetcher=fetcher
        )
        html = weasyprint.HTML(string=manuscript.html, base_url=base.as_uri(), url_fetcher=fetcher)
        document = html.render(stylesheets=[styles], font_config=font_config)
        pdf = document.write_pdf(
            finisher=_greys_as_grey, uncompressed_pdf=True
        )  # binding compresses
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

    from weasyprint.urls import URLFetcher, URLFetcherResponse

    embedded = URLFetcher(allowed_protocols=["data"])

    def fetch(url: str) -> Any:
        parts = urlsplit(url)
        if url in manuscript.drawings:
            body = manuscript.drawings[url]().encode()
            return URLFetcherResponse(url, body, {"Content-Type": "image/svg+xml"})
        if parts.scheme == "font":
            return URLFetcherResponse(url, fonts[parts.path])
        if parts.scheme == "data":
            return embedded(url)
        if parts.scheme == "file" and manuscript.folder and not parts.netloc:
            path = Path(url2pathname(parts.path)).resolve()
            if path.is_relative_to(manuscript.folder.resolve()):
                kind = mimetypes.guess_type(path)[0] or "application/octet-stream"
                return URLFetcherResponse(url, path.read_bytes(), {"Content-Type": kind})
        raise ValueError("a book loads only files from its templates folder")

    class OwnFilesOnly(URLFetcher):  # type: ignore[misc]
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


def _how_to_install() -> str:
    systems = [sys.platform]
    try:
        release = platform.freedesktop_os_release()
        systems += [release["ID"], *release.get("ID_LIKE", "").split()]
    except OSError:
        pass
    known = (PANGO_BY_SYSTEM[name] for name in systems if name in PANGO_BY_SYSTEM)
    return next(known, 'ask your package manager for "pango"')
