"""Smooth lines. A spot is a complex number, so a quarter turn clockwise is a product with 1j."""

from cmath import phase
from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import cos

from bookgen.core.geometry import Box

Curve = tuple[complex, complex, complex, complex]  # a cubic Bézier

CIRCULAR = 0.5523  # how far towards a right-angled corner the handles of a true arc reach
SHARPEST_CORNER = 2.2  # radians


def unit(vector: complex) -> complex:
    return vector / (abs(vector) or 1)


def cross(a: complex, b: complex) -> float:
    return a.real * b.imag - a.imag * b.real


def box_at(center: complex, width: float, height: float) -> Box:
    return Box.centered((center.real, center.imag), width, height)


def box_around(spots: Iterable[complex]) -> Box:
    return Box.around((spot.real, spot.imag) for spot in spots)


def straight(start: complex, end: complex) -> Curve:
    return start, start, end, end


def bend(
    start: complex, leaving: complex, end: complex, arriving: complex, pull: float | None = 0.6
) -> Curve:
    """Leaves and arrives with these headings; `pull` draws it into the corner where they meet."""
    chord, turn = end - start, abs(phase(arriving / leaving))
    if turn < 0.01 and abs(cross(leaving, chord)) < 1:
        return straight(start, end)
    if pull and 0.5 < turn < SHARPEST_CORNER:
        before = cross(chord, arriving) / cross(leaving, arriving)
        after = cross(leaving, chord) / cross(leaving, arriving)
        if min(before, after) > 0.25 * max(before, after) > 0:
            return start, start + pull * before * leaving, end - pull * after * arriving, end
    handle = abs(chord) / (3 * cos(turn / 4) ** 2)
    return start, start + handle * leaving, end - handle * arriving, end


def along(curve: Curve, t: float) -> complex:
    a, b, c, d = curve
    s = 1 - t
    return s * s * (s * a + 3 * t * b) + t * t * (3 * s * c + t * d)


def tightest(curve: Curve) -> float:
    """About the radius of its sharpest bend."""
    spots = [along(curve, step / 16) for step in range(17)]
    strides = [1e-3 * unit(curve[1] - curve[0]), *(b - a for a, b in pairwise(spots))]
    strides.append(1e-3 * unit(curve[3] - curve[2]))
    turns = ((abs(a) + abs(b), abs(phase(b / a))) for a, b in pairwise(strides) if a)
    return min(length / 2 / max(turn, 1e-9) for length, turn in turns)


def spot_data(spot: complex) -> str:
    return f"{spot.real:.0f} {spot.imag:.0f}"


def curve_data(curves: Iterable[Curve], between: str = "M") -> str:
    """SVG path data. `between` is the command that bridges a gap."""
    parts: list[str] = []
    pen = None
    for a, b, c, d in curves:
        if pen is None or abs(a - pen) > 1:
            parts.append(f"{'M' if pen is None else between}{a.real:.0f} {a.imag:.0f}")
        if a != b:
            parts.append(
                f"C{b.real:.0f} {b.imag:.0f} {c.real:.0f} {c.imag:.0f} {d.real:.0f} {d.imag:.0f}"
            )
        else:
            parts.append(f"L{d.real:.0f} {d.imag:.0f}")
        pen = d
    return "".join(parts)


def line_data(spots: Sequence[complex]) -> str:
    return "M" + "L".join(map(spot_data, spots))
