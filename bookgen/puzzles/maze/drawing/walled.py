"""Draws a maze with walls, for the size at which it will be seen,."""

from collections.abc import Mapping, Sequence

from bookgen.art.canvas import Canvas
from bookgen.art.marks import star
from bookgen.art.palette import WHITE
from bookgen.art.pictures import SPAN, Picture
from bookgen.catalog.printers import Size
from bookgen.core.geometry import UNIT, Box, Point, direction, distance, step
from bookgen.puzzles.kind import LETTER_PAGE
from bookgen.puzzles.look import Look, View
from bookgen.puzzles.maze.drawing import decoration, shading, strokes
from bookgen.puzzles.maze.drawing.framing import (
    WALL_WEIGHTS,
    WOVEN_WALL,
    Arrow,
    Frame,
    frame,
    word_box,
)
from bookgen.puzzles.maze.grids.grid import Cell
from bookgen.puzzles.maze.model import Crossing, Maze
from bookgen.puzzles.maze.style import style_of
from bookgen.puzzles.maze.twists.all import TWISTS

# In corridors narrower than this many points, round joins look as smooth as curves, which cost
# WeasyPrint three times as much.
ROUND_ENOUGH = 12.5
NARROWEST_FREE_CORRIDOR = 7.0  # points, where the size is ours to choose


def natural_size(maze: Maze) -> Size:
    """A Letter page's worth, or more if the corridors would be too narrow on that."""
    box = maze.grid.bounds
    width, height = (side / UNIT * NARROWEST_FREE_CORRIDOR for side in (box.width, box.height))
    return max(LETTER_PAGE[0], width + 60), max(LETTER_PAGE[1], height + 140)


def draw(maze: Maze, look: Look, view: View) -> Canvas:
    answer, teaser = view.is_answer, view.teaser
    at = frame(maze, look, view.size, answer)
    canvas = Canvas(at.view, at.point)
    color = look.palette.faint_walls if answer else look.palette.ink
    shade = look.palette.shade
    decoration.paint(canvas, decoration.under_walls(maze, color, shade), color, at.wall)
    if answer and maze.hides_picture:
        shading.shade(canvas, maze, look.palette)
    with canvas.group(class_="walls"):
        _walls(canvas, maze, look, at, color)
    decoration.paint(canvas, decoration.over_walls(maze, color, shade), color, at.wall)
    if (answer and not maze.hides_picture) or teaser:
        cells = maze.solution if answer else maze.solution[: 1 + int(teaser * len(maze.solution))]
        _solution(canvas, maze, cells, look, at)
    with canvas.group(class_="markers"):
        _ends(canvas, look, at)
        _items(canvas, maze, item_pictures(maze, look), look, at, on_line=answer or teaser > 0)
    return canvas


def wallpaper(maze: Maze, color: str, size: Size, pitch: float) -> Canvas:
    point = UNIT / pitch
    canvas = Canvas(Box.centered(maze.grid.bounds.center, size[0] * point, size[1] * point), point)
    canvas.stroke(strokes.path_data(strokes.walls(maze)[0]), color, UNIT / 5)
    return canvas


def item_pictures(maze: Maze, look: Look) -> dict[Cell, Picture]:
    """In the order of the cells: the order in which they were laid would give the answer away."""
    found = {cell: one for twist in TWISTS for cell, one in twist.pictures(maze, look).items()}
    return dict(sorted(found.items()))


def _solution(canvas: Canvas, maze: Maze, cells: Sequence[Cell], look: Look, at: Frame) -> None:
    route = strokes.route(maze, cells)
    if maze.grid.hub or maze.grid.decoration or UNIT / at.point > ROUND_ENOUGH:
        # A clipped cell has less room in which to cut a corner.
        data = strokes.rounded(route, (0.4 if maze.grid.decoration else 0.5) * UNIT)
    else:
        data = strokes.path_data(route)
    width = max(min(0.3 * UNIT, 7 * at.point), 1.25 * at.point)
    canvas.stroke(data, look.palette.solution, width, class_="solution")


def _walls(canvas: Canvas, maze: Maze, look: Look, at: Frame, color: str) -> None:
    inner, rim = (strokes.path_data(lines, maze.grid) for lines in strokes.walls(maze))
    if not maze.crossings:
        canvas.stroke(inner, color, at.wall)
        canvas.stroke(rim, color, at.rim)
        return
    # Thick outlined walls leave a bridge's thin rails to look like nothing else in the maze.
    corners = (corner for bridge, _ in maze.crossings for corner in maze.grid.tiles[bridge].outline)
    everything = inner + rim + "".join(f"M{x} {y}H{x + 1}" for x, y in corners)
    edge = min(max(0.7 * at.wall, at.hairline), WOVEN_WALL)
    canvas.stroke(everything, color, WOVEN_WALL + edge)
    if WOVEN_WALL - edge >= at.hairline:
        canvas.stroke(everything, look.palette.shade, WOVEN_WALL - edge)
    planks, rails = zip(*(_bridge(maze, crossing) for crossing in maze.crossings))
    canvas.fill("".join(planks), look.palette.shade)
    canvas.stroke("".join(rails), color, 1.7 * edge)


def _bridge(maze: Maze, crossing: Crossing) -> tuple[str, str]:
    """A deck of planks, and two rails that flare at their ends as on a map."""
    center = maze.grid.centers[crossing.bridge]
    below = direction(center, maze.grid.centers[crossing.tunnel[0]])

    def spot(along: float, across: float) -> Point:
        return step(step(center, (below[1], below[0]), along * UNIT), below, across * UNIT)

    half = 0.27
    plank = (-0.065, -half), (0.065, -half), (0.065, half), (-0.065, half)
    planks = [[spot(0.2 * nth + x, y) for x, y in plank] for nth in range(-2, 3)]
    rail = (-0.56, 0.4), (-0.4, half), (0.4, half), (0.56, 0.4)
    rails = [[spot(x, side * y) for x, y in rail] for side in (1, -1)]
    return strokes.path_data(planks), strokes.rounded(rails, UNIT)


def _ends(canvas: Canvas, look: Look, at: Frame) -> None:
    colors = look.palette.start, look.palette.finish
    for arrow, color in zip(at.arrows, colors):
        canvas.fill(_arrow(arrow), color)
    for marker, color in zip(at.markers, colors):
        if marker is None:
            continue
        content, box = marker
        if isinstance(content, Picture):
            canvas.picture(content, box.center, max(box.width, box.height), look.palette)
        elif content:
            ems = word_box(content, look.face)
            size = box.height / ems.height
            baseline = box.left - ems.left * size, box.bottom - ems.bottom * size
            canvas.words(content, baseline, size, color, look.face)
        else:
            canvas.fill(star(box.center, box.width / 2), color)


def _arrow(arrow: Arrow) -> str:
    (dx, dy), length = direction(*arrow), distance(*arrow)
    half = (0.05, 0.13), (0.45, 0.13), (0.45, 0.36)
    outline = (*half, (1, 0), *((along, -across) for along, across in half[::-1]))
    points: list[Point] = [
        step(step(arrow.tail, (dx, dy), along * length), (-dy, dx), across * length)
        for along, across in outline
    ]
    return strokes.path_data([points]) + "Z"


def _items(
    canvas: Canvas, maze: Maze, items: Mapping[Cell, Picture], look: Look, at: Frame, on_line: bool
) -> None:
    passed = set(maze.solution) if on_line and items else set()
    for cell, picture in items.items():
        center = maze.grid.centers[cell]
        wall = at.rim if maze.crossings or maze.grid.decoration else 1.3 * at.wall
        radius = 0.93 * (min(maze.grid.room(cell), 0.55 * UNIT) - wall / 2)
        if cell in passed:
            canvas.disc(center, radius, WHITE)
        span = SPAN * radius / max(picture.reach, SPAN / 2)
        canvas.picture(picture, center, span, look.palette, data_item=str(cell))


def weight_of(look: Look) -> float:
    return WALL_WEIGHTS[style_of(look).walls]


def road_items(canvas: Canvas, paving: "Paving", look: Look, passed: Sequence[Cell]) -> None:
    spots, radius = paving.spots(), 0.95 * paving.roads.half_width
    for cell, picture in item_pictures(paving.maze, look).items():
        center = round(spots[cell].real), round(spots[cell].imag)
        if cell in passed:
            canvas.disc(center, radius, WHITE)
        span = SPAN * radius / max(0.88 * picture.reach, SPAN / 2)
        canvas.picture(picture, center, span, look.palette, data_item=str(cell))


def draw_roads(maze: Maze, look: Look, view: View) -> Canvas:
    """With no scene around them."""
    from bookgen.puzzles.maze.drawing.paving import Paving

    at, paving, palette = frame(maze, look, view.size, view.is_answer), Paving(maze), look.palette
    canvas, half = Canvas(at.view, at.point), paving.roads.half_width
    color = palette.faint_walls if view.is_answer else palette.ink
    is_tiny = half < 1.9 * at.point  # two edges and a line between them would run together
    with canvas.group(class_="roads"):
        paving.pave(canvas, palette.shade if is_tiny else WHITE)
    with canvas.group(class_="walls"):
        width = max(at.hairline, min(2 * at.point, 0.06 * UNIT) * weight_of(look))
        canvas.stroke("" if is_tiny else paving.edges(), color, width)
        paving.bridges(canvas, palette.shade, color, 1.8 * width)
    share = 1 if view.is_answer else view.teaser
    shown = maze.solution[: 1 + int(share * len(maze.solution))] if share else ()
    if shown:
        width = max(min(0.85 * half, 7 * at.point), 1.25 * at.point)
        canvas.stroke(paving.way(shown), palette.solution, width, class_="solution")
    with canvas.group(class_="markers"):
        _ends(canvas, look, at)
        road_items(canvas, paving, look, set(shown))
    return canvas
