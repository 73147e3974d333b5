"""Reads the catalog's TOML files."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

DATA = Path(__file__).with_name("data")


@cache
def table(name: str) -> dict[str, Any]:
    return tomllib.loads((DATA / f"{name}.toml").read_text(encoding="utf-8"))


def names_in(folder: str, first: str) -> tuple[str, ...]:
    names = (path.stem for path in (DATA / folder).glob("*.toml"))
    return tuple(sorted(names, key=lambda name: (name != first, name)))
