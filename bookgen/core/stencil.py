"""A silhouette that a puzzle can be cut from."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from shapely.geometry.base import BaseGeometry


class Origin(Enum):
    """What a stencil or a picture was made from."""

    BUILT_IN = auto()
    EMOJI = auto()
    TEXT = auto()
    FILE = auto()


@dataclass(frozen=True)
class Stencil:
    """Equal keys mean equal shapes."""

    key: str
    name: str = field(compare=False)
    area: "BaseGeometry" = field(compare=False)
    # A line drawing also has its lines, and features inside it such as eyes.
    ink: "BaseGeometry | None" = field(default=None, compare=False)
    features: "BaseGeometry | None" = field(default=None, compare=False)

    @property
    def bounds(self) -> tuple[float, float, float, float]:
        return (self.ink or self.area).bounds

    def scale_to(self, columns: float, rows: float) -> float:
        """The factor that fits this into so many cells."""
        left, top, right, bottom = self.bounds
        return min(columns / (right - left), rows / (bottom - top))
