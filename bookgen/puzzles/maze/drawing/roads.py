"""A maze's passages as the outline of winding roads.

Each passage crosses its door at a fixed place and heading. Inside a cell, the road's edge runs
from one door's side to the next door's, so the edges chain into one outline around the whole tree.
Buffering the middle lines with shapely gives the like, in ten times the time and the bytes.
"""

from cmath import phase, rect
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from math import ceil, sin, tau
from typing import NamedTuple

import numpy as np
import shapely

from bookgen.core.curves import CIRCULAR, Curve, along, bend, cross, straight, unit
from bookgen.core.geometry import UNIT, Line, distance, distance_to_side, midpoint
from bookgen.core.rng import Rng
from bookgen.puzzles.maze.drawing.strokes import inner_walls, rim_walls
from bookgen.puzzles.maze.grids.grid import Cell, Grid, passage
from bookgen.puzzles.maze.model import Maze

HALF_WIDTH, HALF_WIDTH_WITH_ITEMS = 0.29 * UNIT, 0.35 * UNIT
VERGE = 0.075 * UNIT  # from a road's edge to where a wall would be, so that no two roads touch
SWAY, WAVES = 0.05 * UNIT, 4
NARROWINGS = 4
NARROWEST = 0.165 * UNIT  # half a road, which the tightest cell has room for
WAY_IN, WAY_OUT = -1, -2  # in place of a neighbour

Exit = tuple[Cell, Cell]  # a cell, and the neighbour to which a road leaves it


class Door(NamedTuple):
    at: complex
    heading: complex  # out of the cell
    side: complex  # to the road's edge, clockwise of the heading

    def from_behind(self) -> "Door":
        return Door(self.at, -self.heading, -self.side)


@dataclass(frozen=True)
class Roads:
    half_width: float
    centers: Sequence[complex]
    doors: Mapping[Exit, Door]
    edges: Mapping[Exit, tuple[Sequence[Curve], Exit]]  # from a door to the cell's next one
    tunnels: frozenset[Exit]

    def outlines(self) -> Iterator[list[Curve]]:
        """Each is closed, but for gaps at the ways in and out and where a road goes under."""
        left = dict(self.edges)
        while left:
            at, outline = next(iter(left)), list[Curve]()
            while at in left:
                curves, (cell, beyond) = left.pop(at)
                outline += curves
                if goes_under := (cell, beyond) in self.tunnels:
                    outline += self._underpass(cell, beyond)
                at = (cell, beyond) if goes_under or beyond < 0 else (beyond, cell)
            yield outline

    def through(self, before: Cell, cell: Cell, after: Cell | None) -> Curve:
        """The middle of the road in a cell, up to its centre if it goes no further."""
        entrance, center = self.doors[cell, before], self.centers[cell]
        if after is None:
            return bend(entrance.at, -entrance.heading, center, unit(center - entrance.at))
        way_on = self.doors[cell, after]
        return bend(entrance.at, -entrance.heading, way_on.at, way_on.heading)

    def spot(self, cell: Cell, neighbors: Sequence[Cell]) -> complex:
        """Where an item has most room."""
        if len(neighbors) != 2:
            return self.centers[cell]
        return along(self.through(neighbors[0], cell, neighbors[1]), 0.5)

    def _underpass(self, cell: Cell, beyond: Cell) -> tuple[Curve, Curve]:
        at, heading, side = self.doors[cell, beyond]
        depth = heading * (UNIT / 2 - self.half_width)
        return straight(at - side, at - side + depth), straight(at + side + depth, at + side)


def roads_of(maze: Maze) -> Roads:
    grid = maze.grid
    half, is_regular = half_width(maze), _is_regular(grid)
    doors, centers = _doors(maze, half), [complex(*center) for center in grid.centers]
    if is_regular:
        swayed = _swaying(Rng("roads", maze.fingerprint), SWAY / (2 if maze.crossings else 1))
        centers = list(map(swayed, centers))
        doors = {key: _moved(door, swayed, is_gate=key[1] < 0) for key, door in doors.items()}
    exits: list[list[Cell]] = [[] for _ in centers]
    for cell, beyond in sorted(doors, key=lambda key: phase(doors[key].at - centers[key[0]])):
        exits[cell].append(beyond)

    def edges_of(cells: Sequence[Cell]) -> Iterator[tuple[Exit, tuple[list[Curve], Exit]]]:
        for cell in cells:
            for one, other in zip(exits[cell], exits[cell][1:] + exits[cell][:1]):
                a, b = doors[cell, one], doors[cell, other]
                if grid.hub and cell == maze.finish:
                    curves = _plaza(a, b, grid.room(cell) - VERGE)
                elif one == other:
                    curves = _dead_end(a, centers[cell], ends.get(cell, half))
                elif cell in cramped and len(exits[cell]) == 2:
                    curves = _by_the_center(a, b, centers[cell], ends[cell])
                else:
                    curves = [bend(a.at + a.side, -a.heading, b.at - b.side, b.heading)]
                yield (cell, one), (curves, (cell, other))

    ends: dict[Cell, float] = {}
    cramped: set[Cell] = set()
    edges = dict(edges_of(range(len(grid))))
    if not (is_regular or grid.hub):
        walls = shapely.STRtree(list(map(shapely.LineString, inner_walls(maze) + rim_walls(maze))))
        doubtful = edges
        for attempt in range(NARROWINGS):
            if not (cells := _too_near(doubtful, walls)):
                break
            for cell in cells:
                ends[cell] = max(
                    NARROWEST, min(0.85 * ends.get(cell, half), grid.room(cell) - VERGE)
                )
                for beyond in exits[cell] if attempt else ():
                    for key in {(cell, beyond), (beyond, cell)} & doors.keys():
                        side = doors[key].side
                        doors[key] = doors[key]._replace(
                            side=unit(side) * max(NARROWEST, 0.85 * abs(side))
                        )
            cramped.update(cells)
            changed = {other for cell in cells for other in (cell, *exits[cell]) if other >= 0}
            edges |= (doubtful := dict(edges_of(sorted(changed))))
    tunnels = {pair for _, ends_of in maze.crossings for pair in (ends_of, ends_of[::-1])}
    return Roads(half, centers, doors, edges, frozenset(tunnels))


def half_width(maze: Maze) -> float:
    grid, spans = maze.grid, _door_widths(maze.grid)
    wanted = (
        HALF_WIDTH_WITH_ITEMS if maze.occupied and not (maze.crossings or grid.hub) else HALF_WIDTH
    )
    half = min(wanted, (UNIT if grid.hub else spans[len(spans) * 2 // 5]) / 2 - 0.7 * VERGE)
    return min(half, grid.room(len(grid) // 2) - 1.6 * VERGE) if _is_regular(grid) else half


def _is_regular(grid: Grid) -> bool:
    spans = _door_widths(grid)
    return grid.decoration is None and not grid.hub and spans[-1] < 1.05 * spans[0]


@lru_cache(maxsize=4)
def _door_widths(grid: Grid) -> list[float]:
    return sorted(distance(line[0], line[-1]) for line in grid.doors.values())


def _doors(maze: Maze, half: float) -> dict[Exit, Door]:
    grid, doors = maze.grid, {}

    def door(at: complex, line: Line, heading: complex) -> Door:
        across = abs(cross(heading, complex(*line[-1]) - complex(*line[0])))
        return Door(at, heading, 1j * heading * min(half, max(NARROWEST, across / 2 - 0.7 * VERGE)))

    bridge_of = {tunnel: bridge for bridge, tunnel in maze.crossings}
    for a, b in maze.passages:
        if (bridge := bridge_of.get((a, b))) is not None:
            for near, far in ((a, b), (b, a)):
                heading = unit(complex(*grid.centers[far]) - complex(*grid.centers[near]))
                at = complex(*grid.doorway(near, bridge))
                doors[near, far] = door(at, grid.doors[passage(near, bridge)], heading)
            continue
        line, at = grid.doors[a, b], complex(*grid.doorway(a, b))
        if grid.decoration and (part := _straight_part(line)) != line:
            line, at = part, complex(*midpoint(*part))
        here, there = complex(*grid.centers[a]), complex(*grid.centers[b])
        normal = 1j * unit(complex(*line[-1]) - complex(*line[0]))
        heading = normal if cross(1j * normal, there - here) < 0 else -normal
        if not grid.hub:
            # A narrow door is crossed squarely, and a wide one as the road is heading.
            squarely = 2 if distance(line[0], line[-1]) < 0.75 * UNIT else 0.5
            heading = unit(squarely * heading + unit(at - here) + unit(there - at))
        doors[a, b] = door(at, line, heading)
        doors[b, a] = doors[a, b].from_behind()
    for way, gate in ((WAY_IN, maze.way_in), (WAY_OUT, maze.way_out)):
        if gate:
            at = complex(*gate.middle)
            at = unit(at) * abs(complex(*gate.line[0])) if grid.hub else at
            doors[gate.cell, way] = door(at, gate.line, complex(*gate.outward))
    return doors


def _straight_part(door: Line) -> Line:
    """A door that goes round a corner is crossed at its longest side."""
    if all(distance_to_side(corner, door[0], door[-1]) < 0.2 * UNIT for corner in door[1:-1]):
        return door
    return max(pairwise(door), key=lambda side: distance(*side))


def _swaying(rng: Rng, sway: float) -> Callable[[complex], complex]:
    """Bends the whole sheet a little, which can make no two roads meet."""
    first = tau * rng.random()
    waves = [
        (
            rect(1, first + nth * tau / 2 / WAVES),
            tau / UNIT / (2.8 + 2 * rng.random()),
            tau * rng.random(),
        )
        for nth in range(WAVES)
    ]

    def swayed(spot: complex) -> complex:
        return spot + sway * sum(
            way * sin(pace * cross(way, spot) + lag) for way, pace, lag in waves
        )

    return swayed


def _moved(door: Door, move: Callable[[complex], complex], is_gate: bool) -> Door:
    at = move(door.at)
    if is_gate:
        return door._replace(at=at)
    heading = unit(move(door.at + door.heading) - at)
    return Door(at, heading, (move(door.at + door.side) - move(door.at - door.side)) / 2)


def _dead_end(door: Door, center: complex, radius: float) -> list[Curve]:
    on = unit(center - door.at)
    stops = [
        (door.at + door.side, -door.heading),
        (center - 1j * on * radius, on),
        (center + on * radius, 1j * on),
        (center + 1j * on * radius, -on),
        (door.at - door.side, door.heading),
    ]
    return [bend(*a, *b, CIRCULAR) for a, b in pairwise(stops)]


def _by_the_center(a: Door, b: Door, center: complex, half: float) -> list[Curve]:
    """For a cell in which cutting the corner would graze a wall."""
    on = unit(unit(center - a.at) + unit(b.at - center))
    middle = center - 1j * on * half
    halves = (a.at + a.side, -a.heading, middle, on), (middle, on, b.at - b.side, b.heading)
    return [bend(*one, pull=None) for one in halves]


def _plaza(a: Door, b: Door, radius: float) -> list[Curve]:
    """Around the hub, which is the origin."""
    start, end = a.at + a.side, b.at - b.side
    first = phase(start) + 0.18
    sweep = (phase(end) - phase(start)) % tau - 0.36
    if sweep < 0.1:
        return [bend(start, -a.heading, end, b.heading)]
    count = ceil(sweep / (tau / 4))
    ways = [rect(1, first + sweep * nth / count) for nth in range(count + 1)]
    stops = [(start, -a.heading), *((radius * way, 1j * way) for way in ways), (end, b.heading)]
    return [bend(*one, *other, 0.57) for one, other in pairwise(stops)]


def _too_near(
    edges: Mapping[Exit, tuple[Sequence[Curve], Exit]], walls: shapely.STRtree
) -> list[Cell]:
    cells = [cell for (cell, _), (curves, _) in edges.items() for _ in curves]
    lines = shapely.linestrings(
        sampled([curve for curves, _ in edges.values() for curve in curves])
    )
    near, _ = walls.query(lines, "dwithin", distance=0.5 * VERGE)
    return sorted({cells[index] for index in near})


def sampled(curves: Sequence[Curve], steps: int = 4) -> "np.typing.NDArray[np.float64]":
    """For each curve, points along it as x and y."""
    t = np.linspace(0, 1, steps + 1)
    spots = along(tuple(np.array(curves).T[:, :, None]), t)  # type: ignore[arg-type]
    return np.stack([spots.real, spots.imag], axis=-1)
