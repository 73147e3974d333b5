"""A first config, from a few answers or from an example."""

import tempfile
from pathlib import Path

from pydantic import BaseModel

from bookgen.starter import write_starter
from bookgen.studio import uploads
from bookgen.studio.editing.changes import arranged, values_of, with_value


class Wishes(BaseModel):
    example: str = ""
    name: str = ""
    age: str = ""
    theme: str = "plain"
    page: str = "letter"
    layout: str = "book"
    color: bool = True
    language: str = "en"


def first_text(wishes: Wishes, config: Path) -> str:
    """What `bookgen init` writes, with the answers that it does not ask for."""
    name = wishes.name.strip() or None
    with tempfile.TemporaryDirectory(prefix="bookgen-") as folder:
        file = Path(folder, config.name)
        if wishes.example:
            write_starter(file, wishes.example, language=wishes.language)
            return _adopted(file, config.parent, wishes.page)
        write_starter(file, None, name, wishes.age, wishes.page, wishes.language)
        text = file.read_text(encoding="utf-8")
    settings = {
        "theme": wishes.theme,
        "scene": str(wishes.theme != "plain").lower(),
        "layout": wishes.layout,
        "color": str(wishes.color).lower(),
    }
    for key, value in settings.items():
        text = with_value(text, [key], value)
    if wishes.layout == "worksheets":  # a few sheets, not a bookful for each child
        text = arranged(text, ["sections"], [0])
    for index in range(len(values_of(text)["sections"])):
        text = with_value(text, ["sections", index, "theme"], None)
    return text


def _adopted(example: Path, folder: Path, page: str) -> str:
    """On the user's paper, and with its list of names in the user's folder."""
    text = example.read_text(encoding="utf-8")
    values = values_of(text)
    if values.get("page") == "letter":
        text = with_value(text, ["page"], page)
    if isinstance(names := values.get("names"), str):
        kept = uploads.keep(folder, names, example.with_name(names).read_bytes())
        text = with_value(text, ["names"], kept)
    return text
