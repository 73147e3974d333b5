"""Reads lists and tables, as people and spreadsheets save them."""

import csv
import datetime
import io
import re
import zipfile
from collections.abc import Iterable, Sequence
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from bookgen.core.errors import InputError, Place, Problem, Refusal, quoted
from bookgen.keys.decoding import decode
from bookgen.keys.values import tidy

LIST_SUFFIXES = (".txt",)
TABLE_SUFFIXES = ".csv", ".tsv", ".xlsx", ".ods"
MAX_BYTES = 2_000_000
MAX_UNPACKED_BYTES = 50_000_000
MAX_ROWS = 5000
MAX_COLUMNS = 1000
MOST_TITLE_ROWS = 10
DELIMITERS = "\t;,|"  # the first of equals wins, as commas also occur in text

# Not "J.", which is an initial.
_LIST_MARK = re.compile(r"^(\(?(\d{1,4}|[A-Za-z])\)|(\d{1,4}|[a-z])\.|[-–•*]|\d{1,4}(?=\t))\s+")
_INVISIBLE = re.compile("[\ufeff\u200b\xad]")
_CODE_FENCE = re.compile(r"(?m)^```\w* *(?=\r?$)")  # copied along with a list from a chat
_WHOLE = re.compile(r"^(-?\d+)[.,]00?$")  # 7.0, 7.00, or 7,0 from a German spreadsheet
_ERROR = re.compile(r"#(?:N/A|REF!|VALUE!|NAME\?|DIV/0!|NUM!)")


class Cell(NamedTuple):
    text: str
    row: int  # from 1, as an editor or a spreadsheet shows it
    where: str  # for a message: the file, and the line or the row


class Column(NamedTuple):
    heading: Cell
    cells: list[Cell]  # one for each row of the table, so some may have no text


class _Row(NamedTuple):
    number: int
    texts: list[str]

    @property
    def filled(self) -> int:
        return sum(map(bool, self.texts))


def read_list(path: Path, tab: str = " ") -> tuple[list[Cell], list[Refusal]]:
    """The lines that say something, without bullets or numbering, and any doubts."""
    doubts: list[Refusal] = []
    lines = re.split("\r*\n|\r", _text(path, _content(path), doubts))
    bare = (_LIST_MARK.sub("", line.strip()) for line in lines)
    rows = _kept(path, ([re.sub("\t+", tab, line)] for line in bare))
    return [Cell(text, number, f"{path.name}, line {number}") for number, (text,) in rows], doubts


def is_subheading(cell: Cell) -> bool:
    return cell.text.endswith(":")


def may_have_title(cells: Sequence[Cell], marks: re.Pattern[str]) -> bool:
    """Whether the first stands apart, or has the marks of a title that the second lacks."""
    first, *rest = cells
    stands_apart = len(rest) > 1 and rest[0].row - first.row > rest[1].row - rest[0].row
    is_unlike = rest and marks.search(first.text) and not marks.search(rest[0].text)
    return stands_apart or bool(is_unlike)


def read_table(path: Path, heading: str = "") -> tuple[list[Column], list[Refusal]]:
    """The columns that are in use, and any doubts. One of them must have `heading`, if given."""
    rows, doubts = _rows(path)
    first = _named_header(path, rows, heading) if heading else _likely_header(path, rows, doubts)
    rows = rows[first:]
    if len(rows) < 2:
        message = f"{path.name} has nothing under its headings in row {rows[0].number}"
        raise Refusal(message, "put a heading at the top of each column, and the entries under it")
    columns = []
    for texts in zip_longest(*(row.texts for row in rows), fillvalue=""):
        top, *cells = (
            Cell(text, row.number, f"{path.name}, row {row.number}")
            for text, row in zip(texts, rows)
        )
        if not top.text and all(cell.text.rstrip(".") == str(n) for n, cell in enumerate(cells, 1)):
            continue  # it only numbers the rows
        if not top.text and (stray := next((cell for cell in cells if cell.text), None)):
            message = f"{stray.where}: {quoted(stray.text)} is in a column with no heading"
            raise Refusal(message, f"give that column a heading in row {top.row}, or empty it")
        if broken := next((cell for cell in cells if _ERROR.fullmatch(cell.text)), None):
            raise Refusal(f"{broken.where}: a formula gives {broken.text}", "mend that cell")
        if top.text:
            columns.append(Column(top, cells))
    return columns, doubts


def read_column(path: Path) -> tuple[list[Cell], list[Refusal]]:
    """All the cells of a table that has one column, and any doubts; none if it has more."""
    rows, doubts = _rows(path)
    if any(row.filled > 1 or len(row.texts) != len(rows[-1].texts) for row in rows):
        return [], []
    cells = [Cell(texts[-1], number, f"{path.name}, row {number}") for number, texts in rows]
    if broken := next((cell for cell in cells if _ERROR.fullmatch(cell.text)), None):
        raise Refusal(f"{broken.where}: a formula gives {broken.text}", "mend that cell")
    return cells, doubts


def _rows(path: Path) -> tuple[list[_Row], list[Refusal]]:
    data, doubts = _content(path), list[Refusal]()
    is_packed = data.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0"))
    if is_packed or path.suffix.lower() in (".xlsx", ".ods"):
        return _sheet(path, data, doubts), doubts
    return _separated(path, _text(path, data, doubts)), doubts


def _named_header(path: Path, rows: Sequence[_Row], heading: str) -> int:
    for index, row in enumerate(rows[: MOST_TITLE_ROWS + 1]):
        if heading in (tidy(text).strip(" :*") for text in row.texts):
            return index
    top = rows[_likely_header(path, rows, [])]
    found = quoted(", ".join(filter(None, top.texts)))
    message = f"{path.name} has no column {quoted(heading)}; row {top.number} is {found}"
    if near := next((text for text in top.texts if heading in tidy(text)), None):
        raise Refusal(message, f"change {quoted(near)} to {heading}")
    raise Refusal(message, f"write {heading} at the top of the right column")


def _likely_header(path: Path, rows: Sequence[_Row], doubts: list[Refusal]) -> int:
    """A title fills few of the columns. In a single column, only a gap sets it apart."""
    top = rows[: MOST_TITLE_ROWS + 1]
    widest = max(row.filled for row in top)
    first = next(index for index, row in enumerate(top) if 2 * row.filled > widest)
    gaps = [n for n in range(1, len(top)) if top[n].number > top[n - 1].number + 1]
    if (first and first not in gaps) or (widest == 1 and gaps[:1] in ([1], [2])):
        header = rows[first]
        found = quoted(", ".join(filter(None, header.texts)))
        message = f"row {header.number} of {path.name}, {found}, was taken as the headings"
        doubts.append(Refusal(message, "if that is wrong, put the headings in the first row"))
    return first


def _content(path: Path) -> bytes:
    with path.open("rb") as stream:
        data = stream.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise Refusal(f"{path.name} is over the limit of 2 MB", "copy the list into a new file")
    return data


def _text(path: Path, data: bytes, doubts: list[Refusal]) -> str:
    warnings: list[Problem] = []
    try:
        text = decode(data, Place(path.name), warnings)
    except InputError as error:
        problem = error.problems[0]
        raise Refusal(f"{path.name}: {problem.message}", problem.remedy) from None
    doubts += (Refusal(f"{path.name}: {one.message}", one.remedy) for one in warnings)
    return _CODE_FENCE.sub("", text)


def _separated(path: Path, text: str) -> list[_Row]:
    text = re.sub("\r*\n|\r", "\n", text)
    declared = re.match(r'"?sep=(.)"?\n', text)  # Excel's own way, and no row of its sheet
    text = text[declared.end() :] if declared else text

    def split(delimiter: str) -> list[list[str]]:
        return list(csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True))

    try:
        readings = map(split, declared[1] if declared else DELIMITERS)
        records = max(readings, key=lambda rows: sum(len(row) > 1 for row in rows))
    except csv.Error:
        raise Refusal(f"{path.name} cannot be read as a table", "save it as CSV again") from None
    if text.count('"') % 2 and any("\n" in cell for cell in records[-1]):
        message = f"{path.name}, row {len(records)}: a quotation mark is never closed"
        raise Refusal(message, "close it, or remove it")
    return _kept(path, records)


def _sheet(path: Path, data: bytes, doubts: list[Refusal]) -> list[_Row]:
    """The first visible sheet that is not empty."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    try:
        unpacked = sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist())
        if unpacked > MAX_UNPACKED_BYTES:
            message = f"{path.name} is over the limit of 50 MB when unpacked"
            raise Refusal(message, "copy the list into a new file")
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        shown = (one for one in book.sheets_metadata if one.visible == SheetVisibleEnum.Visible)
        sheets = [sheet for one in shown if (sheet := book.get_sheet_by_name(one.name)).end]
    except (CalamineError, zipfile.BadZipFile):
        message = f"{path.name} is not a spreadsheet that can be read"
        remedy = "copy the list into a new .xlsx, .ods or .csv file, without a password"
        raise Refusal(message, remedy) from None
    if sheets[1:]:
        message = f"only the sheet {quoted(sheets[0].name)} of {path.name} was read"
        doubts.append(Refusal(message, "for another, move it to the front"))
    if not sheets:
        return _kept(path, [])
    last_row, last_column = sheets[0].end or (0, 0)
    _check_extent(path, last_row + 1, last_column + 1)
    return _kept(path, (map(_shown, row) for row in sheets[0].to_python(skip_empty_area=False)))


def _shown(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return str(value.date())
    return str(value)


def _kept(path: Path, records: Iterable[Iterable[str]]) -> list[_Row]:
    """The rows that are not empty, tidied and numbered."""
    rows = []
    for number, record in enumerate(records, 1):
        texts = [" ".join(_INVISIBLE.sub("", text).split()) for text in record]
        while texts and not texts[-1]:
            texts.pop()
        if texts:
            _check_extent(path, number, len(texts))
            rows.append(_Row(number, [_WHOLE.sub(r"\1", text) for text in texts]))
    if not rows:
        raise Refusal(f"{path.name} is empty", "fill it in, and save it")
    return rows


def _check_extent(path: Path, rows: int, columns: int) -> None:
    for count, limit, what in ((rows, MAX_ROWS, "rows"), (columns, MAX_COLUMNS, "columns")):
        if count > limit:
            message = f"{path.name} is over the limit of {limit:,} {what}"
            raise Refusal(message, "split it, or remove what lies beyond that")
