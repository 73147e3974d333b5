"""Ways to use bookgen and to look at what it made, none of which trust its own code."""

import ctypes
import json
import os
import subprocess
import sys
import time
from math import hypot
from pathlib import Path

import numpy as np
import pypdfium2
import shapely
import svgelements

ROOT = Path(__file__).resolve().parents[1]
BOOKGEN = [sys.executable, "-m", "bookgen"]
BARE = "omit: [belongs-to, contents, certificate]\n"
NO_PANGO = """\
import cffi
def refuse(self, name, *flags):
    raise OSError(f"cannot load library {name}")
cffi.FFI.dlopen = refuse
"""


def run(*arguments, cwd, env=None, **options):
    return subprocess.run(
        [*BOOKGEN, *map(str, arguments)],
        cwd=cwd,
        env={**os.environ, **(env or {})},
        capture_output=True,
        encoding="utf-8",
        timeout=300,
        **options,
    )


def wait_until(condition):
    for _ in range(3000):
        if condition():
            return
        time.sleep(0.02)
    raise AssertionError("it never happened")


def config_text(*sections, top=""):
    return f"title: Test\nseed: 1\n{top}\nsections:\n" + "".join(f"- {{{s}}}\n" for s in sections)


def facts(folder):
    return json.loads((folder / "book.json").read_text(encoding="utf-8"))


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def texts(pdf):
    pages = pypdfium2.PdfDocument(pdf)
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pages]


def type_sizes(pdf, number):
    """Each character of a page: itself, its height in points, and its middle from the top left."""
    page = pypdfium2.PdfDocument(pdf)[number - 1]
    text, matrix = page.get_textpage(), pypdfium2.raw.FS_MATRIX()
    for index in range(text.count_chars()):
        if (character := text.get_text_range(index, 1)).strip():
            pypdfium2.raw.FPDFText_GetMatrix(text, index, ctypes.byref(matrix))
            size = pypdfium2.raw.FPDFText_GetFontSize(text, index) * hypot(matrix.c, matrix.d)
            left, bottom, right, top = text.get_charbox(index)
            yield character, size, ((left + right) / 2, page.get_height() - (top + bottom) / 2)


def pixels(pdf, number, dpi=100, grey=True):
    image = pypdfium2.PdfDocument(pdf)[number - 1].render(scale=dpi / 72).to_pil()
    return np.asarray(image.convert("L" if grey else "RGB"))


def neighbours(maze, without=()):
    links = {cell: set() for cell in range(len(maze.centers)) if cell not in without}
    for a, b in maze.passages:
        if a in links and b in links:
            links[a].add(b)
            links[b].add(a)
    return links


def reached(links, start):
    seen, queue = {start}, [start]
    for cell in queue:
        queue += links[cell] - seen
        seen |= links[cell]
    return seen


def assert_perfect(maze, without=()):
    links = neighbours(maze, without)
    assert reached(links, maze.start) == set(links)
    assert sum(map(len, links.values())) == 2 * (len(links) - 1)
    assert len(set(maze.passages)) == len(maze.passages)
    path = maze.solution
    assert (path[0], path[-1]) == (maze.start, maze.finish)
    assert len(set(path)) == len(path) > 1
    assert all(path[index + 1] in links[cell] for index, cell in enumerate(path[:-1]))


def lines_of(element):
    """The strokes of an SVG element and of those in it, in the SVG's own units."""
    strokes = []
    for node in element.iter("{http://www.w3.org/2000/svg}path"):
        for segment in svgelements.Path(node.get("d")):
            if not isinstance(segment, svgelements.Move):
                steps = 2 if isinstance(segment, svgelements.Linear) else 8
                strokes.append([tuple(segment.point(t)) for t in np.linspace(0, 1, steps)])
    return shapely.MultiLineString(strokes)


def of_class(root, name):
    return next(node for node in root.iter() if node.get("class") == name)
