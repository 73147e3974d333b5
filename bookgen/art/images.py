"""Reads the user's image files as plain pixels, which can run and fetch nothing."""

import io
import re
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from xml.etree import ElementTree

import resvg_py
from PIL import Image, ImageCms, ImageOps
from PIL.AvifImagePlugin import AvifImageFile
from PIL.BmpImagePlugin import BmpImageFile
from PIL.GifImagePlugin import GifImageFile
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import PngImageFile
from PIL.TiffImagePlugin import TiffImageFile
from PIL.WebPImagePlugin import WebPImageFile

from bookgen.art.fonts import TEXT, fallbacks
from bookgen.core.errors import Refusal, quoted

MAX_PIXELS = 50_000_000
MAX_SVG_BYTES = 5_000_000
MAX_SVG_ELEMENTS = 100_000
WORKING_SIZE = 700  # pixels; shapes are traced at this size, so seeds depend on it
_EMBEDDED = re.compile(r"\s*(#|data:image/(png|jpe?g|gif|webp)[;,])")
_READERS = (
    PngImageFile,
    JpegImageFile,
    WebPImageFile,
    GifImageFile,
    BmpImageFile,
    TiffImageFile,
    AvifImageFile,
)
_UNREADABLE = {
    rb".{4}ftyp(mif1.{4,16}|msf1.{4,16})?he[iv][cxms]": (
        "a HEIC photo",
        "export it from your photo app as JPEG",
    ),
    rb"%PDF": ("a PDF", "export the picture from it as PNG or SVG"),
    rb"8BPS": ("a Photoshop document", "export it as PNG"),
    rb"(?i)\s*<(!doctype )?html": ("a web page", "open it, and save the picture itself"),
}


@dataclass(frozen=True)
class UserImage:
    key: str
    name: str = field(compare=False)
    pixels: Image.Image = field(compare=False)  # RGBA, upright, at most WORKING_SIZE a side
    data: bytes = field(compare=False, repr=False)

    def within(self, size: int) -> Image.Image:
        """RGBA, sRGB and upright, with as many pixels as the file has, up to `size` a side."""
        return _upright(_in_srgb(_read(self.data, Path(self.name), size)), size)

    @property
    def longer_side(self) -> int:
        """In pixels; 0 for an SVG."""
        image = _opened(self.data, Path(self.name))
        return max(image.size) if image else 0

    @property
    def is_lossy(self) -> bool:
        image = _opened(self.data, Path(self.name))
        return isinstance(image, JpegImageFile | WebPImageFile | AvifImageFile)

    @property
    def is_cut_out(self) -> bool:
        return any(self.pixels.getchannel("A").histogram()[:128])

    def on_white(self) -> Image.Image:
        paper = Image.new("RGBA", self.pixels.size, "white")
        return Image.alpha_composite(paper, self.pixels).convert("RGB")


def read_image(path: Path) -> UserImage:
    data = path.read_bytes()
    try:
        pixels = _upright(_read(data, path, WORKING_SIZE), WORKING_SIZE)
    except Refusal:
        raise
    except Image.DecompressionBombError:
        raise Refusal(f"{path.name} is over the limit of 50 megapixels", "scale it down") from None
    except (
        OSError,
        ValueError,
        SyntaxError,
        LookupError,
        RuntimeError,
        EOFError,
        TypeError,
    ) as error:
        message = f"{path.name} is not a picture that can be read"
        raise Refusal(message, "save it again as PNG, JPEG or SVG") from error
    return UserImage(f"file:{sha256(data).hexdigest()}", path.name, pixels, data)


def _read(data: bytes, path: Path, size: int) -> Image.Image:
    image = _opened(data, path) or PngImageFile(io.BytesIO(_render_svg(data, path, size)))
    if image.width * image.height > MAX_PIXELS:
        raise Image.DecompressionBombError
    return image


def _opened(data: bytes, path: Path) -> Image.Image | None:
    """By content, as browsers save files under any name. None if it may be an SVG."""
    for signature, (kind, remedy) in _UNREADABLE.items():
        if re.match(signature, data, re.DOTALL):
            raise Refusal(f"{path.name} is {kind}, which cannot be read as a picture", remedy)
    # Not Image.open, which warns of a huge image; only a process-wide filter could silence that.
    for reader in _READERS:
        _, accepts = Image.OPEN[str(reader.format)]
        if accepts and accepts(data[:16]):
            return reader(io.BytesIO(data))
    return None


def _in_srgb(image: Image.Image) -> Image.Image:
    """By its colour profile. One that is damaged is ignored, as a browser would."""
    if not (profile := image.info.get("icc_profile")):
        return image
    image = _eight_bits(ImageOps.exif_transpose(image))
    colors = image.convert({"RGBA": "RGB", "LA": "L"}.get(image.mode, image.mode))
    try:
        srgb = ImageCms.createProfile("sRGB")
        shown = ImageCms.profileToProfile(colors, io.BytesIO(profile), srgb, outputMode="RGB")
    except ImageCms.PyCMSError:
        return image
    assert shown
    if image.mode in ("RGBA", "LA"):
        shown.putalpha(image.getchannel("A"))
    return shown


def _eight_bits(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # 16 bits a sample, which convert() would clip to white
        return image.convert("I").point(lambda value: value / 257).convert("L")
    if image.mode in ("1", "P") or "transparency" in image.info:
        return image.convert("RGBA")
    return image


def _upright(image: Image.Image, size: int) -> Image.Image:
    image = _eight_bits(image)
    image.thumbnail((size, size), Image.Resampling.LANCZOS)
    return ImageOps.exif_transpose(image).convert("RGBA")


def _render_svg(data: bytes, path: Path, size: int) -> bytes:
    if b"<" not in data[:1000]:
        raise ValueError("not XML")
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
