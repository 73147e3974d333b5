"""Finds what a grid spells in any direction: its own words, and rude ones."""

import json
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import Any

from bookgen.art.fonts import letters
from bookgen.core.resources import package_folder
from bookgen.puzzles.wordsearch.board import Board
from bookgen.puzzles.wordsearch.placing import Run
from bookgen.puzzles.wordsearch.spelling import Letters, script

Trie = dict[str, Any]

# All of them for every puzzle, so that a book's language changes no grid of its own words.
RUDE_LISTS = (
    *("english", "german", "spanish", "french"),
    *("russian", "arabic", "persian", "hindi", "thai", "japanese", "korean", "chinese"),
)
ALSO_RUDE = (
    *("arse", "crap", "damn", "fag", "fart", "kkk", "piss", "poo", "turd", "whore", "hitler"),
    *("kack", "nutte", "fotze", "joder", "polla", "pene", "teta", "nique", "chier"),
)
SHORTEST_RUDE = 3
_END = ""


def trie_of(words: Iterable[Letters]) -> Trie:
    root: Trie = {}
    for word in words:
        node = root
        for letter in word:
            node = node.setdefault(letter, {})
        node[_END] = {}
    return root


def spelled_runs(board: Board, grid: Mapping[int, str], trie: Trie) -> Iterator[Run]:
    for line in board.lines:
        row = [grid[cell] for cell in line]
        for first, letter in enumerate(row):
            node, end = trie.get(letter), first + 1
            while node:
                if _END in node:
                    yield tuple(line[first:end])
                node, end = node.get(row[end]) if end < len(row) else None, end + 1


def rude_runs(board: Board, grid: Mapping[int, str]) -> Iterator[Run]:
    return spelled_runs(board, {cell: _bare(letter) for cell, letter in grid.items()}, _rude())


@cache
def _bare(letter: str) -> str:
    """An accent disguises no rude word."""
    plain = unicodedata.normalize("NFD", letter)[0] if script(letter) == "LATIN" else letter
    return plain.lower()


@cache
def _rude() -> Trie:
    folder = package_folder("glin_profanity") / "data" / "dictionaries"
    lists = (json.loads((folder / f"{name}.json").read_bytes())["words"] for name in RUDE_LISTS)
    texts = [*ALSO_RUDE, *(text.lower() for words in lists for text in words)]
    # What is left of a spelling such as "a$$" is harmless.
    plain = (text for text in texts if not set(text) & set("$@*!&"))
    spellings = {spelling for text in plain for spelling in (text, text.replace("ß", "ss"))}
    words = (tuple(map(_bare, letters(spelling))) for spelling in spellings)
    return trie_of(word for word in words if len(word) >= SHORTEST_RUDE)
