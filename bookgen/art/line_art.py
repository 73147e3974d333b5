"""Turns a picture in flat colours into a page of a colouring book.

Outlining every shape gives double lines and clots. So the picture is cut into the regions that
show, those too narrow for a pen join a neighbour or become ink, and only borders are drawn.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from math import dist

import numpy as np
import shapely
from numpy.typing import NDArray

from bookgen.art.palette import BLACK, WHITE, lightness
from bookgen.art.paths import Patch, Path, lines_data, overlay
from bookgen.art.twemoji import Coat

# Lengths are in thousandths of the picture.
TOLERANCE = 1.2
NARROWEST = 21  # that a pen can go round and leave white inside
NARROWEST_WHEN_SMALL = 34
HAIR = 7  # a gap between shapes that were meant to meet
DARK = 0.32
SHADING = 60  # colours this close are one thing in light and shade
LARGEST_PUPIL = 26_000
AIR = ""  # the colour of what nothing covers


@dataclass(eq=False)
class Region:
    color: str
    area: float
    faces: list[int]
    borders: dict["Region", float] = field(default_factory=lambda: defaultdict(float))
    is_ink: bool = False

    @property
    def width(self) -> float:
        """Of a strip; for a disc, this is the radius."""
        return 2 * self.area / (sum(self.borders.values()) or 1)

    @property
    def roundness(self) -> float:
        return np.pi * self.width**2 / (self.area or 1)

    def share(self, neighbor: "Region") -> float:
        return self.borders[neighbor] / (sum(self.borders.values()) or 1)

    @property
    def exposure(self) -> float:
        """The share of its border that is on the picture's outline."""
        return sum(self.share(other) for other in self.borders if other.color == AIR)

    @property
    def is_stroke(self) -> bool:
        """It lies on one thing. What lies between two will have a line there anyway."""
        if self.color == AIR or self.width < HAIR / 2:
            return False
        return max(map(self.share, self.borders), default=1) > 0.64 or self.exposure > 0.6

    @property
    def depth(self) -> float:
        """How much darker it is than what is around it."""
        around = sum(_lightness(other.color) * length for other, length in self.borders.items())
        return around / (sum(self.borders.values()) or 1) - _lightness(self.color)

    def absorb(self, other: "Region") -> None:
        self.area += other.area
        self.faces += other.faces
        for neighbor, length in other.borders.items():
            del neighbor.borders[other]
            if neighbor is not self:
                self.borders[neighbor] += length
                neighbor.borders[self] += length
        other.faces, other.borders = [], {}

    def join(self, host: "Region") -> None:
        """What a pale or faint strip kept apart is one thing; a dark one leaves a line behind."""
        is_line = self.depth > 0.1 and self.width > HAIR
        like = [other for other in self.borders if other.color == host.color and other is not host]
        for region in [self] if is_line else [self, *like]:
            host.absorb(region)

    def absorb_its_like(self) -> None:
        while like := [other for other in self.borders if other.color == self.color]:
            for other in like:
                self.absorb(other)


def drawn(coats: Sequence[Coat], small: bool) -> list[Patch]:
    faces, covers = overlay([coat.path for coat in coats], TOLERANCE)
    topmost = (covers * np.arange(1, len(coats) + 1)[:, None]).max(axis=0)
    colors = [AIR, *(coat.color for coat in coats)]
    sides = _Sides(faces)
    regions = [
        Region(colors[coat], area, [face])
        for face, (coat, area) in enumerate(zip(topmost.tolist(), shapely.area(faces).tolist()))
    ]
    regions.append(Region(AIR, np.inf, [len(faces)]))
    for one, two, length in sides.borders():
        regions[one].borders[regions[two]] = regions[two].borders[regions[one]] = length
    for region in regions:
        region.absorb_its_like()
    regions = _simplified(regions, NARROWEST_WHEN_SMALL if small else NARROWEST)

    owner = np.zeros(len(faces) + 1, int)
    for number, region in enumerate(regions):
        owner[region.faces] = number
    is_ink = np.array([region.is_ink for region in regions])[owner]
    is_air = np.array([region.color == AIR for region in regions])[owner]
    is_bare = np.array([r.is_ink and r.width > 10 and r.is_stroke for r in regions])[owner]
    own, other = sides.own, sides.other
    # Ink needs no outline, which would only close up the white around it and in it.
    is_lined = ~(is_bare[own] | is_bare[other]) | is_air[own] | is_air[other]
    patches = [
        Patch(_filling(faces[~is_air[:-1]]), WHITE),
        Patch(_filling(faces[is_ink[:-1]]), BLACK),
        Patch(sides.lines((owner[own] != owner[other]) & (own < other) & is_lined), "none", True),
    ]
    return [patch for patch in patches if patch.data]


def _filling(faces: NDArray[np.object_]) -> str:
    return Path.around(shapely.coverage_union_all(faces)).data


def _simplified(regions: list[Region], narrowest: float) -> list[Region]:
    for region in _narrowest_first(regions):
        if region.borders and region.width < HAIR and not region.is_stroke:
            region.join(max(region.borders, key=lambda o: (o.color != AIR, region.borders[o])))
    for region in _narrowest_first(regions):
        if region.borders and (host := _host(region, narrowest)):
            region.join(host)
    regions = _narrowest_first(regions)
    for region in regions:
        region.is_ink = _is_ink(region, narrowest)
    dots = [r for r in regions if r.roundness > 0.8 and r.width < 48 and len(r.borders) == 1]
    for dot in dots:  # an eye of any colour, unless it has a pupil or is one of many spots
        is_rare = sum(other.color == dot.color for other in dots) <= 2
        if (
            is_rare
            and dot.color
            and abs(dot.depth) > 0.25
            and not any(o.is_ink for o in dot.borders)
        ):
            dot.is_ink = True
    return regions


def _narrowest_first(regions: list[Region]) -> list[Region]:
    return sorted((region for region in regions if region.faces), key=lambda region: region.width)


def _host(region: Region, narrowest: float) -> Region | None:
    """The neighbour that a region should become part of, if it is not worth drawing."""
    if region.color == AIR or region.width > 1.4 * narrowest or _is_pupil(region):
        return None
    hosts = [other for other in region.borders if other.color and region.share(other) > 0.12]
    host = min(hosts, key=lambda other: _contrast(region.color, other.color), default=None)
    if host is None or region.exposure > 0.7:
        return None
    if _contrast(region.color, host.color) < SHADING and region.depth < 0.1:
        return host
    if region.width >= narrowest or _is_ink(region, narrowest):
        return None
    is_glint = _is_ink(host, narrowest) and region.roundness > 0.5
    is_eye = any(_is_ink(other, narrowest) and other.roundness > 0.6 for other in region.borders)
    is_spot = region.roundness > 0.6 and region.width > 0.8 * narrowest
    return None if is_glint or is_spot or (is_eye and region.depth < -0.2) else host


def _is_ink(region: Region, narrowest: float) -> bool:
    """Pupils and noses, and what is a line already: whiskers, stalks, smiles."""
    if region.color == AIR:
        return False
    if _is_pupil(region) or (_is_dark(region) and region.is_stroke and region.width < 30):
        return True
    if region.exposure > 0.7:
        return region.width < narrowest
    widest = max(narrowest, 1.6 * NARROWEST) if region.roundness < 0.45 else narrowest
    return region.is_stroke and region.width < widest and region.depth > 0.1


def _is_pupil(region: Region) -> bool:
    is_compact = region.area < LARGEST_PUPIL * region.roundness and region.roundness > 0.3
    return is_compact and _is_dark(region) and region.exposure < 0.3


def _is_dark(region: Region) -> bool:
    return _lightness(region.color) < DARK and region.depth > 0.05


@cache
def _lightness(color: str) -> float:
    return lightness(color or WHITE)


def _contrast(one: str, other: str) -> float:
    return dist(bytes.fromhex(one[1:]), bytes.fromhex(other[1:]))


class _Sides:
    """Every straight side of every face, with the face across it; the last face is the outside."""

    def __init__(self, faces: NDArray[np.object_]) -> None:
        self.faces = faces
        rings, face = shapely.get_rings(faces, return_index=True)
        corners, ring = shapely.get_coordinates(rings, return_index=True)
        points, is_side = corners.view(complex).ravel(), ring[1:] == ring[:-1]
        self.starts, self.ends = points[:-1][is_side], points[1:][is_side]
        self.own = face[ring[1:][is_side]]
        low, high = np.minimum(self.starts, self.ends), np.maximum(self.starts, self.ends)
        order = np.lexsort((high, low))
        one, two = order[:-1], order[1:]
        are_twins = (low[one] == low[two]) & (high[one] == high[two])
        one, two = one[are_twins], two[are_twins]
        self.other = np.full(len(order), len(faces))
        self.other[one], self.other[two] = self.own[two], self.own[one]

    def borders(self) -> list[tuple[int, int, float]]:
        count, once = len(self.faces) + 1, self.own < self.other
        pairs, which = np.unique((self.own * count + self.other)[once], return_inverse=True)
        lengths = np.bincount(which, abs(self.ends - self.starts)[once])
        return list(zip((pairs // count).tolist(), (pairs % count).tolist(), lengths.tolist()))

    def lines(self, chosen: NDArray[np.bool_]) -> str:
        ends = np.stack([self.starts[chosen], self.ends[chosen]], axis=1).view(float)
        return lines_data(shapely.line_merge(shapely.multilinestrings(ends.reshape(-1, 2, 2))))
