"""Display lettering, drawn as outlines: every line as large as its box allows."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from textwrap import wrap
from typing import NamedTuple

from bookgen.art.canvas import Canvas, number
from bookgen.art.fonts import Contour, Typeface, contour_data, needs_shaping, reads_leftwards
from bookgen.art.palette import WHITE, mix
from bookgen.catalog.printers import Size
from bookgen.core.geometry import Box

MOST_CONTRAST = 1.7  # between the sizes of two lines
LONGEST_WORD = 20  # letters; a script without spaces is broken anywhere
GAP = 0.1  # ems between lines
ARCH = 0.045  # of the width
RIM, HALO, DEPTH = 0.075, 0.045, 0.085  # of the type's size
THINNEST = 0.9
SHADES = 7


class Style(NamedTuple):
    fills: tuple[str, ...]  # of the lines in turn
    rim: str = ""  # with one, it is arched and raised, and reads on any picture


class _Line(NamedTuple):
    contours: list[Contour]
    ink: Box


class _Setting(NamedTuple):
    lines: Sequence[_Line]
    sizes: Sequence[float]
    gap: float  # between lines
    arch: float
    edge: float  # room for the rim and the halo
    spare: float  # of the box's height


def height_of(text: str, face: Typeface, size: Size) -> float:
    """How much of the height raised lettering takes."""
    return size[1] - _set(text, face, size, is_raised=True).spare


def lettering(text: str, face: Typeface, size: Size, style: Style) -> str:
    is_raised, width = bool(style.rim), size[0]
    lines, sizes, gap, arch, edge, spare = _set(text, face, size, is_raised)
    y, drawn = edge + spare / 2, []
    for line, em in zip(lines, sizes):
        x = (width - em * line.ink.width) / 2 - em * line.ink.left
        data = _path(line.contours, (x, y - em * line.ink.top), em, width, arch)
        drawn.append((data, Box(0, y, width, y + em * line.ink.height + arch)))
        y += em * line.ink.height + gap
    canvas = Canvas(Box(0, 0, *size))
    if is_raised:
        unit = min(edge / (RIM + HALO), 1.1 * min(sizes))
        _raise(canvas, "".join(data for data, _ in drawn), unit, style)
    for nth, (data, box) in enumerate(drawn):
        color = style.fills[nth % len(style.fills)]
        canvas.fill(data, color)
        if is_raised and color != WHITE:
            _shade(canvas, data, box, color)
    return str(canvas)


@lru_cache(maxsize=64)
def _set(text: str, face: Typeface, size: Size, is_raised: bool) -> _Setting:
    width, height = size
    edge = min(0.42 * height, 0.24 * width) * (RIM + HALO) * is_raised
    arch = min(ARCH * width, 0.1 * height) * is_raised
    room = width - 2 * edge, height - 2.8 * edge - arch
    gap = GAP * (1.25 if is_raised else 1.1)
    settings = ([_line(words, face) for words in lines] for lines in _breaks(text.upper()))
    lines = max(settings, key=lambda lines: _merit(_sizes(lines, room, gap)))
    sizes = _sizes(lines, room, gap)
    spare = room[1] - _height(lines, sizes, gap)
    return _Setting(lines, sizes, gap * min(sizes), arch, edge, spare)


def _raise(canvas: Canvas, data: str, unit: float, style: Style) -> None:
    """A white halo, and in it a dark rim that is drawn out downwards."""
    is_line_art = set(style.fills) == {WHITE}
    rim, depth = RIM * unit * (0.45 if is_line_art else 1), DEPTH * unit
    for color, reach, steps in ((WHITE, rim + HALO * unit, 2), (style.rim, rim, 4)):
        for step in range(steps):
            drop = depth * step / (steps - 1) * (0.5 if is_line_art else 1)
            with canvas.group(transform=f"translate(0 {number(drop)})"):
                canvas.stroke(data, color, max(THINNEST, 2 * reach), fill=color)


def _shade(canvas: Canvas, data: str, box: Box, color: str) -> None:
    """Lighter towards the top, in opaque steps."""
    with canvas.clipped(data):
        for step in range(1, SHADES):
            foot = box.top + box.height * 0.75 * (1 - step / SHADES)
            band = f"M0 {number(box.top - 1)}H{number(box.right)}V{number(foot)}H0Z"
            canvas.fill(band, mix(color, WHITE, 0.085 * step))


def _breaks(text: str) -> Iterator[Sequence[str]]:
    """The ways to break it into lines. The author's own breaks are kept."""
    if "\n" in text:
        yield [line for line in text.split("\n") if line.strip()]
        return
    longest = max(map(len, text.split()))
    may_split = longest > LONGEST_WORD and not needs_shaping(text)
    lengths = range(4 if may_split else 1, len(text) + 1)
    yield from dict.fromkeys(tuple(wrap(text, n, break_long_words=may_split)) for n in lengths)


@lru_cache(maxsize=256)
def _line(text: str, face: Typeface) -> _Line:
    """Digits and Latin words keep their direction in a line that reads leftwards."""
    runs = [" ".join(words) for _, words in groupby(text.split(), reads_leftwards)]
    contours: list[Contour] = []
    left = 0.0
    for run in reversed(runs) if reads_leftwards(text) else runs:
        for contour in face.outlines(run):
            contours.append([tuple((left + x, y) for x, y in part) for part in contour])
        left += face.width(run) + face.width(" ")
    spots = [spot for contour in contours for part in contour for spot in part]
    return _Line(contours, Box.around(spots or [(0, -1), (1, 0)]))


def _sizes(lines: Sequence[_Line], room: Size, gap: float) -> list[float]:
    """Each fills the width; if that is too tall, the largest give way first."""
    full = [room[0] / line.ink.width for line in lines]
    largest = MOST_CONTRAST * min(full)
    while _height(lines, sizes := [min(size, largest) for size in full], gap) > room[1]:
        largest *= 0.98
    return sizes


def _height(lines: Sequence[_Line], sizes: Sequence[float], gap: float) -> float:
    inked = sum(line.ink.height * size for line, size in zip(lines, sizes))
    return inked + gap * min(sizes) * (len(lines) - 1)


def _merit(sizes: Sequence[float]) -> float:
    """Large type, and no line more than pays."""
    return float(min(sizes) * 0.94 ** len(sizes))


def _path(contours: Sequence[Contour], at: Size, em: float, width: float, arch: float) -> str:
    def place(spot: tuple[float, float]) -> str:
        x = at[0] + em * spot[0]
        return f"{x:.2f} {at[1] + em * spot[1] + arch * (2 * x / width - 1) ** 2:.2f}"

    return contour_data(contours, place)
