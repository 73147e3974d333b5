"""Finds the line drawing for an emoji or its name."""

import re
from functools import cache, lru_cache

from bookgen.art.fonts import EMOJI_FILE, Contour, Font

_VARIANTS = re.compile("[\ufe0e\ufe0f\U0001f3fb-\U0001f3ff]")  # presentation and skin tone
EVERYDAY = {
    "dinosaur": "🦕",
    "pumpkin": "🎃",
    "planet": "🪐",
    "ufo": "🛸",
    "tree": "🌳",
    "home": "🏠",
    "bunny": "🐰",
}


def find(text: str) -> str | None:
    """The emoji that this is or names, in one spelling, if the picture font has it."""
    if not text.isascii() and drawing(plain := _VARIANTS.sub("", text)):
        return plain
    named = names().get(_spelling(text))
    return named if named and drawing(named) else None


@lru_cache(maxsize=512)
def drawing(emoji: str, weight: int = 400) -> list[Contour]:
    """The emoji's contours; none if the font does not draw it as one picture."""
    font = Font(EMOJI_FILE, weight)
    glyphs = font.glyphs(emoji) if emoji and len(emoji) < 16 and font.covers(emoji) else []
    return glyphs[0] if len(glyphs) == 1 else []


@cache
def names() -> dict[str, str]:
    """Unicode's English names, and the short names that chat programs use."""
    from emoji import EMOJI_DATA

    font = Font(EMOJI_FILE)
    official, short = {}, {}
    for emoji, data in EMOJI_DATA.items():
        plain = _VARIANTS.sub("", emoji)
        if "skin_tone" not in data["en"] and font.covers(plain):
            official[_spelling(data["en"])] = plain
            short.update({_spelling(alias): plain for alias in data.get("alias", ())})
    return EVERYDAY | short | official


def _spelling(name: str) -> str:
    return " ".join(re.split(r"[\s_:-]+", name.lower().replace("’", "'"))).strip()
