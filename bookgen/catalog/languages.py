"""Every printed and site word, in each language."""

from collections.abc import Mapping

from bookgen.catalog.tables import names_in, table

LANGUAGES = names_in("languages", first="en")


def labels(language: str) -> Mapping[str, str]:
    return table(f"languages/{language}")
