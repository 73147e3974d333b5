"""Makes the manual's pictures from real books: make pictures, or pictures.py NAME ..."""

import json
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from pathlib import Path

import pypdfium2
from PIL import Image

import bookgen
from bookgen.catalog.scenes import SCENES
from bookgen.core.resources import examples
from bookgen.core.workers import cores

PICTURES = Path(__file__).resolve().parent / "pictures"
SCRATCH = tempfile.TemporaryDirectory()
GAP = 14
SHEETS = "title: Samples\nseed: 1\nomit: [belongs-to, contents, certificate]\n"
ILLUSTRATED = SHEETS + "scene: true\ncolor: true\n"
GRIDS = """\
page: 6x7.5in
theme: animals
sections:
  - {size: 12, grid: [square, hex, triangle], caption: [square, hex, triangle]}
  - {size: 6, grid: circle, caption: circle}
  - {size: 12, grid: organic, caption: organic}
  - {size: 16, shape: heart, caption: "shape: heart"}
  - {size: 24, shape: [cat face, butterfly], grid: [hex, organic],
     caption: ["shape: cat face", "shape: butterfly"]}
  - {size: 16, text: AÖ, caption: "text: AÖ"}
"""
WORD_SEARCHES = """\
color: true
sections:
  - {kind: wordsearch, age: 5, theme: farm, scene: true}
  - {kind: wordsearch, age: 8, theme: fairytale, shape: heart}
  - {kind: wordsearch, age: adult}
"""
SUDOKUS = """\
color: true
theme: ocean
sections:
  - {kind: sudoku, age: 4, scene: true}
  - {kind: sudoku, age: 7}
  - {kind: sudoku, difficulty: hard}
"""
DOTS = """\
color: true
sections:
  - {kind: dots, age: 5, theme: farm, scene: true}
  - {kind: dots, shape: 🦄, dots: 70}
"""
SUMS = """\
color: true
sections:
  - {age: 6, sums: add, up_to: 10, theme: dinosaurs, scene: true}
  - {age: 8, sums: multiply, theme: space}
"""

Page = tuple[Path, int]


@cache
def built(config: Path | str) -> Path:
    """From a file, or from the text of one."""
    folder = Path(tempfile.mkdtemp(dir=SCRATCH.name))
    if isinstance(config, str):
        (folder / "book.yaml").write_text(config, encoding="utf-8")
        config = folder / "book.yaml"
    return bookgen.build(config, folder / "out", site=False, jobs=cores())


def pages(config: Path | str, *numbers: int) -> list[Page]:
    return [(built(config) / "book.pdf", number) for number in numbers]


def puzzles(config: Path | str, answers: bool = False) -> list[Page]:
    return _puzzle_pages(built(config), "page") + answers * _puzzle_pages(
        built(config), "answer_page"
    )


def _puzzle_pages(folder: Path, field: str) -> list[Page]:
    record = json.loads((folder / "book.json").read_text(encoding="utf-8"))
    numbers = dict.fromkeys(puzzle[field] for puzzle in record["puzzles"])
    return [(folder / "book.pdf", number) for number in numbers]


def scenes() -> list[Page]:
    section = "  - {{size: 8, route: winding, clearings: 1, scene: {0}, caption: {0}}}\n"
    return puzzles(ILLUSTRATED + "sections:\n" + "".join(map(section.format, SCENES)))


def modes() -> list[Page]:
    section = "sections: [{size: 8, route: winding, clearings: 1, scene: reef}]"
    keys = "color: true\n", "color: true\nbackground: light\n", ""
    return [page for own in keys for page in puzzles(SHEETS + own + section)]


def glimpse(example: Path) -> list[Page]:
    """Its first page, and puzzles from all through it."""
    folder = min(built(example).rglob("book.json")).parent
    found = _puzzle_pages(folder, "page")
    spread = (found[round(step * (len(found) - 1) / 4)] for step in range(5))
    return list(dict.fromkeys([(folder / "book.pdf", 1), *spread]))[:6]


def subjects() -> Iterator[tuple[str, Callable[[], list[Page]], int, int]]:
    """Each picture's name, pages, columns, and height of a page."""
    kids, activity, adventure = (examples()[name] for name in ("kids", "activity", "adventure"))
    yield (
        "pages",
        lambda: pages(kids, 1, 10, 17, 27, 30) + pages(activity, 6, 7, 19, 17, 27),
        5,
        440,
    )
    yield "scenes", scenes, 7, 300
    yield "modes", modes, 3, 560
    yield "grids", partial(puzzles, SHEETS + GRIDS), 5, 420
    yield "twists", partial(pages, adventure, 4, 10, 13, 16, 20, 31), 3, 620
    yield "wordsearch", partial(puzzles, SHEETS + WORD_SEARCHES), 3, 520
    yield "sudoku", partial(puzzles, SHEETS + SUDOKUS), 3, 520
    yield "dots", partial(puzzles, SHEETS + DOTS, answers=True), 3, 560
    yield "sums", partial(puzzles, SHEETS + SUMS, answers=True), 3, 620
    for name, example in examples().items():
        yield f"example-{name}", partial(glimpse, example), 6, 300


def sheet(shown: Sequence[Page], columns: int, height: int) -> Image.Image:
    images = []
    for file, number in shown:
        page = pypdfium2.PdfDocument(file)[number - 1]
        images.append(page.render(scale=height / page.get_height()).to_pil())
    width, rows = max(image.width for image in images) + GAP, -(-len(images) // columns)
    size = min(columns, len(images)) * width + GAP, rows * (height + GAP) + GAP
    whole = Image.new("RGB", size, "#d5d9e0")
    for index, image in enumerate(images):
        whole.paste(image, (GAP + index % columns * width, GAP + index // columns * (height + GAP)))
    return whole


if __name__ == "__main__":
    with SCRATCH:
        for name, shown, columns, height in subjects():
            if name in sys.argv or not sys.argv[1:]:
                sheet(shown(), columns, height).save(PICTURES / f"{name}.webp", quality=82)
