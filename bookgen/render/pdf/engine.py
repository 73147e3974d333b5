"""The one module that imports WeasyPrint, which is slow to load and needs the system's Pango."""

import ctypes.util
import platform
import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from functools import cache
from io import StringIO
from typing import Any

from bookgen.core.errors import BookgenError, Problem

PANGO_BY_SYSTEM = {
    "debian": "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    "fedora": "sudo dnf install pango",
    "arch": "sudo pacman -S pango",
    "alpine": "sudo apk add pango",
    "darwin": "brew install pango",
    "win32": 'install MSYS2, and run "pacman -S mingw-w64-x86_64-pango" in it',
}


@cache
def load() -> Any:
    try:
        with _no_guessing(), redirect_stdout(StringIO()), warnings.catch_warnings(action="ignore"):
            import weasyprint.svg
    except OSError as error:
        remedy = f"install it: {_how_to_install()}\n  or build the site alone with --no-pdf"
        raise BookgenError(Problem("making a PDF needs the Pango library", remedy)) from error
    weasyprint.svg.size = _plain_numbers_first(weasyprint.svg.size)
    return weasyprint


@contextmanager
def _no_guessing() -> Iterator[None]:
    """WeasyPrint tries other systems' library names first, and on Linux each miss runs gcc and ld.

    That is a third of its import. With no search it goes straight on to the Linux names.
    """
    search = ctypes.util.find_library
    if sys.platform == "linux":
        ctypes.util.find_library = lambda name: None
    try:
        yield
    finally:
        ctypes.util.find_library = search


def _plain_numbers_first(read_length: Callable[..., float]) -> Callable[..., float]:
    """The same results. WeasyPrint's own runs an import for every coordinate of every path."""

    def read(text: str, *references: float) -> float:
        try:
            return float(text)
        except (TypeError, ValueError):
            return read_length(text, *references)

    return read


def _how_to_install() -> str:
    systems = [sys.platform]
    try:
        release = platform.freedesktop_os_release()
        systems += [release["ID"], *release.get("ID_LIKE", "").split()]
    except OSError:
        pass
    known = (PANGO_BY_SYSTEM[name] for name in systems if name in PANGO_BY_SYSTEM)
    return next(known, 'ask your package manager for "pango"')
