"""What a shaped maze's picture has where there are no corridors, as a pen would draw it."""

from collections.abc import Sequence
from functools import lru_cache
from math import pi
from typing import NamedTuple

import shapely
from shapely import MultiPolygon, Polygon
from shapely.geometry.base import BaseGeometry

from bookgen.art import anatomy
from bookgen.art.anatomy import FINENESS, LINE
from bookgen.art.paths import line_data
from bookgen.core.polygons import polygons
from bookgen.puzzles.maze.grids.grid import Fit

LARGEST_DOT = 0.011  # of the square that holds the picture


class Trimmings(NamedTuple):
    whole: BaseGeometry  # the silhouette, with the corridors
    lines: BaseGeometry  # whiskers, legs and feelers, which are too thin to outline
    seams: str  # path data: where parts meet, outside the corridors
    features: Sequence[BaseGeometry]  # what is in the holes, to outline in this order
    dots: BaseGeometry  # noses and pupils there, and smiles, to fill with ink


@lru_cache(maxsize=32)
def trimmings(fit: Fit) -> Trimmings:
    stencil, empty = fit.stencil, Polygon()
    whole = fit.place(stencil.area.simplify(FINENESS))
    if stencil.ink is None:
        return Trimmings(whole, empty, "", (), empty)
    line, ink = LINE * fit.scale, fit.place(stencil.ink.simplify(FINENESS))
    loose = [part for part in polygons(ink - whole) if part.area > 0.12 * line * part.length]
    lines = ink & MultiPolygon(loose).buffer(line, quad_segs=2)
    marks = ink & MultiPolygon(fit.holes)
    dots = MultiPolygon([mark for mark in polygons(marks) if _is_dot(mark, fit)])
    features = [*fit.holes, *(mark for mark in polygons(marks - dots) if _width(mark) > line)]
    return Trimmings(whole, lines, _seams(fit, whole), features, dots)


def _is_dot(mark: Polygon, fit: Fit) -> bool:
    is_round = 4 * pi * mark.area > 0.6 * mark.length**2
    return is_round and mark.area < LARGEST_DOT * fit.side**2


def _width(area: BaseGeometry) -> float:
    return 2 * area.area / area.length


def _seams(fit: Fit, whole: BaseGeometry) -> str:
    line = LINE * fit.scale
    bare = whole.buffer(-0.3 * line, quad_segs=2) - shapely.union_all(
        [Polygon(piece.exterior) for piece in polygons(fit.floor)]
    )
    seams = []
    for part in anatomy.parts(fit.stencil):
        area = fit.place(part.area)
        if not part.is_solid and (area & bare).area > line**2:
            grown = area.buffer(1.05 * line, quad_segs=3)
            seams.append(grown.boundary & bare)
            bare -= grown
    strokes = shapely.get_parts(shapely.line_merge(shapely.union_all(seams)))
    return line_data(strokes[shapely.length(strokes) > 1.5 * line])
