"""Where a page's ink and letters lie, seen by rendering it."""

from collections.abc import Iterator
from contextlib import closing
from typing import Any

from PIL import Image, ImageOps

from bookgen.core.rect import Rect

PIXELS_PER_POINT = 1.5


def picture_of(page: Any) -> Image.Image:
    with closing(page.render(scale=PIXELS_PER_POINT, grayscale=True)) as bitmap:
        image: Image.Image = bitmap.to_pil().convert("L")
    return image


def ink_box(image: Image.Image) -> Rect | None:
    """Shrunk by the pixel that anti-aliasing may add on each side."""
    box = ImageOps.invert(image).point(lambda ink: 255 * (ink > 6)).getbbox()
    if box is None:
        return None
    left, top, right, bottom = (edge / PIXELS_PER_POINT for edge in box)
    return Rect(left, top, right - left, bottom - top).inset(1 / PIXELS_PER_POINT)


def is_plain(image: Image.Image, area: Rect) -> bool:
    x, y, width, height = (round(value * PIXELS_PER_POINT) for value in area.inset(1))
    return len(image.crop((x, y, x + width, y + height)).getcolors() or ()) == 1


def letter_boxes(page: Any) -> Iterator[Rect]:
    text, height = page.get_textpage(), page.get_height()
    for index in range(text.count_chars()):
        left, bottom, right, top = text.get_charbox(index)
        if right > left and top > bottom and text.get_text_range(index, 1).strip():
            yield Rect(left, height - top, right - left, top - bottom)
