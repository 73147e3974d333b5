"""Small shapes as SVG path data."""

from math import cos, pi, sin

from bookgen.art.canvas import number
from bookgen.core.geometry import Vector


def star(center: Vector, radius: float) -> str:
    points = (
        (center[0] + reach * sin(i * pi / 5), center[1] - reach * cos(i * pi / 5))
        for i, reach in enumerate([radius, 0.5 * radius] * 5)
    )
    return "M" + "L".join(f"{number(x)} {number(y)}" for x, y in points) + "Z"
