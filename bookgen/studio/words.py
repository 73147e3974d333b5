"""The studio's own words, in each language."""

from pathlib import Path
from typing import Any

from bookgen.core.resources import toml

DATA = Path(__file__).parent / "data"
COLUMNS = "en", "de", "es", "fr"  # of every entry in data/


def data(name: str) -> dict[str, Any]:
    return toml(DATA / f"{name}.toml")


def words(name: str, language: str) -> dict[str, str]:
    column = COLUMNS.index(language)
    return {key: entry[column] for key, entry in data(name).items()}
