"""Fits text into a box by wrapping and shrinking it, so that nothing is ever cut off."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from bookgen.art.fonts import Font, Typeface, needs_shaping, reads_leftwards
from bookgen.core.rect import Rect

SMALLEST = 7.2  # points; print shops ask for 7
LARGE_PRINT = 16.1  # its readers are promised 16
SAFETY = 1.03  # other programs round each glyph's size
OVERHANG = 1.8  # points of ink that may stand outside a box; a page's margins allow for it
INTERLOCK = 0.2  # ems; tall and deep letters seldom meet, except in scripts that stack them
AIR = 0.05  # ems between lines that had to be moved apart
MOST_LINES_BALANCED = 4
LONGEST_KEPT_WHOLE = 28  # letters; a longer word, or a script without spaces, may be broken
ALIGNED = {"left": 0, "center": 0.5, "right": 1}


class Reach(NamedTuple):
    """How far a text's ink may go, in ems. Tall scripts and swashes go far beyond their type."""

    rise: float
    fall: float
    ends: tuple[float, float]  # beyond the left and the right of the text, on one line
    sides: tuple[float, float]  # the same for any line, wherever it is broken
    baseline: float  # below the middle of a line
    stretch: float  # by which a line grows when its fonts disagree on the baseline


class Fit(NamedTuple):
    size: float
    lines: int
    height: float
    width: float  # the least at which it takes no more lines, which evens them out
    is_leftwards: bool
    leading: float
    ink_top: float  # both from the top of the first line
    ink_bottom: float
    indents: tuple[float, float]  # left and right

    def within(self, box: Rect, align: str, down: float) -> Rect:
        """Where its lines go. `down` is 0 for the top of the box, 1 for the bottom."""
        box = box.trim(left=self.indents[0], right=self.indents[1])
        top = max(down * (box.height - self.height), -OVERHANG - self.ink_top)
        top = min(top, box.height + OVERHANG - self.ink_bottom)
        left = ALIGNED[align] * (box.width - self.width)
        return Rect(box.x + left, box.y + top, self.width, self.height)


def fit(
    text: str,
    face: Typeface,
    width: float,
    height: float,
    size: float,
    leading: float,
    least: float = SMALLEST,
) -> Fit | None:
    """The largest setting from `size` down to `least` in which it fits, ink and all if it can."""
    reach = _reach(text, face)
    tallest = reach.rise + reach.fall - reach.stretch
    interlock = 0 if needs_shaping(text) else INTERLOCK
    airy = tallest + AIR if tallest > leading + interlock else leading
    tries = [*((smaller, airy) for smaller in _sizes(size, least)), (least, leading)]
    found = None
    for smaller, spacing in tries:
        found = _set(text, face, width, height, smaller, leading, spacing, smaller == least)
        if found and found.ink_bottom - found.ink_top <= height + 2 * OVERHANG:
            break
    return found


def abridged(
    text: str, face: Typeface, width: float, height: float, leading: float, least: float = SMALLEST
) -> str:
    """The text, or as much of its beginning as fits in the smallest type."""

    def cut(length: int) -> str:
        return text if length == len(text) else text[:length].rstrip() + "…"

    def overflows(length: int) -> bool:
        return fit(cut(length), face, width, height, least, leading, least) is None

    if not overflows(len(text)):
        return text
    length = bisect_left(range(len(text)), True, key=overflows) - 1
    return cut(length) if length > 0 else ""


def _sizes(size: float, least: float) -> Iterator[float]:
    while size > least:
        yield size
        size = round(size * 0.95, 1)
    yield least


def _set(
    text: str,
    face: Typeface,
    width: float,
    height: float,
    size: float,
    leading: float,
    airy: float,
    may_break: bool,
) -> Fit | None:
    """At one size. `airy` is the leading if there are several lines."""
    reach, paragraphs = _reach(text, face), [line.split(" ") for line in text.split("\n")]
    for overhangs in dict.fromkeys((reach.ends, reach.sides)):
        left, right = (max(0, overhang * size - OVERHANG) for overhang in overhangs)
        if (room := width - left - right) <= size:
            return None
        ems = room / size / SAFETY
        if (lines := _count_lines(paragraphs, face, ems, may_break)) <= 1:
            break
    leading = airy if lines > 1 else leading
    if not lines or lines * size * leading > height + 0.01:
        return None
    shares = (share / 20 for share in range(10, 20) if 1 < lines <= MOST_LINES_BALANCED)
    even = (s for s in shares if _count_lines(paragraphs, face, s * ems, False) == lines)
    first = leading / 2 + reach.baseline
    last = first + (lines - 1) * (leading + reach.stretch)
    ink = (first - reach.rise) * size, (last + reach.fall) * size
    block = lines * size * leading, next(even, 1) * room
    return Fit(size, lines, *block, reads_leftwards(text), leading, *ink, (left, right))


@lru_cache(maxsize=1024)
def _reach(text: str, face: Typeface) -> Reach:
    """CSS centres a line's fonts in its leading, then aligns them with the first on a baseline."""

    def baseline(*fonts: Font) -> float:
        ascent, descent = map(max, zip(*(font.ascent_and_descent for font in fonts)))
        return float(ascent - descent) / 2

    words = text.split()[:: -1 if reads_leftwards(text) else 1] or [" "]
    inks = {word: face.ink(word) for word in words}
    left = {word: -ink.left for word, ink in inks.items()}
    right = {word: ink.right - face.width(word) for word, ink in inks.items()}
    own, fonts = baseline(face.fonts[0]), face.needed_for(text) or face.fonts[:1]
    baselines = baseline(*fonts), *map(baseline, fonts)
    return Reach(
        rise=max(-ink.top for ink in inks.values()),
        fall=max(ink.bottom for ink in inks.values()),
        ends=(left[words[0]], right[words[-1]]),
        sides=(max(left.values()), max(right.values())),
        baseline=max(own, baselines[0]),
        stretch=max(abs(other - own) for other in baselines),
    )


def _count_lines(paragraphs: list[list[str]], face: Typeface, ems: float, may_break: bool) -> int:
    """0 if a word would have to be broken, and may not be."""
    space, lines = face.width(" "), 0
    for words in paragraphs:
        lines += 1
        used = -space
        for word in filter(None, words):
            width = face.width(word)
            if used + space + width <= ems:
                used += space + width
            elif width <= ems:
                lines, used = lines + 1, width
            elif may_break or len(word) > LONGEST_KEPT_WHOLE:
                lines, used = lines + (used > 0) + ceil(width / max(0.5, ems - 1)) - 1, ems
            else:
                return 0
    return lines
