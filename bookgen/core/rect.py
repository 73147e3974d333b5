"""Rectangles on a page, in points from its upper left corner."""

from typing import NamedTuple


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, *rects: "Rect") -> "Rect":
        x, y = min(rect.x for rect in rects), min(rect.y for rect in rects)
        right = max(rect.x + rect.width for rect in rects)
        return cls(x, y, right - x, max(rect.y + rect.height for rect in rects) - y)

    def overlap(self, other: "Rect") -> "Rect":
        x, y = max(self.x, other.x), max(self.y, other.y)
        right = min(self.x + self.width, other.x + other.width)
        return Rect(x, y, right - x, min(self.y + self.height, other.y + other.height) - y)

    def inset(self, across: float, down: float | None = None) -> "Rect":
        down = across if down is None else down
        return Rect(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def trim(self, top: float = 0, bottom: float = 0, left: float = 0, right: float = 0) -> "Rect":
        width, height = self.width - left - right, self.height - top - bottom
        return Rect(self.x + left, self.y + top, width, height)

    def top(self, height: float) -> "Rect":
        return self.trim(bottom=self.height - height)

    def bottom(self, height: float) -> "Rect":
        return self.trim(top=self.height - height)

    def left(self, width: float) -> "Rect":
        return self.trim(right=self.width - width)

    def right(self, width: float) -> "Rect":
        return self.trim(left=self.width - width)

    def rows(self, first: float, last: float) -> "Rect":
        """The band between two fractions of the height."""
        return self.trim(top=first * self.height, bottom=(1 - last) * self.height)

    def columns(self, first: float, last: float) -> "Rect":
        return self.trim(left=first * self.width, right=(1 - last) * self.width)

    def middle(self, width: float, height: float | None = None) -> "Rect":
        height = width if height is None else height
        return self.inset((self.width - width) / 2, (self.height - height) / 2)

    @property
    def shorter(self) -> float:
        return min(self.width, self.height)

    def holds(self, other: "Rect") -> bool:
        across = self.x <= other.x and other.x + other.width <= self.x + self.width
        return across and self.y <= other.y and other.y + other.height <= self.y + self.height

    def split(self, across: int, down: int, gap: float = 0) -> list["Rect"]:
        """Equal parts, in reading order."""
        width = (self.width - gap * (across - 1)) / across
        height = (self.height - gap * (down - 1)) / down
        return [
            Rect(self.x + column * (width + gap), self.y + row * (height + gap), width, height)
            for row in range(down)
            for column in range(across)
        ]

    def divisions(self, count: int, gap: float) -> list[list["Rect"]]:
        """The ways to split into `count` equal parts, other than into many thin strips."""
        across = (n for n in range(1, count + 1) if count % n == 0)
        return [self.split(n, count // n, gap) for n in across if abs(n - count // n) <= 1]
