"""Finds the files that come with bookgen, in a wheel and in a checkout alike."""

import tomllib
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

PACKAGE = Path(__file__).resolve().parents[1]


def _shipped(in_wheel: str, in_checkout: str) -> Path:
    installed = PACKAGE / in_wheel
    return installed if installed.is_dir() else PACKAGE.parent / in_checkout


TEMPLATES = _shipped("templates", "templates")
EXAMPLES = _shipped("examples", "config")


def examples() -> dict[str, Path]:
    return {path.stem: path for path in sorted(EXAMPLES.glob("*.yaml"))}


def package_folder(name: str) -> Path:
    """Where a package of fonts keeps its files."""
    spec = find_spec(name)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(f"No module named {name!r}", name=name)
    return Path(spec.origin).parent


@cache
def toml(file: Path) -> dict[str, Any]:
    """One of our own. Every caller gets the same tables, so none may change them."""
    return tomllib.loads(file.read_text(encoding="utf-8"))
