"""A user's image without transparency, which print shops refuse: opaque, and cut to its outline."""

import numpy as np
import shapely
from contourpy import contour_generator
from PIL import Image, ImageFilter, ImageOps

CLEAR = 128  # pixels less opaque than this are cut away
BLEED = 4  # pixels; a viewer that smooths the image blends this far across the cut


def trimmed(image: Image.Image) -> Image.Image:
    return image.crop(image.getchannel("A").point(lambda alpha: alpha >= CLEAR).getbbox())


def edges(image: Image.Image) -> list[shapely.LinearRing]:
    """Around what is opaque, in pixels, to fill by the even-odd rule; none if that is all of it."""
    alpha = np.asarray(image.getchannel("A"))
    if not alpha.min() < CLEAR <= alpha.max():
        return []
    lines = contour_generator(z=np.pad(alpha, 1)).lines(CLEAR - 0.5)
    rings = (shapely.LinearRing(np.asarray(line) - 0.5) for line in lines if len(line) > 8)
    return [ring.simplify(0.6) for ring in rings]  # type: ignore[misc]


def opaque(image: Image.Image) -> Image.Image:
    """As it looks on paper, but with the colours at the cut carried outwards: no white halo."""
    flat = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")
    is_kept = image.getchannel("A").point(lambda alpha: 255 * (alpha >= CLEAR))
    if is_kept.getextrema() != (0, 255):
        return flat
    near = ImageFilter.BoxBlur(BLEED)
    shares = ImageOps.crop(ImageOps.expand(is_kept, 1).filter(ImageFilter.BoxBlur(1)), 1)
    inner = shares.point(lambda share: 255 * (share == 255))
    colors = Image.composite(flat, image.convert("RGB"), inner)
    sums = np.asarray(Image.composite(colors, Image.new("RGB", image.size), is_kept).filter(near))
    weights = np.asarray(is_kept.filter(near))
    bled, is_rim = np.array(colors), (np.asarray(is_kept) == 0) & (weights > 0)
    bled[weights == 0] = 255
    bled[is_rim] = np.minimum(255, sums[is_rim] * 255.0 / weights[is_rim, None])
    return Image.composite(colors, Image.fromarray(bled), is_kept)
