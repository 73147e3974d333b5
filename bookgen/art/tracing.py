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
    alpha = image.pixels.getchannel("A")
    if np.mean(np.asarray(alpha) < 128) > 0.05:
        return _ink(alpha)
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
