"""Finds the dark shape in a user's image."""

import numpy as np
import shapely
from contourpy import contour_generator
from numpy.typing import NDArray
from PIL import Image, ImageChops, ImageFilter, ImageOps
from shapely import MultiPolygon, Polygon
from shapely.geometry.base import BaseGeometry

from bookgen.art.images import UserImage
from bookgen.core.polygons import polygons

LEAST_CONTRAST = 25
MOST_OUTLINES = 400  # the rest is dust


def traced(image: UserImage) -> BaseGeometry:
    """What is opaque on a transparent background, or else what is darker than the paper."""
    if _is_cut_out(image):
        return _ink(image.pixels.getchannel("A"))
    darkness = ImageOps.invert(image.on_white().convert("L"))
    ink = _unframed(_ink(darkness), darkness.width * darkness.height)
    frame = shapely.box(0, 0, *darkness.size).buffer(-3).boundary
    if frame.intersection(ink).length < 0.1 * frame.length:
        return ink
    # A dark edge is a closely cropped shape, or a photographed drawing with a shadow or table.
    lines = _ink(ImageChops.subtract(darkness, _without_lines(darkness)))
    enclosed = shapely.union_all([Polygon(part.exterior) for part in polygons(lines)])
    is_drawing = enclosed.area > max(3 * lines.area, 0.03 * darkness.width * darkness.height)
    return lines if is_drawing else ink


def doubt(image: UserImage, ink: BaseGeometry) -> tuple[str, str] | None:
    """Why what was traced is probably not what the picture shows, and the remedy."""
    if _is_cut_out(image):
        return None
    picture = image.on_white()
    if _is_photo(picture):
        message = f"{image.name} looks like a photo, which has no clear outline to follow"
        return message, "remove its background, or use a dark shape on a light background"
    frame = shapely.box(0, 0, *picture.size).buffer(-3).boundary
    if frame.intersection(ink).length > 0.9 * frame.length:
        message = f"{image.name} is light on dark, so its background is taken as the shape"
        return message, "invert its colours, or make its background transparent"
    return None


def _is_cut_out(image: UserImage) -> bool:
    return bool(np.mean(np.asarray(image.pixels.getchannel("A")) < 128) > 0.05)


def _is_photo(picture: Image.Image) -> bool:
    """Clip art has no grain, and a drawing on paper has few tones between paper and ink."""
    fine, coarse = (picture.convert("L").resize((n, n), Image.Resampling.BOX) for n in (256, 96))
    spread = ImageChops.subtract(
        fine.filter(ImageFilter.MaxFilter(3)), fine.filter(ImageFilter.MinFilter(3))
    )
    grain, tones = np.asarray(spread), np.asarray(coarse, int)
    paper = np.asarray(coarse.filter(ImageFilter.MaxFilter(9)), int)
    is_mid_tone = (tones > tones.min() + 25) & (tones < paper - 14)
    return bool(np.mean((grain > 7) & (grain < 50)) > 0.24 and is_mid_tone.mean() > 0.2)


def _unframed(ink: BaseGeometry, whole: float) -> BaseGeometry:
    """Without the thin frame that a scan or a screenshot may have around its subject."""

    def is_frame(part: Polygon) -> bool:
        return Polygon(part.exterior).area > 0.93 * whole and part.area < 0.15 * whole

    parts = polygons(ink)
    rest = MultiPolygon([part for part in parts if not is_frame(part)])
    is_framed = len(rest.geoms) < len(parts) and rest.convex_hull.area > 0.15 * whole
    return rest if is_framed else ink


def _without_lines(darkness: Image.Image) -> Image.Image:
    coarse = darkness.reduce(4).filter(ImageFilter.MinFilter(9)).filter(ImageFilter.MaxFilter(11))
    return coarse.resize(darkness.size, Image.Resampling.BILINEAR)


def _ink(image: Image.Image) -> BaseGeometry:
    strength = np.asarray(image.filter(ImageFilter.GaussianBlur(1)), float)
    paper, darkest = np.percentile(strength, 2), strength.max()
    ink: BaseGeometry = Polygon()
    if darkest - paper < LEAST_CONTRAST:
        return ink
    rings = contour_generator(z=np.pad(strength, 1)).lines(paper + 0.4 * (darkest - paper))
    shapes = [Polygon(ring).buffer(0) for ring in map(np.asarray, rings) if len(ring) > 3]
    shapes.sort(key=lambda shape: -shape.area)
    for shape in shapes[:MOST_OUTLINES]:
        if shape.area > shapes[0].area / 4000:
            ink = ink.symmetric_difference(shape)
    return ink


def where(is_set: NDArray[np.bool_]) -> BaseGeometry:
    """The smoothed area of the pixels that are set, less the dust."""
    blurred = Image.fromarray(is_set).convert("L").filter(ImageFilter.GaussianBlur(1))
    lines = contour_generator(z=np.pad(np.asarray(blurred), 1)).lines(110.5)
    rings = [shapely.LinearRing(np.asarray(line) - 0.5) for line in lines if len(line) > 12]
    return shapely.build_area(shapely.GeometryCollection(rings)).simplify(0.15).buffer(0)
