"""Fits text into a box by wrapping and shrinking it, so that nothing is ever cut off."""

from math import ceil
from typing import NamedTuple

from bookgen.art.fonts import Typeface, reads_leftwards

SMALLEST = 7.2  # points; print shops ask for 7
SAFETY = 1.03  # other programs round each glyph's size
MOST_LINES_BALANCED = 4
LONGEST_KEPT_WHOLE = 28  # letters; a longer word, or a script without spaces, may be broken


class Fit(NamedTuple):
    size: float
    lines: int
    height: float
    width: float  # the least at which it takes no more lines, which evens them out
    is_leftwards: bool


def fit(
    text: str, face: Typeface, width: float, height: float, size: float, leading: float
) -> Fit | None:
    """The largest setting, up to `size`, at which the text fits."""
    paragraphs = [line.split(" ") for line in text.split("\n")]
    size = max(size, SMALLEST)
    while width > size:
        lines = _count_lines(paragraphs, face, width / size / SAFETY, size == SMALLEST)
        if lines and lines * size * leading <= height + 0.01:
            shares = (share / 20 for share in range(10, 20) if 1 < lines <= MOST_LINES_BALANCED)
            ems = width / size / SAFETY
            even = (s for s in shares if _count_lines(paragraphs, face, s * ems, False) == lines)
            evened = next(even, 1) * width
            return Fit(size, lines, lines * size * leading, evened, reads_leftwards(text))
        if size == SMALLEST:
            break
        size = max(SMALLEST, round(size * 0.95, 1))
    return None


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
