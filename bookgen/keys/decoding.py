"""A file's bytes as text, however an editor saved them."""

from charset_normalizer import CharsetMatch, from_bytes

from bookgen.core.errors import InputError, Place, Problem

MARKED = "utf_16", "utf_32"
UNMARKED = "utf_16_le", "utf_16_be"
WESTERN = "cp1252", "latin_1"  # the second also takes the five bytes that Windows leaves unused


def decode(data: bytes, file: Place, warnings: list[Problem]) -> str:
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
