"""What shapely lacks."""

import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry


def polygons(geometry: BaseGeometry) -> list[Polygon]:
    parts = shapely.get_parts(shapely.get_parts(geometry))
    return [part for part in parts if isinstance(part, Polygon) and not part.is_empty]


def holes(geometry: BaseGeometry) -> list[Polygon]:
    return [Polygon(ring) for piece in polygons(geometry) for ring in piece.interiors]


def spots_of(geometry: BaseGeometry) -> list[complex]:
    return list(shapely.get_coordinates(geometry).view(complex).ravel())
