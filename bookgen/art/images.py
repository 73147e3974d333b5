"""Reads the user's PNG, JPEG and SVG files as plain pixels, which can run and fetch nothing."""

import io
import re
import warnings
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from xml.etree import ElementTree

import resvg_py
from PIL import Image, ImageOps

from bookgen.art.fonts import TEXT, fallbacks
from bookgen.core.errors import Refusal, quoted

MAX_PIXELS = 50_000_000
MAX_SVG_BYTES = 5_000_000
MAX_SVG_ELEMENTS = 100_000
WORKING_SIZE = 700  # pixels; over 300 dpi at the largest size a picture is printed
_EMBEDDED = re.compile(r"\s*(#|data:image/(png|jpe?g|gif|webp)[;,])")


@dataclass(frozen=True)
class UserImage:
    key: str
    name: str = field(compare=False)
    pixels: Image.Image = field(compare=False)  # RGBA, upright, at most WORKING_SIZE a side
    data: bytes = field(compare=False, repr=False)

    def within(self, size: int) -> Image.Image:
        """RGBA and upright, with as many pixels as the file has, up to `size` a side."""
        return _pixels(self.data, Path(self.name), size)

    def on_white(self) -> Image.Image:
        paper = Image.new("RGBA", self.pixels.size, "white")
        return Image.alpha_composite(paper, self.pixels).convert("RGB")


def read_image(path: Path) -> UserImage:
    data = path.read_bytes()
    try:
        pixels = _pixels(data, path, WORKING_SIZE)
    except Refusal:
        raise
    except (OSError, ValueError, SyntaxError, LookupError, RecursionError) as error:
        message = f"{path.name} is not a picture that can be read"
        raise Refusal(message, "save it again as PNG, JPEG or SVG") from error
    return UserImage(f"file:{sha256(data).hexdigest()}", path.name, pixels, data)


def _pixels(data: bytes, path: Path, size: int) -> Image.Image:
    is_svg = path.suffix.lower() == ".svg"
    return _decode(_render_svg(data, path, size) if is_svg else data, path, size)


def _decode(data: bytes, path: Path, size: int) -> Image.Image:
    too_large = Refusal(f"{path.name} is over the limit of 50 megapixels", "scale it down")
    with warnings.catch_warnings(action="ignore"):
        try:
            image: Image.Image = Image.open(io.BytesIO(data), formats=("PNG", "JPEG"))
        except Image.DecompressionBombError:
            raise too_large from None
        if image.width * image.height > MAX_PIXELS:
            raise too_large
        if image.mode.startswith("I"):  # 16 bits a sample, which convert() would clip to white
            image = image.point(lambda value: value / 257).convert("L")
        elif image.mode in ("1", "P") or "transparency" in image.info:
            image = image.convert("RGBA")
        image.thumbnail((size, size), Image.Resampling.LANCZOS)
        return ImageOps.exif_transpose(image).convert("RGBA")


def _render_svg(data: bytes, path: Path, size: int) -> bytes:
    if len(data) > MAX_SVG_BYTES:
        raise Refusal(f"{path.name} is over the limit of 5 MB for an SVG", "save it as PNG")
    root = ElementTree.fromstring(data)
    for count, element in enumerate(root.iter()):
        if count > MAX_SVG_ELEMENTS:
            raise Refusal(f"{path.name} is over the limit of 100,000 elements", "save it as PNG")
        for name, value in element.items():
            is_link = element.tag.rpartition("}")[2] == "a"
            if name.rpartition("}")[2] == "href" and not is_link and not _EMBEDDED.match(value):
                message = f"{path.name} refers to {quoted(value)}, outside itself"
                raise Refusal(message, "embed that in the SVG, or save it as PNG")
    return bytes(
        resvg_py.svg_to_bytes(
            svg_string=ElementTree.tostring(root, encoding="unicode"),
            width=size,
            height=size,
            dpi=96,
            skip_system_fonts=True,
            font_files=[str(TEXT.data), str(fallbacks(400)[0].data)],
            font_family="ABeeZee",
            serif_family="ABeeZee",
            sans_serif_family="ABeeZee",
        )
    )
