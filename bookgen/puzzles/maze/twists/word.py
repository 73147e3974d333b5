"""Letters spell a word along the right path, with decoys on wrong turns."""

import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import filterfalse
from string import ascii_lowercase, ascii_uppercase

from bookgen.art import pictures
from bookgen.art.fonts import letters
from bookgen.art.pictures import Picture
from bookgen.core.errors import Refusal, quoted
from bookgen.core.rng import Rng
from bookgen.keys.fields import Keys, Several, Word, key
from bookgen.keys.section import Turn
from bookgen.puzzles.look import Look
from bookgen.puzzles.maze.grids.grid import Cell
from bookgen.puzzles.maze.model import Maze
from bookgen.puzzles.maze.recipe import TooSmall
from bookgen.puzzles.maze.twists import spots
from bookgen.puzzles.maze.twists.twist import Twist
from bookgen.puzzles.spec import Blanks

MOST_DECOYS = 60


class WordKeys(Keys):
    word: Several[Word] = key((), "Letters along the right path spell this")


class HiddenWord(Twist[WordKeys]):
    key = "word"

    def wish(self, section: WordKeys, turn: Turn) -> tuple[str, ...]:
        return tuple(letters(turn.take(section.word, "")))

    def instruction(self, section: WordKeys, turn: Turn) -> str:
        return "twist_number" if _is_number(self.wish(section, turn)) else "twist_word"

    def cautions(self, section: WordKeys) -> Iterator[Refusal]:
        for word in section.word:
            if signs := dict.fromkeys(filterfalse(_is_spelled, "".join(word.split()))):
                dropped, verb = " and ".join(map(quoted, signs)), "are" if len(signs) > 1 else "is"
                message = f"only letters and digits lie in the maze, so {dropped} {verb} left out"
                yield Refusal(message, f'spell it out, or write "{_spelled(word)}"', "word")

    def blanks(self, section: WordKeys, turn: Turn) -> Blanks:
        return Blanks(word=_spelled(turn.take(section.word, "")))

    def pictures(self, maze: Maze, look: Look) -> Mapping[Cell, Picture]:
        return {
            cell: pictures.of_letter(letter, look.face)
            for cell, letter in maze.items.items()
            if maze.spells and cell not in maze.monsters
        }


def spell(maze: Maze, word: Sequence[str], rng: Rng) -> Maze:
    path = spots.free(maze, maze.solution)
    what = f"{len(word)} {'digits' if _is_number(word) else 'letters'}"
    message = f"a word of {what}, and its decoys, do not fit in a maze this small"
    too_long = TooSmall(message, "use a shorter word", "word")
    if len(path) < len(word):
        raise too_long
    cells = spots.along(path, len(word), rng)
    count = min(MOST_DECOYS, max(len(word), len(maze.grid) // 16))
    decoys = spots.astray(maze, count, [*cells, *maze.items], rng)
    if not decoys:
        raise too_long
    # Decoys come from the word's own alphabet and case, or they would be easy to spot.
    alphabet = list(word) * 3
    for latin in (ascii_uppercase, ascii_lowercase):
        if any(letter in latin for letter in word):
            alphabet += latin
    placed = dict(zip(cells, word)) | {cell: rng.choice(alphabet) for cell in decoys}
    return replace(maze, items={**maze.items, **placed}, spells=True)


def _spelled(text: str) -> str:
    """As the maze spells it: without its signs. Joiners stay, since they shape its letters."""
    words = ("".join(filter(_is_spelled, word)) for word in text.split())
    return " ".join(filter(None, words))


def _is_spelled(character: str) -> bool:
    return character.isalnum() or unicodedata.category(character) in ("Mn", "Mc", "Me", "Cf")


def _is_number(word: Sequence[str]) -> bool:
    return "".join(word).isdecimal()
