"""Fits a puzzle, its start and its finish on the stage, with a way from each to its opening."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from math import sqrt
from typing import NamedTuple

import shapely

from bookgen.art.figures import Figure
from bookgen.art.pictures import SPAN
from bookgen.catalog.scenes import Scene
from bookgen.core.curves import Curve, along, bend, cross, tightest, unit
from bookgen.core.geometry import Box
from bookgen.core.rect import Rect
from bookgen.puzzles.look import Stage
from bookgen.puzzles.subject import Lead, Opening, Subject

PICTURE = 0.22  # of the stage's measure
# As cells shrink from the one size to the other, in points, the scene gives up its own room.
ROOMY_CELL, FINE_CELL = 19.0, 8.0
LEAST_ROOM = 0.4  # of what a scene asks for
LEAD = 0.017  # half a lead's width, at its widest, unless the roads are wider
STEPS = 16
SHORTLIST = 7


class Stand(NamedTuple):
    """A start or finish picture on its pad."""

    center: complex
    span: float
    pad: Box
    is_disc: bool
    way: Curve  # from the opening to the pad
    half_width: float  # of that way, where it arrives
    body: Box  # around the picture and the pad
    box: Box  # around the way too

    @property
    def looks(self) -> int:
        """To the left or the right, towards its way; 0 if that is straight ahead."""
        aside = self.way[3].real - self.center.real
        return 0 if abs(aside) < 0.1 * self.span else -1 if aside < 0 else 1


@dataclass(frozen=True)
class Placement:
    origin: complex  # the stage's upper left corner, in the puzzle's units
    point: float
    measure: float  # what a scene's lengths are hundredths of
    stands: Sequence[Stand]

    def box(self, rect: Rect) -> Box:
        x, y = self.origin.real + rect.x * self.point, self.origin.imag + rect.y * self.point
        return Box(x, y, x + rect.width * self.point, y + rect.height * self.point)


def measure_of(area: Rect) -> float:
    """About the width of an upright stage."""
    return min(area.shorter * 1.08, sqrt(area.width * area.height) * 0.96)


def place(subject: Subject, figures: Sequence[Figure], scene: Scene, stage: Stage) -> Placement:
    """A picture may stand beside what is printed below the puzzle, if it has room there."""
    play = stage.play
    bottom = play.y + play.height
    below = [box for box in stage.reserved if box.y >= bottom and box.width < 0.5 * play.width]
    if below:
        apron = Rect.around(*below)
        depth = apron.y + apron.height - bottom
        at = _place(subject, figures, scene, play.trim(bottom=-depth), (1.15 * apron.width, depth))
        taken = subject.bounds, *(stand.box for stand in at.stands)
        if not any(map(at.box(apron).overlaps, taken)):
            return at
    return _place(subject, figures, scene, play, (0, 0))


def _place(
    subject: Subject,
    figures: Sequence[Figure],
    scene: Scene,
    play: Rect,
    apron: tuple[float, float],
) -> Placement:
    bounds = subject.bounds
    measure = measure_of(play)
    rough = max(bounds.width / (0.85 * play.width), bounds.height / (0.7 * play.height))
    ease = min(1, max(0, (subject.cell / rough - FINE_CELL) / (ROOMY_CELL - FINE_CELL)))
    ease = 1 if subject.is_picture and ease > 0.4 else ease
    share = LEAST_ROOM + (1 - LEAST_ROOM) * ease
    above, beside, below = (share * measure * length / 100 for length in scene.room)
    if subject.is_picture:
        above, beside, below = 0.6 * above, 0.3 * beside, 0.5 * below
    if play.width > 1.1 * play.height:  # height is scarce
        above, below = 0.6 * above, 0.3 * below
    picture = PICTURE * measure * (0.68 + 0.32 * ease)
    if play.width <= 1.1 * play.height:
        spare = play.height - bounds.height / bounds.width * 0.8 * play.width
        squeeze = min(1, max(0.8, spare / (above + 1.25 * picture)))
        above, below, picture = squeeze * above, squeeze * below, squeeze * picture
    below = max(below, apron[1] + 0.3 * below)
    shapely.prepare(subject.footprint)

    def needed(box: Box) -> float:
        return max(box.width / play.width, box.height / play.height)

    point = max(
        bounds.width / (play.width - 2 * beside), bounds.height / (play.height - above - below)
    )
    for attempt in range(40):
        own = Box(
            bounds.left - beside * point,
            bounds.top - above * point,
            bounds.right + beside * point,
            bounds.bottom + below * point,
        )

        def claim(stand: Stand, point: float = point) -> Box:
            left, _, right, bottom = stand.box
            is_above_apron = (
                max(left - bounds.center[0], bounds.center[0] - right) < apron[0] / 2 * point
            )
            return stand.box._replace(bottom=bottom + apron[1] * point * is_above_apron)

        def cost(stands: Sequence[Stand], own: Box = own, point: float = point) -> float:
            """Chiefly how much the puzzle would shrink; then how far off centre, and the detour."""
            box = _around(own, *map(claim, stands))
            lopsided = abs(box.center[0] - bounds.center[0]) / play.width
            detour = sum(abs(stand.way[3] - stand.way[0]) for stand in stands) / measure
            inwards = sum(abs(stand.center.real - bounds.center[0]) for stand in stands) / measure
            return max(point, needed(box)) + 0.7 * lopsided + 0.03 * detour - 0.012 * inwards

        options = []
        for opening, figure in zip(subject.openings, figures):
            is_disc = scene.pads[opening.at.imag > bounds.center[1]] == "disc"
            half = max(opening.half_width, LEAD * measure * point)
            found = _stands(opening, figure, picture * point, half, is_disc)
            ranked = sorted(found, key=lambda stand: cost([stand]))
            clear = (stand for stand in ranked if _is_clear(stand, subject, measure * point))
            options.append([stand for stand, _ in zip(clear, range(SHORTLIST))] or ranked[-1:])
        stands = min(product(*options), key=lambda pair: (_collide(pair), cost(pair)))
        whole = _around(own, *map(claim, stands))
        if needed(whole) <= point * 1.0001:
            break
        point = needed(whole) + 0.35 * (needed(whole) - point) + 0.002 * attempt * point
    point = max(point, needed(whole))
    # The puzzle is centred as far as its pictures allow; most of any spare height goes above it.
    width, height = play.width * point, play.height * point
    left = min(max(bounds.center[0] - width / 2, whole.right - width), whole.left)
    top = whole.top - 0.58 * (height - whole.height)
    origin = complex(left - play.x * point, top - play.y * point)
    return Placement(origin, point, measure * point, stands)


def lead_to(stand: Stand, opening: Opening) -> Lead:
    middle, left, right = [], [], []
    for step in range(STEPS + 1):
        t = step / STEPS
        at = along(stand.way, t)
        heading = unit(at - along(stand.way, t - 0.001)) if step else opening.outward
        half = opening.half_width + (stand.half_width - opening.half_width) * t * (2 - t)
        middle.append(at)
        left.append(at - 1j * heading * half)
        right.append(at + 1j * heading * half)
    return Lead(middle, left, right)


def _stands(
    opening: Opening, figure: Figure, side: float, half: float, is_disc: bool
) -> Iterator[Stand]:
    at, out, _ = opening
    half = min(half, max(opening.half_width * 0.62, 0.11 * side), 0.2 * side)
    offsets = product(
        (0.24, 0.34, 0.46, 0.62, 0.8, 0.98, 1.3), (0, 0.3, -0.3, 0.55, -0.55, 0.9, -0.9, 1.4, -1.4)
    )
    for ahead, aside in offsets:
        end = at + out * complex(ahead, aside) * side
        if is_disc:
            heading = unit(out * complex(ahead, 3 * aside))
            yield from _on_disc(opening, end, heading, figure, side, half)
        else:
            for heading in (1, -1, -1j):
                yield from _on_ground(opening, end, heading, figure, side, half)


def _on_disc(
    opening: Opening, end: complex, heading: complex, figure: Figure, side: float, half: float
) -> Iterator[Stand]:
    radius = 0.54 * side
    if way := _way(opening, end, heading, half):
        center = end + heading * (radius**2 - min(half, 0.8 * radius) ** 2) ** 0.5 * 0.985
        clear = min(0.94 * radius, abs(center - end) - 0.02 * side)
        pad = Box.centered((center.real, center.imag), 2 * radius, 2 * radius)
        span = SPAN * clear / max(figure.reach * 0.97, SPAN / 2)
        yield Stand(
            center,
            span,
            pad,
            True,
            way,
            half,
            pad,
            _around(pad.grown(side / 40), _reach(way, half)),
        )


def _on_ground(
    opening: Opening, end: complex, heading: complex, figure: Figure, side: float, half: float
) -> Iterator[Stand]:
    """The way arrives from the side or the front, and ends short of the picture."""
    if way := _way(opening, end, heading, half):
        span = side * min(1.15, (SPAN**2 * 0.8 / (figure.width * figure.height)) ** 0.3)
        across = max(span * figure.width / SPAN, 0.6 * side) / 2 + 0.12 * side
        down = max(0.14 * side, 1.45 * half)
        deep, wide = (across, down) if heading.real else (down, across)
        middle = end + heading * deep * (1 - (half / wide) ** 2) ** 0.5 * 0.985
        if heading.real:
            span = min(
                span, (abs(middle - end) - 0.02 * side - 0.3 * half) * 2 * SPAN / figure.width
            )
        width, height = (span * length / SPAN for length in (figure.width, figure.height))
        center = middle + 1j * (0.3 * down - height / 2)
        pad = Box.centered((middle.real, middle.imag), 2 * across, 2 * down)
        body = _around(pad, Box.centered((center.real, center.imag), width, height))
        box = _around(pad.grown(side / 40), body, _reach(way, half))
        yield Stand(center, span, pad, False, way, half, body, box)


def _way(opening: Opening, end: complex, heading: complex, half: float) -> Curve | None:
    """None if it would bend too sharply for its width."""
    chord, out = end - opening.at, opening.outward
    forwards, turn = (chord / heading).real, abs(cross(out, heading))
    widest = 1.25 * max(half, opening.half_width)
    if abs(chord) < 2.6 * half:  # too short for its arrow
        return None
    if (out / heading).real < -0.35 or forwards < widest * turn or (chord / out).real < widest:
        return None
    if turn < 0.6 and abs(cross(out, chord)) > 0.55 * (chord / out).real:
        return None
    return bend(opening.at, out, end, heading)


def _reach(way: Curve, half: float) -> Box:
    return Box.around((spot.real, spot.imag) for spot in way[1:]).grown(1.2 * half)


def _is_clear(stand: Stand, subject: Subject, measure: float) -> bool:
    gap = 0.014 * measure
    if tightest(stand.way) < 1.02 * stand.half_width:
        return False
    if stand.is_disc:
        center = shapely.Point(stand.pad.center)
        if shapely.dwithin(subject.footprint, center, stand.pad.width / 2 + gap):
            return False
    elif shapely.dwithin(subject.footprint, shapely.box(*stand.body), gap):
        return False
    spots = [along(stand.way, t) for t in (0.6, 0.8, 1)]
    line = shapely.linestrings([(spot.real, spot.imag) for spot in spots])
    return not shapely.dwithin(subject.footprint, line, stand.half_width + 0.5 * gap)


def _collide(stands: Sequence[Stand]) -> bool:
    return len(stands) > 1 and stands[0].box.overlaps(stands[1].box)


def _around(*boxes: Box) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))
