"""Letters spell a word along the right path, with decoys on wrong turns."""

import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from math import isqrt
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

    def cautions(self, section: WordKeys) -> Iterator[Refusal]:
        for word in section.word:
            if signs := [c for c in word if unicodedata.category(c).startswith("S")]:
                message = (
                    f"only letters and digits lie in the maze, so {quoted(signs[0])} is left out"
                )
                yield Refusal(message, "spell it out, or remove it", "word")

    def blanks(self, section: WordKeys, turn: Turn) -> Blanks:
        return Blanks(word=turn.take(section.word, ""))

    def pictures(self, maze: Maze, look: Look) -> Mapping[Cell, Picture]:
        return {
            cell: pictures.of_letter(letter, look.face)
            for cell, letter in maze.items.items()
            if maze.spells and cell not in maze.monsters
        }


def spell(maze: Maze, word: Sequence[str], rng: Rng) -> Maze:
    path = spots.free(maze, maze.solution)
    message = f"a word of {len(word)} letters, and its decoys, do not fit in a maze this small"
    size = max(isqrt(len(maze.grid)) + 2, isqrt(5 * len(word)) + 1)
    too_long = Refusal(message, f"use a shorter word, or size: {size} or more", "word")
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
