"""The one module that knows svgwrite. Styles are attributes, as page CSS does not reach them."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import svgwrite

from bookgen.art.fonts import Typeface, needs_shaping
from bookgen.art.palette import WHITE, Palette, deepened, mix
from bookgen.art.pictures import SPAN, Picture, lettering
from bookgen.catalog.themes import picture_color
from bookgen.core.geometry import Box, Vector

# The last two are for an SVG that is opened alone, without the book's fonts.
WORD_FONTS = "Heading, HeadingA, HeadingB, HeadingC, 'Arial Rounded MT Bold', sans-serif"


def number(value: float) -> str:
    return f"{value:.2f}".rstrip("0").rstrip(".")


class Canvas:
    def __init__(self, view: Box, point: float = 1) -> None:
        """`point` is how many of the view's units make one printed point."""
        size = (f"{number(side / point)}pt" for side in (view.width, view.height))
        self._drawing = svgwrite.Drawing(size=tuple(size), debug=False)
        self._drawing["viewBox"] = " ".join(map(number, (*view[:2], view.width, view.height)))
        self._parent = self._drawing
        self._defined: dict[str, str] = {}

    def __str__(self) -> str:
        return str(self._drawing.tostring())

    @contextmanager
    def group(self, **attributes: str) -> Iterator[None]:
        outer = self._parent
        self._parent = outer.add(self._drawing.g(**attributes))
        yield
        self._parent = outer

    def stroke(self, data: str, color: str, width: float, **attributes: str) -> None:
        style = {
            "stroke_linecap": "round",
            "stroke_linejoin": "round",
            "fill": "none",
            **attributes,
        }
        self._path(data, stroke=color, stroke_width=number(width), **style)

    def fill(self, data: str, color: str, **attributes: str) -> None:
        self._path(data, fill=color, **attributes)

    def disc(self, center: Vector, radius: float, color: str) -> None:
        self._parent.add(self._drawing.circle(center, number(radius), fill=color))

    def words(self, text: str, start: Vector, size: float, color: str, face: Typeface) -> None:
        """Anchored at the baseline's start: WeasyPrint makes centred text a transparency group."""
        if needs_shaping(text):  # WeasyPrint sets SVG text one letter at a time
            place = _placing(start, size / SPAN)
            self.fill(lettering(text, face), color, transform=place, role="img", aria_label=text)
            return
        place = _placing(start, size / 20)
        style = {"font_family": WORD_FONTS, "font_size": 20, "fill": color}
        self._parent.add(self._drawing.text(text, transform=place, **style))

    def picture(
        self, picture: Picture, center: Vector, span: float, palette: Palette, **data: str
    ) -> None:
        """A picture that comes again is drawn once and referred to."""
        if picture.key not in self._defined:
            name = self._defined[picture.key] = f"picture-{len(self._defined)}"
            self._drawing.defs.add(self._figure(picture, palette, name))
        place = _placing(center, span / SPAN)
        self._parent.add(
            self._drawing.use(f"#{self._defined[picture.key]}", transform=place, **data)
        )

    def _figure(self, picture: Picture, palette: Palette, name: str) -> Any:
        figure = self._drawing.g(id=name)
        if not picture.lines:
            source = picture.color_image if palette.is_color else picture.grey_image
            width, height = round(picture.width), round(picture.height)
            figure.add(self._drawing.image(source, (-width / 2, -height / 2), (width, height)))
            return figure
        ink = palette.ink
        if palette.is_color and not picture.key[0].isalnum():
            from bookgen.art.regions import backing  # loads shapely

            color, (data, is_solid) = picture_color(picture.key), backing(picture)
            ink = deepened(color, 0.42 if is_solid else 0.24) if color else ink
            if data:
                figure.add(self._drawing.path(data, fill=color or mix(palette.accent, WHITE, 0.35)))
        figure.add(self._drawing.path(picture.lines, fill=ink))
        return figure

    def _path(self, data: str, **attributes: str) -> None:
        if data:
            self._parent.add(self._drawing.path(data, **attributes))


def _placing(origin: Vector, scale: float) -> str:
    return f"translate({number(origin[0])} {number(origin[1])}) scale({scale:.5f})"
