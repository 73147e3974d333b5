"""The pictures that each theme offers."""

import tomllib
from bisect import bisect
from functools import cache
from pathlib import Path
from typing import Any

ROWS, NEXT_ROW_FROM = ("few", "some", "many"), (18, 60)


def of_theme(theme: str, dots: int) -> str:
    """Emoji that look like themselves with so many dots."""
    return str(_table()[theme][ROWS[bisect(NEXT_ROW_FROM, dots)]])


def alike(emoji: str) -> tuple[str, ...]:
    """It, and the emoji and motifs that show much the same."""
    group = next((tuple(group) for group in _table()["alike"] if emoji in set(group)), (emoji,))
    return *group, *(motif for one in group for motif in _table()["motifs"].get(one, ()))


@cache
def _table() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("shapes.toml").read_text(encoding="utf-8"))
