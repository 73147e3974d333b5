"""The colours of a drawing or a page."""

import colorsys
from dataclasses import dataclass

from bookgen.catalog.themes import Theme

WHITE = "#ffffff"
BLACK = "#000000"
BRIGHT = "#e8505b", "#f4900c", "#f2b705", "#5cb246", "#26b5ad", "#3b97e3", "#9a6fd6", "#ec6aa5"


@dataclass(frozen=True)
class Palette:
    """By default black and white, with greys dark enough for any press or photocopier."""

    is_color: bool = False
    ink: str = "#000000"
    accent: str = "#000000"
    pale: str = WHITE
    shade: str = "#c4c4c4"
    faint_walls: str = "#858585"
    solution: str = "#000000"
    start: str = "#000000"
    finish: str = "#000000"
    has_figures: bool = False  # pictures are in full colour, not tinted line drawings

    @classmethod
    def of(cls, theme: Theme, has_figures: bool = False) -> "Palette":
        return cls(
            is_color=True,
            ink=theme.deep,
            accent=theme.bright,
            pale=theme.pale,
            shade=mix(theme.bright, WHITE, 0.3),
            faint_walls=mix(theme.deep, WHITE, 0.45),
            solution="#d6203a",
            start="#14803c",
            finish="#d6203a",
            has_figures=has_figures,
        )


def mix(one: str, other: str, share: float) -> str:
    """An opaque blend, with `share` of the other colour; print shops refuse transparency."""
    channels = zip(bytes.fromhex(one[1:]), bytes.fromhex(other[1:]))
    return "#" + bytes(round(a + (b - a) * share) for a, b in channels).hex()


def lightness(color: str) -> float:
    """As the eye sees it, from 0 to 1."""
    red, green, blue = bytes.fromhex(color[1:])
    return (0.3 * red + 0.59 * green + 0.11 * blue) / 255


def bright_color(text: str) -> str:
    """For what has no colour of its own. Neighbours in the alphabet get unlike ones."""
    code = sum(map(ord, text))
    return BRIGHT[(3 * code + code // len(BRIGHT)) % len(BRIGHT)]


def deepened(color: str, lightness: float) -> str:
    """The same hue, darker. What is nearly grey becomes nearly black."""
    hue, _, saturation = colorsys.rgb_to_hls(*(c / 255 for c in bytes.fromhex(color[1:])))
    lightness = lightness if saturation > 0.3 else 0.2
    channels = colorsys.hls_to_rgb(hue, lightness, 0.7 * saturation)
    return "#" + bytes(round(255 * channel) for channel in channels).hex()
