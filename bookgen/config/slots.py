"""Spells a section out into its mazes: ramps stepped, lists taken in turn, defaults filled in."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import count, takewhile
from math import sqrt
from typing import TypeVar

from bookgen.art.fonts import letters
from bookgen.art.pictures import Picture
from bookgen.config.schema import Section
from bookgen.core.errors import Refusal
from bookgen.keys.values import AGES, Dimensions
from bookgen.puzzles.maze.grids.building import smallest_that_holds
from bookgen.puzzles.maze.recipe import MAX_SIDE, Recipe

T = TypeVar("T")

DEFAULT_SIZE = 14, 14
MOST_RINGS = 400  # with its hub, such a circle is nearly MAX_SIDE cells across
# A hidden picture needs more cells to show: at any age, by default, and by default for an emoji.
REVEAL_LEAST, REVEAL_SIZE, REVEAL_DRAWING_SIZE = 18, 26, 32
LISTS = (
    "seed",
    "grid",
    "shape",
    "text",
    "algorithm",
    "start",
    "finish",
    "caption",
    "word",
    "collect",
    "reveal",
)
# From puzzle publishers' guides; other grids and shapes get about as many cells.
SIZE_BY_AGE = dict(
    zip(
        AGES,
        zip((4, 5, 6, 8, 10, 12, 14, 16, 19, 22, 32), (5, 6, 7, 10, 12, 14, 17, 19, 23, 26, 38)),
    )
)
CONFLICTS = (
    ("age", "size"),
    ("text", "shape"),
    ("collect", "word"),
    *(("reveal", other) for other in ("shape", "text", "weave", "monsters", "word", "collect")),
)


@dataclass(frozen=True)
class Slot:
    """One maze as ordered: what decides it, and how the section wants it to look."""

    section: int
    recipe: Recipe
    seed: str
    age: str
    start: Picture | None
    finish: Picture | None
    caption: str
    word: str
    collect: Picture | None


def list_lengths(section: Section) -> dict[str, int]:
    return {key: len(getattr(section, key)) for key in LISTS}


def maze_count(section: Section) -> int:
    return section.count or len(section.text) or max(list_lengths(section).values())


def conflicts(section: Section) -> Iterator[Refusal]:
    for key, other in CONFLICTS:
        if getattr(section, key) and getattr(section, other):
            remedy = "remove one, or give each a section of its own"
            yield Refusal(f'"{key}" cannot be combined with "{other}"', remedy, key)
    for key in ("weave", "reveal"):
        if getattr(section, key) and (others := sorted(set(section.grid) - {"square"})):
            yield Refusal(
                f'"{key}" cannot be made on the {others[0]} grid', "use grid: square", key
            )
    if section.ends == "corners" and (section.reveal or "circle" in section.grid):
        chooser = '"reveal"' if section.reveal else "the circle grid"
        message = f"{chooser} chooses its own ends, so it cannot have ends: corners"
        yield Refusal(message, "remove this line", "ends")
    if "circle" in section.grid:
        if key := "shape" * bool(section.shape) or "text" * bool(section.text):
            message = f'"{key}" cannot be made on the circle grid'
            yield Refusal(message, "use grid: square, hex, triangle or organic", key)
        if section.size and any(columns != rows for columns, rows in section.size):
            message = "the circle grid has rings, not columns and rows"
            yield Refusal(message, "give one number, such as 8", "size")
        elif section.size and max(section.size)[0] > MOST_RINGS:
            message = f"so many rings are over the limit of {MAX_SIDE:,} cells a side"
            yield Refusal(message, f"use at most {MOST_RINGS}", "size")


def slots_of(section: Section, index: int, book_seed: str) -> Iterator[Slot]:
    total = maze_count(section)
    for nth in range(total):

        def in_turn(options: Sequence[T], otherwise: T, nth: int = nth) -> T:
            return options[nth % len(options)] if options else otherwise

        age = AGES[_ramp(*section.age, nth, total)] if section.age else ""
        word, collect = in_turn(section.word, ""), in_turn(section.collect, None)
        algorithm = in_turn(section.algorithm, "auto")
        unfiltered = algorithm != "auto" or section.reveal
        recipe = Recipe(
            *_size(section, nth, total),
            grid=in_turn(section.grid, "square"),
            shape=in_turn(section.shape or section.text, None),
            algorithm=algorithm,
            difficulty=section.difficulty or ("any" if unfiltered else "medium"),
            ends=section.ends,
            weave=section.weave,
            monsters=section.monsters,
            word=tuple(letters(word)),
            collect=collect.key if collect else "",
            reveal=in_turn(section.reveal, None),
        )
        yield Slot(
            section=index,
            recipe=recipe if section.size else _sized_to_suit(recipe, age),
            seed=in_turn(section.seed, book_seed),
            age=age,
            start=in_turn(section.start, None),
            finish=in_turn(section.finish, None),
            caption=in_turn(section.caption, ""),
            word=word,
            collect=collect,
        )


def _ramp(first: int, last: int, nth: int, total: int) -> int:
    steps = max(1, total - 1)
    return first + (2 * (last - first) * nth + steps) // (2 * steps)


def _size(section: Section, nth: int, total: int) -> Dimensions:
    if not section.size:
        return DEFAULT_SIZE
    columns, rows = (_ramp(first, last, nth, total) for first, last in zip(*section.size))
    return columns, rows


@lru_cache(maxsize=256)
def _sized_to_suit(recipe: Recipe, age: str) -> Recipe:
    """With no size given: as many cells as the age calls for, or more if a shape needs them."""

    def square(side: int) -> Recipe:
        return replace(recipe, columns=side, rows=side)

    if age:
        columns, rows = SIZE_BY_AGE[age]
        recipe = replace(recipe, columns=columns, rows=rows)
        if recipe.shape:
            recipe = square(round(100 * sqrt(columns * rows / max(1, square(100).cell_estimate))))
        elif recipe.grid == "circle":
            fewer = takewhile(lambda n: square(n).cell_estimate < 1.2 * columns * rows, count(2))
            recipe = square(max(fewer, default=2))
    if recipe.shape:
        return smallest_that_holds(recipe) or recipe
    if recipe.reveal:
        from bookgen.puzzles.maze.twists.pixels import smallest_size

        usual = REVEAL_DRAWING_SIZE if recipe.reveal.ink else REVEAL_SIZE
        least = max(recipe.rows, REVEAL_LEAST if age else usual)
        columns, rows = smallest_size(recipe.reveal, least) or (least, least)
        return replace(recipe, columns=columns, rows=rows)
    return recipe
