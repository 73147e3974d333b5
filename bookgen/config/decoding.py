"""A config file's bytes as text, however an editor saved them."""

import codecs
import re
from pathlib import Path

from bookgen.core.errors import InputError, Place, Problem, suggest

MAX_BYTES = 1_000_000
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Text pasted from a web page or a word processor has no-break spaces where YAML needs plain ones.
_STRUCTURAL_SPACE = re.compile(r"(?m)^[ \xa0-]*(?:\w+[ \xa0]*:[ \xa0]+)?")
_CODE_FENCE = re.compile(r"(?m)^```\w* *$")  # copied along with a config from a chat


def read_text(path: Path, warnings: list[Problem]) -> str:
    file = Place(str(path))
    try:
        with path.open("rb") as stream:
            data = stream.read(MAX_BYTES + 1)
    except OSError as error:
        remedy = 'check the name, or write a new config with "bookgen init"'
        remedy = suggest(
            f"{path.stem}.yaml", (other.name for other in path.parent.glob("*.y*ml")), remedy
        )
        raise InputError(Problem(f"cannot read it: {error.strerror}", remedy, file)) from None
    if len(data) > MAX_BYTES:
        raise InputError(Problem("the file is over the limit of 1 MB", "split the book", file))
    if data.startswith((b"{\\rtf", b"PK\3\4", b"%PDF")):
        message = "this is a formatted document, not plain text"
        raise InputError(Problem(message, "save it as plain text (UTF-8)", file))
    text = re.sub("\r+\n?|[\x85\u2028\u2029]", _line_break, _decode(data, file, warnings))
    text = _CODE_FENCE.sub("", text.lstrip("\ufeff").rstrip("\x1a\0"))
    return _STRUCTURAL_SPACE.sub(lambda match: match[0].replace("\xa0", " "), text)


def _line_break(match: re.Match[str]) -> str:
    return "\n" if match[0].endswith("\n") else "\n" * len(match[0])


def _decode(data: bytes, file: Place, warnings: list[Problem]) -> str:
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "utf-8")
    if encoding == "utf-8" and b"\0" in data[:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        place = Place(file.file, data.count(b"\n", 0, error.start) + 1)
        if encoding != "utf-8":
            message = f"the file is not valid {encoding.upper()}"
            raise InputError(Problem(message, "save it as UTF-8", place)) from None
    message = "the file is not UTF-8, so it was read as Western European (Windows-1252)"
    warnings.append(Problem(message, "if letters come out wrong, save it as UTF-8", place))
    return data.decode("cp1252", errors="replace")
