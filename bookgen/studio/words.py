"""The studio's own words, in each language."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

DATA = Path(__file__).parent / "data"
COLUMNS = "en", "de", "es", "fr"  # of every entry in data/


@cache
def data(name: str) -> dict[str, Any]:
    return tomllib.loads((DATA / f"{name}.toml").read_text(encoding="utf-8"))


def words(name: str, language: str) -> dict[str, str]:
    column = COLUMNS.index(language)
    return {key: entry[column] for key, entry in data(name).items()}
