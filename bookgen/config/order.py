"""Reads a config file into an order for a book, reporting all its problems at once."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from bookgen.config import mixing, rules
from bookgen.config.schema import BookConfig, read_section
from bookgen.config.source import Node, Reader
from bookgen.config.validation import problems_in
from bookgen.core.errors import InputError, Place, Problem, Refusal, suggest
from bookgen.keys import values
from bookgen.keys.assets import Assets
from bookgen.keys.section import MAX_PUZZLES, Section

DEFAULT_SEED = "0"


@dataclass(frozen=True)
class Order:
    config: BookConfig
    seed: str
    has_seed: bool
    source: Node
    files: Sequence[Path]  # the config and everything it names
    warnings: Sequence[Problem]

    def place(self, section: int, key: str = "") -> Place:
        """Where a key of that section stands; by default, the one that gave its size."""
        if key in ("", "size"):
            key = "age" if self.config.sections[section].age else "size"
        return self.source.locate("sections", section, key)

    def digest(self) -> str:
        """Changes whenever anything that the book is made from does."""
        digest = sha256(repr((self.source.plain(), self.seed)).encode())
        for file in dict.fromkeys(self.files[1:]):
            digest.update(file.read_bytes())
        return digest.hexdigest()[:16]


def read_order(path: Path, seed: str | None = None) -> Order:
    reader = Reader(path)
    source, assets = reader.read(), Assets(path.parent)
    problems, warnings = reader.problems, reader.warnings
    config = _validate(source, assets, problems)
    warnings += (doubt.at(source.find(text)) for text, doubt in assets.doubts.items())
    if config is None:
        raise _refusal(problems, warnings)
    problems += (r.at(source.locate(*r.key.split(".", 1))) for r in rules.refusals(config))
    warnings += (r.at(source.locate(r.key)) for r in rules.cautions(config))
    seed = config.seed if seed is None else values.seed(seed)
    _check_sections(config, source, problems, warnings)
    if problems:
        raise _refusal(problems, warnings)
    if not seed:
        message = f"there is no seed, so {DEFAULT_SEED} was used"
        remedy = "add a line such as seed: 2718 to get puzzles of your own"
        warnings.append(Problem(message, remedy, Place(str(path)), is_note=True))
    files = path, *assets.files
    return Order(config, seed or DEFAULT_SEED, bool(seed), source, files, warnings)


def read_one(keys: Mapping[str, object]) -> Section:
    """A section that is given as Python values or command-line options."""
    data = {key: _as_typed(value) for key, value in keys.items() if value is not None}
    try:
        section = read_section(data, Assets(Path()))
    except ValidationError as error:
        raise InputError(*problems_in(error, lambda *_, **__: None, ("sections", 0))) from None
    if refusals := list(mixing.refusals(section)):
        raise InputError(*(refusal.at(None) for refusal in refusals))
    return section


def read_looks(kind: str, keys: Mapping[str, object]) -> BookConfig:
    """A book of one section of this kind, from both sorts of key as Python values."""
    data = {key: _as_typed(value) for key, value in keys.items()}
    own = {key: data.pop(key) for key in list(data) if key not in BookConfig.model_fields}
    data |= {"title": "?", "sections": [{**own, "kind": kind}]}
    try:
        return BookConfig.model_validate(data, context=Assets(Path()))
    except ValidationError as error:
        raise InputError(*problems_in(error, lambda *_, **__: None)) from None


def _as_typed(value: object) -> object:
    if isinstance(value, list | tuple):
        return list(map(_as_typed, value))
    return None if value is None or value == "" else str(value)


def _refusal(problems: Sequence[Problem], warnings: Sequence[Problem]) -> InputError:
    said = {problem.message for problem in problems}
    everything = [*problems, *(one.as_warning() for one in warnings if one.message not in said)]
    return InputError(*sorted(everything, key=lambda p: p.place.line if p.place else 0))


def _validate(source: Node, assets: Assets, problems: list[Problem]) -> BookConfig | None:
    """The config; if parts are wrong, what remains, so that its problems can be found too."""
    data: Any = source.plain()
    for name, node in source.children().items():
        # A key that only holds an anchor for later use is allowed, unless it looks like a typo.
        known = BookConfig.model_fields
        if isinstance(name, str) and node.is_reused and suggest(name, known, "?") == "?":
            del data[name]
    try:
        return BookConfig.model_validate(data, context=assets)
    except ValidationError as error:
        problems += problems_in(error, source.locate)
        paths = [details["loc"] for details in error.errors()]
    if any(path in ((), ("sections",)) for path in paths):
        return None
    for path in paths:
        if path[0] == "sections":
            data["sections"][path[1]] = {}
        else:
            data.pop(path[0], None)
    return BookConfig.model_validate({**data, "title": "?"}, context=assets)


def _check_sections(
    config: BookConfig, source: Node, problems: list[Problem], warnings: list[Problem]
) -> None:
    total = 0
    for index, section in enumerate(config.sections):

        def at(refusal: Refusal, index: int = index) -> Problem:
            return refusal.at(source.locate("sections", index, refusal.key))

        if (total := total + section.total) > MAX_PUZZLES:
            message = f"the book is over the limit of {MAX_PUZZLES:,} {mixing.nouns(section)[1]}"
            problems.append(at(Refusal(message, "split it into several books", "count")))
            break
        if refusals := list(mixing.refusals(section)):
            problems += map(at, refusals)
        else:
            warnings += map(at, rules.section_cautions(config, index))
