"""Judges a plan: can it be printed and solved, and is it the user's own?"""

import re
from bisect import bisect_left
from collections.abc import Iterator
from itertools import cycle, islice

from bookgen.book.crowding import crowding
from bookgen.book.pagination import paginate
from bookgen.book.plan import Plan
from bookgen.book.plots import SMALLEST_DRAWING, Plot
from bookgen.book.slots import counted, plural
from bookgen.catalog.printers import MM, in_inches, printer
from bookgen.config.order import Order
from bookgen.core import resources
from bookgen.core.errors import InputError, Problem
from bookgen.puzzles.look import WORD_SHARE
from bookgen.puzzles.registry import singular

LENIENCE = 0.85  # what is comfortable is a rough estimate
MOST_SHEETS = 16
ENOUGH_PIXELS = 350  # for a picture at its largest on a printer's largest page


def review(order: Order, plan: Plan) -> list[Problem]:
    """Raises if the book cannot be made as planned; returns warnings."""
    problems: dict[int, Problem] = {}
    warnings: dict[int, Problem] = {}
    more_room = "a larger page"
    if order.config.per_page > 1:
        more_room += f" or fewer {order.config.per_page_key}"
    plots = _puzzle_plots(plan)
    for plot in _tightest_first(plots, plan) if order.config.large_print else plots:
        slot = plan.slots[plot.number - 1]
        room, place = slot.spec.room, order.place(slot.section)
        if plot.art.shorter < SMALLEST_DRAWING:
            message = f"the page has no room for its {slot.kind.plural}"
            raise InputError(Problem(message, f"use {more_room}", order.source.locate("page")))
        width = int(plot.cell_size / MM * 10) / 10
        found = f"{room.parts} come out {width} mm wide at {singular(slot.kind)} {plot.number}"
        found_in, keep = warnings, ""
        if plot.cell_size < (needed := room.narrowest):
            found_in, message = problems, f"{found}, under the limit of {needed / MM:g} mm"
        elif plot.cell_size < LENIENCE * (needed := room.comfortable):
            message = (
                f"{found}, too narrow for age {slot.age}, which needs about {needed / MM:g} mm"
            )
            if room.size_replaces_age:
                keep = f"; to keep it as it is, use size: {slot.spec.recipe.size} in place of age"
        elif room.detail and plot.cell_size < (needed := room.legible):
            message = f'{found}, too narrow to make out its "{room.detail}"'
        else:
            continue
        if slot.section not in found_in:
            smaller = room.shrunk_into(plot.art[2:], needed, plot.cell_size)
            if len(set(order.config.sections[slot.section].kind)) > 1:  # it takes no size
                own = f"a section of their own for the {slot.kind.plural}, with "
                smaller, keep = smaller and own + smaller, ""
            ways = ", or ".join(filter(None, (smaller, more_room)))
            remedy = f"use {ways}{'' if 'size:' in smaller else keep}"
            found_in[slot.section] = Problem(message, remedy, place)
    if order.config.large_print and not problems:
        problems = dict(_illegible_answers(order, plan))
    if refusals := [*problems.values(), *_page_count(order, plan)]:
        raise InputError(*refusals)
    checks = (
        _long_words,
        _roomier_answers,
        _thick_booklet,
        _doubted_stock,
        _coarse_images,
        _borrowed_seed,
    )
    found_too = (problem for check in checks for problem in check(order, plan))
    return [*warnings.values(), *crowding(order, plan), *dict.fromkeys(found_too)]


def _puzzle_plots(plan: Plan) -> Iterator[Plot]:
    return (plot for page in plan.pages if page.kind == "puzzles" for plot in page.plots)


def _tightest_first(plots: Iterator[Plot], plan: Plan) -> Iterator[Plot]:
    """By the size that would fit, so that a section's remedy suits its whole ramp and all grids."""

    def fitting_size(plot: Plot) -> float:
        spec = plan.slots[plot.number - 1].spec
        return int(spec.recipe.size.partition("x")[0]) * plot.cell_size / spec.room.narrowest

    return iter(sorted(plots, key=fitting_size))


def _illegible_answers(order: Order, plan: Plan) -> Iterator[tuple[int, Problem]]:
    """By section. An answer's label and word can take more of a page than its puzzle's did."""
    pages = (page for page in (*plan.pages, *plan.key) if page.kind == "answers")
    blamed = set()
    for plot in _tightest_first((plot for page in pages for plot in page.plots), plan):
        slot = plan.slots[plot.number - 1]
        if plot.cell_size < (room := slot.spec.room).legible and slot.section not in blamed:
            blamed.add(slot.section)
            message = (
                f"the answer to {singular(slot.kind)} {plot.number} is too small for large print"
            )
            ways = filter(None, (room.shrunk(plot.cell_size / room.legible), "a larger page"))
            remedy = "use " + ", or ".join(ways)
            yield slot.section, Problem(message, remedy, order.place(slot.section))


def _page_count(order: Order, plan: Plan) -> Iterator[Problem]:
    config, shop = order.config, printer(order.config.printer)
    stock = shop.stock(config.paper, config.color)
    if stock is None or len(plan.pages) in (allowed := shop.page_range(stock, config.page)):
        return

    def pages_with(puzzles: int) -> int:
        more = islice(cycle(plan.slots[-1:]), max(0, puzzles - len(plan.slots)))
        return len(paginate(config, [*plan.slots[:puzzles], *more]).leaves)

    if len(plan.pages) < allowed.start:
        fewest = bisect_left(range(4 * allowed.start), allowed.start, key=pages_with)
        remedy = f"it has {counted(plan.slots)}; at least {fewest} are needed"
        for other in shop.stocks:
            if other.color == config.color and other.pages[0] <= len(plan.pages):
                remedy += f", or use paper: {other.paper}, which starts at {other.pages[0]} pages"
    else:
        counts = range(min(len(plan.slots), 4 * allowed.stop))
        most = bisect_left(counts, allowed.stop, key=pages_with) - 1
        remedy = f"it has {counted(plan.slots)}; at most {most} would fit"
    message = (
        f"the book has {len(plan.pages)} pages, but {shop.name} binds {allowed.start} to "
        f"{allowed[-1]} at {in_inches(config.page)} with this paper and ink"
    )
    yield Problem(message, remedy, order.source.locate("printer"))


def _long_words(order: Order, plan: Plan) -> Iterator[Problem]:
    room = WORD_SHARE * min(plot.art.width for plot in _puzzle_plots(plan))
    face = order.config.faces.heading
    for name in ("start", "finish"):
        if order.config.least_type * face.width(order.config.labels.get(name, "")) > room:
            message = f'the label "{name}" is long, and is left out where there is no room for it'
            yield Problem(message, "shorten it", order.source.locate("labels", name))


def _roomier_answers(order: Order, plan: Plan) -> Iterator[Problem]:
    if numbers := plan.roomier_answers:
        slot = plan.slots[numbers[0] - 1]
        others = f" and {len(numbers) - 1} more" if numbers[1:] else ""
        message = (
            f"the answer to {singular(slot.kind)} {numbers[0]}{others} would be illegible at "
            f"{order.config.answers_per_page} a page, and got more room"
        )
        yield Problem(message, place=order.place(slot.section), is_note=True)


def _thick_booklet(order: Order, plan: Plan) -> Iterator[Problem]:
    if order.config.layout == "booklet" and (sheets := len(plan.pages) // 4) > MOST_SHEETS:
        message = f"the booklet has {sheets} sheets; over {MOST_SHEETS} are hard to fold and staple"
        remedy = "split it into several, or use layout: book"
        yield Problem(message, remedy, order.source.locate("layout"))


def _doubted_stock(order: Order, plan: Plan) -> Iterator[Problem]:
    config, shop = order.config, printer(order.config.printer)
    stock = shop.stock(config.paper, config.color)
    most = stock.doubted_over(config.page) if stock else None
    if most is not None and len(plan.pages) > most:
        what = f"over {most} pages of" if most else "pages of"
        message = (
            f"by some accounts {shop.name} does not print {what} {in_inches(config.page)} "
            f"in colour on {config.paper} paper"
        )
        otherwise = f"keep to {most} pages" if most else "use paper: premium"
        remedy = f"look at its print options, or {otherwise}"
        yield Problem(message, remedy, order.source.locate("page"))


def _coarse_images(order: Order, plan: Plan) -> Iterator[Problem]:
    """Preflight measures the truth, but only here is it known which file is to blame."""
    shop = printer(order.config.printer)
    for slot in plan.slots if shop.is_shop else ():
        for key, picture in zip(("start", "finish"), slot.spec.ends[:2] if slot.spec.ends else ()):
            if picture and 0 < picture.pixels < ENOUGH_PIXELS:
                message = (
                    f"an image here has only {picture.pixels} pixels on its longer side, and may "
                    f"print at under the {shop.least_dpi} dpi that {shop.name} asks for"
                )
                yield Problem(
                    message, f"use one of {ENOUGH_PIXELS} or more", order.place(slot.section, key)
                )


def _borrowed_seed(order: Order, plan: Plan) -> Iterator[Problem]:
    if not printer(order.config.printer).is_shop:
        return
    examples = "".join(path.read_text(encoding="utf-8") for path in resources.examples().values())
    if not order.has_seed or order.seed in re.findall(r"(?m)^seed: (\S+)", examples):
        which = "is an example's" if order.has_seed else "is missing"
        message = f"the seed {which}, so other people could publish the same {plural(plan.slots)}"
        yield Problem(message, "set seed: to words of your own", order.source.locate("seed"))
