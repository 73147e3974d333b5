"""Mends what a print shop would refuse in a picture, where that leaves its look as it was."""

from typing import Any

from pikepdf import Name, Pdf, PdfImage, Stream
from PIL import Image

# A cut-out is partly transparent only along its edges. A picture with more is left to preflight.
MOST_EDGE = 0.3


def mend(pdf: Pdf, in_color: bool) -> None:
    for item in [item for item in pdf.objects if isinstance(item, Stream)]:
        if item.get("/Subtype") == Name.Form and "/Group" in item:
            # WeasyPrint groups every background. Real transparency still shows by its opacity.
            del item.Group
        elif item.get("/Subtype") == Name.Image:
            if "/SMask" in item:
                _cut_out(pdf, item)
            if not in_color and item.get("/ColorSpace", Name.DeviceGray) != Name.DeviceGray:
                _make_grey(item)


def _cut_out(pdf: Pdf, item: Any) -> None:
    """A stencil mask paints a pixel or leaves it, which is not transparency."""
    alpha = PdfImage(item.SMask).as_pil_image()
    counts = alpha.histogram()
    if sum(counts[16:240]) > MOST_EDGE * sum(counts[16:]):
        return
    del item.SMask
    if any(counts[:128]):
        holes = alpha.point(lambda level: 255 * (level < 128), "1")
        size = {"Width": holes.width, "Height": holes.height}
        item.Mask = pdf.make_stream(holes.tobytes(), Subtype=Name.Image, ImageMask=True, **size)


def _make_grey(item: Any) -> None:
    grey: Image.Image = PdfImage(item).as_pil_image().convert("L")
    item.write(grey.tobytes())
    item.ColorSpace = Name.DeviceGray
    if "/Decode" in item:
        del item.Decode
