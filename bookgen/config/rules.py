"""What a book's keys must agree on among themselves."""

import re
from collections.abc import Iterator

from bookgen.catalog.languages import labels
from bookgen.catalog.printers import in_inches, printer
from bookgen.config.schema import BookConfig
from bookgen.config.values import PAGE_SIDES
from bookgen.errors import Refusal, quoted, suggest

FRONT_MATTER = "dedication", "copyright", "isbn", "introduction", "afterword"


def refusals(config: BookConfig) -> Iterator[Refusal]:
    yield from _label_refusals(config)
    shop = printer(config.printer)
    if config.layout == "booklet" and max(config.page) / 2 < PAGE_SIDES[0]:
        yield Refusal("this sheet is too small to fold in half", "use letter or a4", "page")
    if not shop.is_shop:
        return
    if config.layout != "book":
        message = f"layout: {config.layout} cannot be combined with printer: {config.printer}"
        yield Refusal(message, "a print shop binds layout: book; remove one of the two", "layout")
    if not shop.takes(config.page):
        width, height = config.page
        nearest = min(shop.trims, key=lambda trim: abs(trim[0] - width) + abs(trim[1] - height))
        message = f"{shop.name} does not print pages of {in_inches(config.page)}"
        yield Refusal(message, f"its nearest size is {in_inches(nearest)}", "page")
    if not shop.stock(config.paper, config.color):
        ink = "colour" if config.color else "black and white"
        papers = " or ".join(stock.paper for stock in shop.stocks if stock.color == config.color)
        message = f"{shop.name} does not print {ink} on {config.paper} paper"
        yield Refusal(message, f"use paper: {papers}, or change color", "paper")


def cautions(config: BookConfig) -> Iterator[Refusal]:
    if config.layout == "worksheets":
        for key in FRONT_MATTER:
            if getattr(config, key):
                message = f'worksheets have no page for "{key}"'
                yield Refusal(message, "remove it, or use layout: book", key)


def _label_refusals(config: BookConfig) -> Iterator[Refusal]:
    known = labels("en")
    for name, text in config.labels.items():
        if name not in known:
            remedy = suggest(name, known, '"bookgen schema" lists them all')
            yield Refusal(f"unknown label {quoted(name)}", remedy, f"labels.{name}")
            continue
        for blank in re.findall(r"\{\w+\}", known[name]):
            if blank not in text:
                message = f"the label {quoted(name)} has no {blank} for its number"
                yield Refusal(message, f'write it like "{known[name]}"', f"labels.{name}")
