"""Makes the manual's pictures from real books: make pictures"""

import tempfile
from collections.abc import Sequence
from pathlib import Path

import pypdfium2
from PIL import Image

import bookgen

DOCS = Path(__file__).resolve().parent
CONFIG = DOCS.parent / "config"
GAP = 14
GRIDS_AND_SHAPES = """\
title: Grids and shapes
seed: 1
page: 6x7.5in
layout: worksheets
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


def sheet(name: str, pages: Sequence[tuple[Path, int]], columns: int, height: int) -> None:
    images = []
    for file, number in pages:
        page = pypdfium2.PdfDocument(file)[number - 1]
        images.append(page.render(scale=height / page.get_height()).to_pil())
    width, rows = images[0].width + GAP, -(-len(images) // columns)
    whole = Image.new("RGB", (columns * width + GAP, rows * (height + GAP) + GAP), "#d5d9e0")
    for index, image in enumerate(images):
        whole.paste(image, (GAP + index % columns * width, GAP + index // columns * (height + GAP)))
    whole.quantize(256, Image.Quantize.FASTOCTREE).save(DOCS / f"{name}.png", optimize=True)


def main(folder: Path) -> None:
    (folder / "grids.yaml").write_text(GRIDS_AND_SHAPES, encoding="utf-8")
    kids, twists, grids = (
        bookgen.build(config, folder / config.stem, site=False) / "book.pdf"
        for config in (CONFIG / "kids.yaml", CONFIG / "adventure.yaml", folder / "grids.yaml")
    )
    sheet("pages", [(kids, number) for number in (1, 4, 23, 33, 50)], 5, 480)
    sheet("grids", [(grids, number) for number in range(1, 11)], 5, 420)
    sheet("twists", [(twists, number) for number in (4, 10, 13, 16, 20, 31)], 3, 620)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
