"""Notices when a config, or anything it names, changes.

It compares the files' times and sizes. File events would have to be watched before a build has
said which files matter, and miss editors that replace a file, and network drives.
"""

import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from bookgen.serve.preview import Preview

INTERVAL = 0.1  # seconds
RELEVANT = ".png", ".jpg", ".jpeg", ".svg", ".ttf", ".otf", ".html", ".css", ".js", ".xml"
MOST_FOLDERS = 50  # the config may lie in a home folder


def changes(preview: Preview) -> Iterator[None]:
    """Yields once at first, and again whenever the files differ from those last built."""
    files, folders = {preview.config}, set[Path]()
    while True:
        before = _stamps(files, folders)
        yield
        if book := preview.edition.book:
            files = set(book.order.files)
            folders = {book.config.templates} if book.config.templates else set()
        else:  # a missing file could turn up anywhere nearby
            folders.add(preview.config.parent)
        # What changed during the build counts; what was only just discovered does not.
        built = {path: before.get(path, stamp) for path, stamp in _stamps(files, folders).items()}
        while _stamps(files, folders) == built:
            time.sleep(INTERVAL)


def _stamps(files: set[Path], folders: set[Path]) -> dict[Path, tuple[int, int]]:
    found, queue = set(files), sorted(folders)
    for index, folder in enumerate(queue):
        with suppress(OSError):
            entries = sorted(folder.glob("[!.]*")) if index < MOST_FOLDERS else []
            queue += filter(Path.is_dir, entries)
            found.update(path for path in entries if path.suffix.lower() in RELEVANT)
    stamps = {}
    for path in found:
        with suppress(OSError):  # an editor is replacing it
            status = path.stat()
            stamps[path] = status.st_mtime_ns, status.st_size
    return stamps
