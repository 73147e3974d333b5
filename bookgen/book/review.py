"""Judges a plan: can it be printed and solved, and is it the user's own?"""

import re
from bisect import bisect_left
from collections.abc import Iterator
from itertools import cycle, islice

from bookgen.art.fonts import Typeface
from bookgen.art.typeset import SMALLEST
from bookgen.book.plan import Plan, legible_corridor, plan_pages
from bookgen.book.plots import WORD_SHARE, Tile
from bookgen.catalog.printers import MM, in_inches, printer
from bookgen.config.order import Order
from bookgen.core import resources
from bookgen.core.errors import InputError, Problem
from bookgen.keys.values import AGES

NARROWEST_MM = 1
SMALLEST_DRAWING = 50.0
# Our own estimate of the room that a hand of each age needs, in millimetres.
CORRIDOR_BY_AGE = dict(zip(AGES, (18, 15, 12, 10, 8, 7, 6, 5, 4.5, 4, 2.5)))
LENIENCE = 0.85  # the estimate is rough
MOST_SHEETS = 16
ENOUGH_PIXELS = 350  # for a picture at its largest on a printer's largest page
MORE_ROOM = "use a smaller size, a larger page or fewer mazes_per_page"


def review(order: Order, plan: Plan) -> list[Problem]:
    """Raises if the book cannot be made as planned; returns warnings."""
    problems: dict[int, Problem] = {}
    warnings: dict[int, Problem] = {}
    for tile in _puzzle_tiles(plan):
        slot = order.slots[tile.number - 1]
        if tile.art.shorter < SMALLEST_DRAWING:
            remedy = "use a larger page or fewer mazes_per_page"
            place = order.source.locate("page")
            raise InputError(Problem("the page has no room for its mazes", remedy, place))
        width = tile.corridor / MM
        found = f"corridors come out {int(width * 10) / 10} mm wide at maze {tile.number}"
        if width < NARROWEST_MM:
            message = f"{found}, under the limit of {NARROWEST_MM} mm"
            problems.setdefault(slot.section, Problem(message, MORE_ROOM, order.place(slot)))
        elif slot.age and width < LENIENCE * (needed := CORRIDOR_BY_AGE[slot.age]):
            message = f"{found}, too narrow for age {slot.age}, which needs about {needed} mm"
            remedy = (
                "use a larger page or fewer mazes_per_page, or give a smaller size in place of age"
            )
            warnings.setdefault(slot.section, Problem(message, remedy, order.place(slot)))
        elif slot.recipe.twists and tile.corridor < legible_corridor(slot.recipe):
            message = f'{found}, too narrow to make out its "{slot.recipe.twists[-1]}"'
            warnings.setdefault(slot.section, Problem(message, MORE_ROOM, order.place(slot)))
    if refusals := [*problems.values(), *_page_count(order, plan)]:
        raise InputError(*refusals)
    checks = _long_words, _roomier_answers, _thick_booklet, _coarse_images, _borrowed_seed
    found_too = (problem for check in checks for problem in check(order, plan))
    return [*warnings.values(), *dict.fromkeys(found_too)]


def _puzzle_tiles(plan: Plan) -> Iterator[Tile]:
    return (tile for page in plan.pages if page.kind == "puzzles" for tile in page.tiles)


def _page_count(order: Order, plan: Plan) -> Iterator[Problem]:
    config, shop = order.config, printer(order.config.printer)
    stock = shop.stock(config.paper, config.color)
    if stock is None or len(plan.pages) in (allowed := shop.page_range(stock, config.page)):
        return

    def pages_with(mazes: int) -> int:
        more = islice(cycle(order.slots[-1:]), max(0, mazes - len(order.slots)))
        return len(plan_pages(config, [*order.slots[:mazes], *more]).pages)

    if len(plan.pages) < allowed.start:
        fewest = bisect_left(range(4 * allowed.start), allowed.start, key=pages_with)
        remedy = f"it has {len(order.slots)} mazes; at least {fewest} are needed"
        for other in shop.stocks:
            if other.color == config.color and other.pages[0] < allowed.start:
                remedy += f", or use paper: {other.paper}, which starts at {other.pages[0]} pages"
    else:
        counts = range(min(len(order.slots), 4 * allowed.stop))
        most = bisect_left(counts, allowed.stop, key=pages_with) - 1
        remedy = f"it has {len(order.slots)} mazes; at most {most} would fit"
    message = (
        f"the book has {len(plan.pages)} pages, but {shop.name} binds {allowed.start} to "
        f"{allowed[-1]} at {in_inches(config.page)} with this paper and ink"
    )
    yield Problem(message, remedy, order.source.locate("printer"))


def _long_words(order: Order, plan: Plan) -> Iterator[Problem]:
    room = WORD_SHARE * min(tile.art.width for tile in _puzzle_tiles(plan))
    face = Typeface.heading(order.config.font)
    for name in ("start", "finish"):
        if SMALLEST * face.width(order.config.labels.get(name, "")) > room:
            message = f'the label "{name}" is long, and is left out where a maze has no room for it'
            yield Problem(message, "shorten it", order.source.locate("labels", name))


def _roomier_answers(order: Order, plan: Plan) -> Iterator[Problem]:
    if numbers := plan.roomier_answers:
        others = f" and {len(numbers) - 1} more" if numbers[1:] else ""
        message = (
            f"the answer to maze {numbers[0]}{others} would be illegible at "
            f"{order.config.answers_per_page} a page, and got more room"
        )
        yield Problem(message, place=order.place(order.slots[numbers[0] - 1]), is_note=True)


def _thick_booklet(order: Order, plan: Plan) -> Iterator[Problem]:
    if order.config.layout == "booklet" and (sheets := len(plan.pages) // 4) > MOST_SHEETS:
        message = f"the booklet has {sheets} sheets; over {MOST_SHEETS} are hard to fold and staple"
        remedy = "split it into several, or use layout: book"
        yield Problem(message, remedy, order.source.locate("layout"))


def _coarse_images(order: Order, _: Plan) -> Iterator[Problem]:
    """Preflight measures the truth, but only here is it known which file is to blame."""
    shop = printer(order.config.printer)
    for slot in order.slots if shop.is_shop else ():
        for key, picture in (("start", slot.start), ("finish", slot.finish)):
            if picture and 0 < picture.pixels < ENOUGH_PIXELS:
                message = (
                    f"an image here has only {picture.pixels} pixels on its longer side, and may "
                    f"print at under the {shop.least_dpi} dpi that {shop.name} asks for"
                )
                yield Problem(
                    message, f"use one of {ENOUGH_PIXELS} or more", order.place(slot, key)
                )


def _borrowed_seed(order: Order, _: Plan) -> Iterator[Problem]:
    if not printer(order.config.printer).is_shop:
        return
    examples = "".join(path.read_text(encoding="utf-8") for path in resources.examples().values())
    if not order.has_seed or order.seed in re.findall(r"(?m)^seed: (\S+)", examples):
        which = "is an example's" if order.has_seed else "is missing"
        message = f"the seed {which}, so other people could publish the same mazes"
        yield Problem(message, "set seed: to words of your own", order.source.locate("seed"))
