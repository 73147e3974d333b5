"""Reads `names`: who gets a copy of the book."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from bookgen.config.placeholders import placeholder
from bookgen.config.source import Node
from bookgen.core.errors import Refusal, quoted
from bookgen.keys import tables
from bookgen.keys.files import Files
from bookgen.keys.values import unquoted

MAX_NAMES = 500
# What stands above a single column of names, and is no child.
_HEADING = re.compile(
    r"((first|given|full|pupil|student|child|guest)(_?s)?_?)?names?"
    r"|(pupil|student|kid|guest)s?|child(ren)?"
    r"|(vor)?namen?|schüler(_?innen)?|kind(er)?|nombres?|alumn[oa]s?|(pr[ée])?noms?|[ée]l[èe]ves?"
)
_FIRST_NAME = re.compile(r"(first|given)_?name|forename|vorname|pr[ée]nom")
_SEVERAL = re.compile(r",.*,|;")  # one comma may follow a surname
_TOTAL = re.compile(r"((grand_)?totals?|count|average|summe|gesamt|anzahl|moyenne|promedio)[_\d]*")
_TITLE = re.compile(r"\d|\b(class|list|klasse|liste|clase|lista|classe)\b", re.IGNORECASE)


class Person(NamedTuple):
    values: Mapping[str, str]  # by placeholder
    where: str  # for a message

    @property
    def name(self) -> str:
        return self.values["name"]


def read_roster(names: Node, files: Files) -> tuple[list[Person], list[Refusal]]:
    """The people, and any doubts about their file."""
    doubts: list[Refusal] = []
    if isinstance(names.value, str):
        people = _in_file(names.value, files, doubts)
    else:
        people = _listed(names)
    doubts += _misreadings(people)
    if len(people) > MAX_NAMES:
        message = f"there are {len(people):,} names, over the limit of {MAX_NAMES}"
        raise Refusal(message, "split the list")
    return people, doubts


def _misreadings(people: Sequence[Person]) -> Iterator[Refusal]:
    first, last = people[0], people[-1]
    if people[1:] and _TOTAL.fullmatch(placeholder(last.name)):
        message = f"{last.where}: {quoted(last.name)} was taken as a name"
        yield Refusal(message, "if it is no child, remove that row")
    if several := next((one for one in people if _SEVERAL.search(one.name)), None):
        message = f"{several.where}: {quoted(several.name)} was taken as one name"
        yield Refusal(message, "give each child a line or a row")
    for heading in filter(_FIRST_NAME.fullmatch, first.values):
        if not any(one.values[heading].casefold() in one.name.casefold() for one in people):
            message = f'{first.where}: the column "name" was read, so this is {quoted(first.name)}'
            remedy = 'for first names, head their column "name", and this one "surname"'
            yield Refusal(message, remedy)


def _listed(names: Node) -> list[Person]:
    if not isinstance(names.value, list) or not names.value:
        raise Refusal('"names" has no list of names', "write it like [Mia, Leo], or name a file")
    people = []
    for number, item in enumerate(names.value, 1):
        if not isinstance(item.value, str):
            remedy = "give one name; for more about each child, use a table file"
            raise Refusal(f'entry {number} of "names" is not a name', remedy)
        people.append(Person({"name": _plain(item.value)}, f"name {number}"))
    return people


def _in_file(text: str, files: Files, doubts: list[Refusal]) -> list[Person]:
    suffix = Path(unquoted(text)).suffix.lower()
    if suffix not in (*tables.LIST_SUFFIXES, *tables.TABLE_SUFFIXES):
        remedy = f"write names in brackets: [{text[:60]}]"
        if files.has(text) or re.fullmatch(r"\.[a-z]{3,7}", suffix):
            remedy = "save it as .xlsx, .ods, .csv or .txt"
        raise Refusal(f"{quoted(text)} is no list, and no file that holds one", remedy)
    path = files.file(text)
    if suffix in tables.LIST_SUFFIXES:
        cells, found = tables.read_list(path)
        if _has_columns(path, cells):
            cells = []
    else:
        cells, found = tables.read_column(path)
    if cells:
        doubts += found
        return _single_column(cells, doubts)
    columns, found = tables.read_table(path, "name")
    doubts += found
    return _table(columns)


def _has_columns(path: Path, lines: Sequence[tables.Cell]) -> bool:
    """Excel's "Unicode text" is a table in a .txt file."""
    top = lines[: tables.MOST_TITLE_ROWS + 1]
    has_heading = any("name" in placeholder(line.text).split("_") for line in top)
    return has_heading and not tables.read_column(path)[0]


def _single_column(cells: Sequence[tables.Cell], doubts: list[Refusal]) -> list[Person]:
    top = cells[: tables.MOST_TITLE_ROWS + 1]
    heading = next((cell for cell in top if _HEADING.fullmatch(placeholder(cell.text))), None)
    start = cells.index(heading) + 1 if heading else 0
    names = [cell for cell in cells[start:] if not tables.is_subheading(cell)]
    if not names:
        raise Refusal(f"{cells[-1].where}: there are no names under this", "put one in each row")
    if not heading:
        doubts += _unmarked_heading(names)
        return [Person({"name": _plain(cell.text)}, cell.where) for cell in names]
    if (above := start - 1) > 2:
        message = f"{heading.where}: the {above} rows above this heading were left out"
        doubts.append(Refusal(message, "if they are names, move the heading above them"))
    people = _table([tables.Column(heading._replace(text="name"), names)])
    also = placeholder(heading.text)
    return [one._replace(values={**one.values, also: one.name}) for one in people]


def _unmarked_heading(names: Sequence[tables.Cell]) -> Iterator[Refusal]:
    first, *rest = names
    if rest and not first.text.isdigit() and all(cell.text.isdigit() for cell in rest):
        message = f"{first.where}: {quoted(first.text)} and the numbers below were taken as names"
        yield Refusal(message, 'head the column of names "name"')
    elif tables.may_have_title(names, _TITLE):
        message = f"{first.where}: {quoted(first.text)} may be a title, and was taken as a name"
        yield Refusal(message, 'to say where the names start, put "name" above the first')


def _table(columns: Sequence[tables.Column]) -> list[Person]:
    by_name: dict[str, list[tables.Cell]] = {}
    for heading, cells in columns:
        if (name := placeholder(heading.text)) in by_name:
            message = f"{heading.where}: two columns are headed {quoted(heading.text)}"
            raise Refusal(message, "give one of them another heading")
        if name:
            by_name[name] = cells
    for cell in by_name["name"]:
        if not cell.text:
            raise Refusal(f"{cell.where} has no name", "fill it in, or remove the row")
        if placeholder(cell.text) == "name":
            raise Refusal(f"{cell.where} repeats the headings", "remove that row")
    return [
        Person({name: _plain(cells[row].text) for name, cells in by_name.items()}, cell.where)
        for row, cell in enumerate(by_name["name"])
    ]


def _plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).split())
