"""The puzzles that only decorate: one on the title page, and the wallpapers."""

from collections.abc import Mapping
from dataclasses import dataclass

from bookgen.book.plan import Plan
from bookgen.catalog.printers import Size
from bookgen.config.order import Order
from bookgen.puzzles import registry
from bookgen.puzzles.kind import Puzzle
from bookgen.puzzles.spec import Ticket


@dataclass(frozen=True)
class Wallpaper:
    puzzle: Puzzle
    size: Size
    pitch: float

    def drawn(self, color: str) -> str:
        return str(registry.ornamental().wallpaper(self.puzzle, color, self.size, self.pitch))


@dataclass(frozen=True)
class Ornaments:
    title: Puzzle
    wallpapers: Mapping[str, Wallpaper]


def make_ornaments(order: Order, plan: Plan) -> Ornaments:
    kind, cover = registry.ornamental(), plan.cover

    def wallpaper(size: Size, pitch: float) -> Wallpaper:
        recipe = kind.wallpaper_recipe(*(int(side / pitch) + 3 for side in size))
        return Wallpaper(kind.make(Ticket(recipe, "")).puzzle, size, pitch)

    wallpapers = {"site": wallpaper((1600, 800), 50)}
    if order.config.site.url:
        wallpapers["preview"] = wallpaper((1200, 630), 48)
    if cover:
        wallpapers["cover"] = wallpaper(cover.whole[2:], 36 * cover.scale)
    title = kind.make(
        Ticket(
            kind.title_recipe(plan.is_illustrated and not order.config.is_classic),
            order.seed,
            nth=-1,
        )
    ).puzzle
    return Ornaments(title, wallpapers)
