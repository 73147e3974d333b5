"""Every key of a config. docs/config.md describes the same keys for people."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, field_validator, model_validator
from pydantic.json_schema import GenerateJsonSchema

from bookgen.catalog.languages import LANGUAGES, labels
from bookgen.catalog.printers import PRINTERS
from bookgen.catalog.themes import THEMES
from bookgen.keys.fields import (
    Ages,
    Drawn,
    Flag,
    Folder,
    Hidden,
    Letters,
    OwnFont,
    PageSize,
    Seed,
    Several,
    Shape,
    Sizes,
    Text,
    Url,
    Word,
    number_of,
    one_of,
    whole,
)
from bookgen.keys.values import LANGUAGE_HINTS, OMIT_HINTS, PAGES, PAPER_HINTS
from bookgen.puzzles.maze.algorithms import ALGORITHMS
from bookgen.puzzles.maze.bands import LEVELS
from bookgen.puzzles.maze.ends import ENDS
from bookgen.puzzles.maze.recipe import GRIDS

MAX_MAZES = 5000
ANSWERS_PER_PAGE = 1, 2, 4, 6, 9, 12
OPTIONAL_PARTS = "belongs-to", "contents", "certificate", "stars"


def key(default: Any, description: str) -> Any:
    return Field(default=default, description=description)


class Keys(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", arbitrary_types_allowed=True)

    @model_validator(mode="before")
    @classmethod
    def _empty_means_absent(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        return {k: v for k, v in data.items() if v not in (None, []) or k not in cls.model_fields}


class Section(Keys):
    title: Text = key("", "The section's name, in the contents and at the foot of its pages")
    count: Annotated[int, whole(1, MAX_MAZES)] = key(0, "How many mazes")
    seed: Several[Seed] = key((), "Replaces the book's seed")
    theme: Annotated[str, one_of(*THEMES)] = key("", "Replaces the book's theme")
    size: Sizes = key(None, "14, 10x14 (columns x rows), or a ramp such as 8 to 16")
    age: Ages = key(None, "In place of size: 3 to 12, adult, or a ramp such as 4 to 8")
    grid: Several[Annotated[str, one_of(*GRIDS)]] = key(("square",), "The kind of cell")
    shape: Several[Shape] = key((), "An emoji, its name, heart, star, circle, diamond, or a file")
    text: Letters = key((), "One maze in the shape of each letter")
    algorithm: Several[Annotated[str, one_of("auto", *ALGORITHMS)]] = key(("auto",), "Generator")
    difficulty: Annotated[str, one_of(*LEVELS, "any")] = key("", "How hard, for its size")
    ends: Annotated[str, one_of(*ENDS)] = key("auto", "Where start and finish lie")
    walls: Annotated[str, one_of("normal", "thin", "bold")] = key("normal", "Line weight")
    start: Several[Drawn] = key((), "The start picture: an emoji, its name, or a file")
    finish: Several[Drawn] = key((), "The finish picture: an emoji, its name, or a file")
    caption: Several[Text] = key((), "The line above the maze")
    weave: Flag = key(False, "Passages cross over and under")
    monsters: Annotated[int, whole(0, 100)] = key(0, "How many monsters block the other routes")
    word: Several[Word] = key((), "Letters along the right path spell this")
    collect: Several[Drawn] = key((), "A picture to count along the right path")
    reveal: Several[Hidden] = key((), "A shape or text that shading the right path shows")


class Site(Keys):
    url: Url = key("", "Where the gallery is hosted; turns on QR codes")
    download: Flag = key(None, "Whether the site offers the PDF")
    answers: Flag = key(True, "Whether the site has answers, hints and the solver")


class BookConfig(Keys):
    font: OwnFont = key(None, "A .ttf or .otf file for all text")  # first: text is checked by it
    title: Text = key(..., "The book's title")
    subtitle: Text = key("", "A line under the title")
    author: Text = key("", "For the title page and the cover")
    dedication: Text = key("", "A page of its own at the front")
    copyright: Text = key("", "A notice behind the title page")
    isbn: Text = key("", "Printed with the copyright notice")
    blurb: Text = key("", "For the back cover")
    introduction: Text = key("", "A page before the mazes")
    afterword: Text = key("", "A page after the mazes")
    omit: Several[Annotated[str, one_of(*OPTIONAL_PARTS, hints=OMIT_HINTS)]] = key(
        (), "Parts to leave out"
    )
    blank_backs: Flag = key(False, "Nothing behind a puzzle, for felt-tip pens")
    seed: Seed = key("", "Any text or number; the same seed gives the same mazes")
    page: PageSize = key(PAGES["letter"], "letter, a4, a5, or a size such as 8.5x11in or 21x21cm")
    printer: Annotated[str, one_of(*PRINTERS)] = key("home", "Whose rules the files obey")
    paper: Annotated[str, one_of("white", "cream", "premium", hints=PAPER_HINTS)] = key(
        "white", "A shop's paper"
    )
    color: Flag = key(False, "Whether the interior is in colour")
    layout: Annotated[str, one_of("book", "booklet", "worksheets")] = key("book", "What to make")
    mazes_per_page: Annotated[int, number_of((1, 2, 4))] = key(1, "Puzzles on each page")
    answers_per_page: Annotated[int, number_of((0, *ANSWERS_PER_PAGE))] = key(4, "0 for none")
    theme: Annotated[str, one_of(*THEMES)] = key("plain", "Pictures, captions and colours")
    language: Annotated[str, one_of(*LANGUAGES, hints=LANGUAGE_HINTS)] = key(
        "en", "Of every printed and site word"
    )
    labels: dict[str, Text] = key({}, "Replaces single words, such as {answers: Solutions}")
    templates: Folder = key(None, "A folder whose files replace or extend the built-in templates")
    site: Site = key(Site(), "Settings of the gallery")
    sections: tuple[Section, ...] = key(..., "The mazes, in groups")

    @field_validator("labels", mode="before")
    @classmethod
    def _empty_label_means_absent(cls, data: Any) -> Any:
        return {k: v for k, v in data.items() if v is not None} if isinstance(data, dict) else data


class _ForEditors(GenerateJsonSchema):
    def default_schema(self, schema: Any) -> dict[str, Any]:
        """Leave defaults out: they are resolved values, which nobody would type."""
        return self.generate_inner(schema["schema"])


def json_schema() -> dict[str, Any]:
    schema = BookConfig.model_json_schema(schema_generator=_ForEditors)
    words = {name: {"type": "string", "default": text} for name, text in labels("en").items()}
    schema["properties"]["labels"] |= {"properties": words, "additionalProperties": False}
    return {"$schema": _ForEditors.schema_dialect, **schema, "title": "bookgen config"}
