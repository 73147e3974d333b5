"""A file's bytes as text, however an editor saved them."""

from json import detect_encoding

from charset_normalizer import from_bytes

from bookgen.core.errors import InputError, Place, Problem

WESTERN = "cp1252", "latin_1"  # the second also takes the five bytes that Windows leaves unused


def decode(data: bytes, file: Place, warnings: list[Problem]) -> str:
    if data.startswith((b"{\\rtf", b"PK\3\4", b"%PDF")):
        message = "this is a formatted document, not plain text"
        raise InputError(Problem(message, "save it as plain text (UTF-8)", file))
    # Left to judge it as prose, the library garbles a lone © and refuses a text full of accents.
    allowed = [detect_encoding(data).removesuffix("-sig"), *WESTERN]
    readings = from_bytes(data, cp_isolation=allowed, threshold=100, preemptive_behaviour=False)
    reading = min(readings, key=lambda one: one.encoding in WESTERN)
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
