"""Finds the kinds: each folder here has a kind.py, and in it a KIND."""

import pkgutil
import tomllib
from collections.abc import Mapping
from functools import cache
from importlib import import_module
from typing import Any

from bookgen import puzzles
from bookgen.catalog import languages
from bookgen.puzzles.kind import AnyKind, OrnamentalKind

DEFAULT = "maze"


@cache
def kinds() -> Mapping[str, AnyKind]:
    folders = [module.name for module in pkgutil.iter_modules(puzzles.__path__) if module.ispkg]
    folders.sort(key=lambda folder: folder != DEFAULT)
    found = (import_module(f"{puzzles.__name__}.{folder}.kind").KIND for folder in folders)
    return {kind.name: kind for kind in found}


def kind(name: str) -> AnyKind:
    return kinds()[name or DEFAULT]


def kind_of(puzzle: object) -> AnyKind:
    for candidate in kinds().values():
        if isinstance(puzzle, candidate.puzzle_type):
            return candidate
    raise TypeError(f"{type(puzzle).__name__} is not a puzzle")


def ornamental() -> OrnamentalKind[Any, Any, Any]:
    return next(one for one in kinds().values() if isinstance(one, OrnamentalKind))


@cache
def labels(language: str) -> Mapping[str, str]:
    """Every printed and site word: the catalog's, and each kind's own, in English if need be."""
    words = dict(languages.labels(language))
    for file in (one.home / "labels.toml" for one in kinds().values()):
        if file.is_file():
            by_language = tomllib.loads(file.read_text(encoding="utf-8"))
            words |= by_language["en"] | by_language.get(language, {})
    return words
