"""A problem: where it is, what it is, and how to mend it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from difflib import get_close_matches

QUOTED_WIDTH = 100


@dataclass(frozen=True)
class Place:
    """A spot in a file. Lines and columns count from 1; 0 is unknown."""

    file: str
    line: int = 0
    column: int = 0
    text: str = ""

    def __str__(self) -> str:
        return ":".join(str(part) for part in (self.file, self.line, self.column) if part)


@dataclass(frozen=True)
class Problem:
    message: str
    remedy: str = ""
    place: Place | None = None
    is_note: bool = False  # for a warning: nothing is wrong

    def as_warning(self) -> "Problem":
        return replace(self, message=f"{'note' if self.is_note else 'warning'}: {self.message}")

    def __str__(self) -> str:
        lines = [f"{self.place}: {self.message}" if self.place else self.message]
        if self.place and self.place.text.strip():
            column = max(0, self.place.column - 1)
            first = max(0, column - QUOTED_WIDTH // 2)
            shown = self.place.text[first : first + QUOTED_WIDTH]
            lines.append("".join(c if c.isprintable() else " " for c in shown))
            lines.append(f"{' ' * (column - first)}^ {self.remedy}".rstrip())
        elif self.remedy:
            lines.append(f"  {self.remedy}")
        return "\n".join(lines)


class BookgenError(Exception):
    """bookgen could not finish. `problems` says why and `status` is the exit status."""

    status = 1

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = tuple(dict.fromkeys(problems))

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class InputError(BookgenError):
    """The config, a template or an argument is wrong."""

    status = 2


def explain_failure(error: BookgenError | OSError | MemoryError) -> BookgenError:
    """What the system refused, as a problem like any other."""
    if isinstance(error, MemoryError):
        return BookgenError(Problem("there is not enough memory", "use fewer or smaller puzzles"))
    if isinstance(error, OSError):
        remedy = "check that the disk has room, and that this and the temporary folder may be used"
        place = Place(str(error.filename)) if error.filename else None
        return BookgenError(Problem(f"cannot read or write: {error.strerror}", remedy, place))
    return error


class Refusal(ValueError):
    """Something cannot be made. Raised where the file is unknown; `key` is the key to blame."""

    def __init__(self, message: str, remedy: str, key: str = "") -> None:
        super().__init__(message, remedy, key)
        self.message, self.remedy, self.key = message, remedy, key

    def at(self, place: Place | None) -> Problem:
        return Problem(self.message, self.remedy, place)


def quoted(text: str, width: int = 40) -> str:
    """The user's words as a message shows them."""
    text = " ".join(text.split())
    return f'"{text}"' if len(text) <= width else f'"{text[:width]}..."'


def suggest(word: str, known: Iterable[str], otherwise: str = "") -> str:
    """Name the known word nearest to a mistyped one, or else all of them."""
    known = list(known)
    if close := get_close_matches(word.lower()[:100], known, n=1, cutoff=0.7):
        return f'did you mean "{close[0]}"?'
    return otherwise or f"use one of: {', '.join(known)}"
