"""A scene's colours on one page: in full, on a white ground, or as lines to colour in."""

import colorsys
import re
from dataclasses import dataclass
from functools import lru_cache

from bookgen.art.palette import BLACK, WHITE, deepened, lightness, mix
from bookgen.catalog.scenes import Scene

PEN = 1.3  # points


@dataclass(frozen=True)
class Paints:
    scene: Scene
    visit: int
    is_line_art: bool
    is_light: bool

    @property
    def is_bare(self) -> bool:
        """The ground is the paper's own white."""
        return self.is_line_art or self.is_light

    def color(self, text: str, main: str = "") -> str:
        """Of "#rrggbb" or a name in the scene, with +20 for a fifth lighter or -20 for darker."""
        return _color(self.scene, self.visit, text, main)

    def fill(self, text: str) -> str:
        return WHITE if self.is_line_art else self.color(text)

    @property
    def surface(self) -> str:
        """Of the roads."""
        color = self.fill(self.scene.road.surface)
        return mix(color, WHITE, 0.45) if self.is_light else color

    def line(self, text: str) -> str:
        if self.is_line_art:
            return BLACK
        return on_white(self.color(text)) if self.is_light else self.color(text)


@lru_cache(maxsize=4096)
def _color(scene: Scene, visit: int, text: str, main: str) -> str:
    match = re.fullmatch(r"([^+-]+)([+-]\d+)?", text)
    assert match, text
    name, change = match[1], int(match[2] or 0)
    found = main if name == "main" else name if name[0] == "#" else scene.colors[name]
    color = found if isinstance(found, str) else found[visit % len(found)]
    return mix(color, WHITE, change / 100) if change >= 0 else shaded(color, -change / 100)


def shaded(color: str, share: float) -> str:
    """Darker and richer, where mixing in black would muddy it."""
    hue, saturation, value = colorsys.rgb_to_hsv(*(c / 255 for c in bytes.fromhex(color[1:])))
    hue = hue if saturation > 0.02 else 0.6  # a shadow on white is blue
    saturation = min(1, saturation + 0.55 * share)
    channels = colorsys.hsv_to_rgb(hue, saturation, value * (1 - 0.85 * share))
    return "#" + bytes(round(255 * channel) for channel in channels).hex()


def on_white(color: str) -> str:
    """Dark enough for a line on bare paper."""
    return mix(color, deepened(color, 0.45), 0.6) if lightness(color) > 0.7 else color
