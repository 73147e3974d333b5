"""The keys of a section of dot-to-dots."""

from typing import Annotated

from bookgen.core.stencil import Stencil
from bookgen.keys.assets import Assets
from bookgen.keys.fields import Read, Several, key, whole
from bookgen.keys.section import Section
from bookgen.puzzles.dots.recipe import FEWEST, MOST

Shape = Annotated[Stencil, Read(Assets.shape, type="string")]


class DotsSection(Section):
    shape: Several[Shape] = key((), "An emoji, its name, heart, star, circle, diamond, or a file")
    dots: Annotated[int, whole(FEWEST, MOST)] = key(0, "How many dots")
