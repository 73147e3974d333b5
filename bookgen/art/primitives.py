"""Small shapes as SVG path data."""

from math import cos, pi, sin

from bookgen.art.canvas import number
from bookgen.core.curves import CIRCULAR, bend, curve_data, line_data
from bookgen.core.geometry import Box, Vector


def star(center: Vector, radius: float) -> str:
    points = (
        (center[0] + reach * sin(i * pi / 5), center[1] - reach * cos(i * pi / 5))
        for i, reach in enumerate([radius, 0.5 * radius] * 5)
    )
    return "M" + "L".join(f"{number(x)} {number(y)}" for x, y in points) + "Z"


def rounded_box(box: Box, radius: float) -> str:
    left, top, right, bottom = box
    corners = (right, top), (right, bottom), (left, bottom), (left, top)
    ways = 1, 1j, -1, -1j
    curves = (
        bend(
            complex(*corner) - way * radius,
            way,
            complex(*corner) + 1j * way * radius,
            1j * way,
            CIRCULAR,
        )
        for corner, way in zip(corners, ways)
    )
    return curve_data(curves, "L") + "Z"


def oval(box: Box) -> str:
    left, _, right, _ = map(round, box)
    y, arc = round(box.center[1]), f"A{(right - left) / 2:g} {box.height / 2:.0f} 0 1 1 "
    return f"M{left} {y}{arc}{right} {y}{arc}{left} {y}Z"


def arrow(tail: complex, tip: complex) -> str:
    half = 0.05 + 0.13j, 0.45 + 0.13j, 0.45 + 0.36j
    outline = *half, 1, *(spot.conjugate() for spot in half[::-1])
    return line_data([tail + (tip - tail) * spot for spot in outline]) + "Z"
