"""A file's bytes as text, however an editor saved them."""

import re
from pathlib import Path

from charset_normalizer import CharsetMatch, from_bytes

from bookgen.core.errors import InputError, Place, Problem, suggest

MAX_BYTES = 1_000_000
MARKED = "utf_16", "utf_32"
UNMARKED = "utf_16_le", "utf_16_be"
WESTERN = "cp1252", "latin_1"  # the second also takes the five bytes that Windows leaves unused
# Text pasted from a web page or a word processor has no-break spaces where YAML needs plain ones.
_STRUCTURAL_SPACE = re.compile(r"(?m)^[ \xa0-]*(?:\w+[ \xa0]*:[ \xa0]+)?")
_CODE_FENCE = re.compile(r"(?m)^```\w* *$")  # copied along with a config from a chat


def read_text(path: Path, warnings: list[Problem]) -> str:
    """A config, without what copying and pasting adds."""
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
    text = re.sub("\r+\n?|[\x85\u2028\u2029]", _line_break, _decode(data, file, warnings))
    text = _CODE_FENCE.sub("", text)
    return _STRUCTURAL_SPACE.sub(lambda match: match[0].replace("\xa0", " "), text)


def read_template(path: Path, warnings: list[Problem]) -> str:
    file = Place(str(path))
    try:
        data = path.read_bytes()
    except OSError as error:
        problem = Problem(f"cannot read it: {error.strerror}", "check its permissions", file)
        raise InputError(problem) from None
    return re.sub("\r+\n?", _line_break, _decode(data, file, warnings))


def _decode(data: bytes, file: Place, warnings: list[Problem]) -> str:
    if data.startswith((b"{\\rtf", b"PK\3\4", b"%PDF")):
        message = "this is a formatted document, not plain text"
        raise InputError(Problem(message, "save it as plain text (UTF-8)", file))
    # Nearly any bytes pass for UTF-16, and without the threshold a text full of accents for none.
    allowed = [*MARKED, *(UNMARKED if 0 in data[:2] else ["utf_8"]), *WESTERN]
    readings = from_bytes(data, cp_isolation=allowed, threshold=100, preemptive_behaviour=False)
    reading = max(readings, key=_likelihood)
    if reading.encoding not in WESTERN:
        return str(reading).lstrip("\ufeff").rstrip("\x1a\0")
    text = data.decode("cp1252", errors="replace").rstrip("\x1a\0")
    if "\0" in text:
        raise InputError(Problem("the file is damaged, or is not text", "save it as UTF-8", file))
    line = data.decode(errors="replace").partition("\ufffd")[0].count("\n") + 1
    message = "the file is not UTF-8, so it was read as Western European (Windows-1252)"
    remedy = "if letters come out wrong, save it as UTF-8"
    warnings.append(Problem(message, remedy, Place(file.file, line)))
    return text


def _likelihood(reading: CharsetMatch) -> tuple[bool, bool]:
    """The library's own favourite is judged as prose, and garbles a config with a lone ©."""
    return reading.encoding not in WESTERN, str(reading)[:1].isascii()


def _line_break(match: re.Match[str]) -> str:
    return "\n" if match[0].endswith("\n") else "\n" * len(match[0])
