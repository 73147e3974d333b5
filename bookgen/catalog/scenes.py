"""The places that puzzles are drawn in, and their errands. docs/scenes.md describes the format."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from bookgen.catalog.tables import DATA, names_in, table
from bookgen.catalog.themes import Pair, pairs_in

SCENES = names_in("scenes", first="meadow")

Range = Sequence[float]  # the least and the most


@dataclass(frozen=True, kw_only=True)
class Shape:
    fill: str = ""
    edge: str = "flat"
    height: float = 2  # of the edge's bumps
    length: float = 20
    rim: str = ""  # the colour of a line along the edge
    rim_width: float = 0.8
    pattern: str = ""
    pitch: float = 6
    ink: str = ""  # the pattern's colour
    faint: bool = False  # only a shade, which line art leaves out


@dataclass(frozen=True)
class Band(Shape):
    band: str
    to: str = ""
    across: Sequence[str] = ()
    tilt: float = 0


@dataclass(frozen=True)
class Outline(Shape):
    path: str


@dataclass(frozen=True)
class Oval(Shape):
    oval: str


@dataclass(frozen=True)
class Halo(Shape):
    around: float


@dataclass(frozen=True)
class Sky:
    sky: Sequence[str]
    between: Sequence[str] = ("0-12", "1")


@dataclass(frozen=True)
class Rays:
    rays: str
    fill: str
    count: int = 12


@dataclass(frozen=True, kw_only=True)
class Things:
    of: Sequence[str]  # motifs and emoji
    size: Range
    count: int = 1
    fill: Sequence[str] = ()  # for motifs, taken in turn
    tilt: float = 0  # the most, in degrees
    faint: bool = False


@dataclass(frozen=True)
class Row(Things):
    row: str  # "edge" for that of the band before it, or a point, or two
    sag: float = 0
    string: str = ""  # the colour of a line that they hang from
    hangs: bool = False
    even: bool = False
    angle: float = 0
    solid: bool = False  # like emoji, they keep clear of pictures and text, and props of them


@dataclass(frozen=True)
class Prop(Things):
    zone: str = "0,0 3,3"  # where its foot may be
    group: int = 1
    tiny: bool = False  # strewn by the dozen, after all else
    inside: bool = True  # also between the roads


Layer = Band | Outline | Oval | Halo | Sky | Rays | Row
LAYERS: Mapping[str, type[Layer]] = {
    "band": Band,
    "path": Outline,
    "oval": Oval,
    "around": Halo,
    "sky": Sky,
    "rays": Rays,
    "row": Row,
}


@dataclass(frozen=True)
class Road:
    surface: str
    edge: str
    wall: str  # for a puzzle too fine for roads
    verge: str = ""
    trim: Sequence[str] = ()  # any of bumps, dashes, sleepers, kerbs
    mark: str = ""  # the colour of dashes, sleepers and kerbs


@dataclass(frozen=True, eq=False)
class Scene:
    name: str
    theme: str
    road: Road = field(repr=False)
    layers: Sequence[Layer] = field(repr=False)
    props: Sequence[Prop] = field(repr=False)
    colors: Mapping[str, str | Sequence[str]] = field(repr=False)  # a list is taken in turn
    room: Sequence[float] = (22, 7, 14)  # above, beside and below the puzzle
    pads: Sequence[str] = ("ground", "ground")  # under a picture in the upper and the lower half
    rank: int = 9  # a theme's scenes come in this order
    holds: bool = False  # the puzzle is the face of a thing, which a shaped one cannot be

    def __reduce__(self) -> tuple[Any, ...]:
        return scene, (self.name,)


@cache
def scene(name: str) -> Scene:
    data = dict(table(f"scenes/{name}"))
    layers = [LAYERS[next(iter(layer))](**layer) for layer in data.pop("layers")]
    props = [Prop(**prop) for prop in data.pop("props")]
    return Scene(name, road=Road(**data.pop("road")), layers=layers, props=props, **data)


@cache
def errands(name: str) -> Sequence[Pair]:
    has_own = (DATA / "errands" / f"{name}.toml").is_file()
    return pairs_in(table(f"errands/{name}" if has_own else f"themes/{scene(name).theme}"))


def facing(emoji: str) -> int:
    """-1 if its colour picture looks left, 1 if right, and 0 if it is not to be mirrored."""
    sides = table("facing")
    return (emoji in sides["right"]) - (emoji in sides["left"])
