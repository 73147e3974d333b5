"""Points on an integer lattice, y down, so that shared corners are exactly equal."""

from collections.abc import Iterable, Iterator, Sequence
from math import sqrt
from typing import NamedTuple, TypeVar

UNIT = 1000  # lattice steps across one square cell

Point = tuple[int, int]
Vector = tuple[float, float]
Line = tuple[Point, ...]
Corner = TypeVar("Corner", bound=Vector)


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, points: Iterable[Vector]) -> "Box":
        xs, ys = zip(*points)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @classmethod
    def centered(cls, center: Vector, width: float, height: float) -> "Box":
        x, y = center
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def center(self) -> Vector:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def corners(self) -> tuple[Vector, Vector]:
        return (self.left, self.top), (self.right, self.bottom)

    def joined(self, *others: "Box") -> "Box":
        lefts, tops, rights, bottoms = zip(self, *others)
        return Box(min(lefts), min(tops), max(rights), max(bottoms))

    def overlaps(self, other: "Box") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)


def distance(p: Vector, q: Vector) -> float:
    # Not math.dist, whose last digit differs between Python versions.
    dx, dy = p[0] - q[0], p[1] - q[1]
    return sqrt(dx * dx + dy * dy)


def direction(p: Vector, q: Vector) -> Vector:
    length = distance(p, q) or 1
    return (q[0] - p[0]) / length, (q[1] - p[1]) / length


def step(p: Vector, heading: Vector, length: float) -> Point:
    return round(p[0] + heading[0] * length), round(p[1] + heading[1] * length)


def midpoint(p: Point, q: Point) -> Point:
    return (p[0] + q[0]) // 2, (p[1] + q[1]) // 2


def straightness(p: Vector, corner: Vector, q: Vector) -> float:
    """The cosine of the turn at `corner`: 1 straight on, 0 a right angle."""
    (ax, ay), (bx, by) = direction(p, corner), direction(corner, q)
    return ax * bx + ay * by


def sides(outline: Sequence[Corner]) -> Iterator[tuple[Corner, Corner]]:
    return zip(outline, (*outline[1:], outline[0]))


def signed_area(outline: Sequence[Vector]) -> float:
    """Positive if the outline runs clockwise."""
    return sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in sides(outline)) / 2


def distance_to_side(point: Point, p: Point, q: Point) -> float:
    dx, dy = q[0] - p[0], q[1] - p[1]
    along = ((point[0] - p[0]) * dx + (point[1] - p[1]) * dy) / (dx * dx + dy * dy or 1)
    along = min(1, max(0, along))
    return distance(point, (p[0] + along * dx, p[1] + along * dy))
