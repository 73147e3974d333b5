"""The letters between the words."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from itertools import chain

from bookgen.art.fonts import Typeface
from bookgen.core.rng import Rng
from bookgen.puzzles.wordsearch.board import Board
from bookgen.puzzles.wordsearch.placing import Run
from bookgen.puzzles.wordsearch.scanning import rude_runs, spelled_runs, trie_of
from bookgen.puzzles.wordsearch.spelling import Letters, script

# The letters that an alphabet's languages share, each about as often as they use it.
USUAL = {
    "LATIN": "EEEEEEEEEAAAAAAIIIIINNNNNOOOOSSSSSRRRRRTTTTTLLLDDDUUUCCCMMHHPPGGBFVWYK",
    "CYRILLIC": "ОООООООЕЕЕЕЕААААААИИИИННННТТТТССССРРРВВВЛЛЛКККММДДППУУЗБГЧХЖШЦ",
    "GREEK": "ΑΑΑΑΑΑΑΟΟΟΟΟΟΙΙΙΙΙΕΕΕΕΕΤΤΤΤΤΣΣΣΣΝΝΝΝΗΗΗΥΥΥΡΡΡΠΠΚΚΜΜΛΛΩΔΓΧΘΦΒ",
    "DIGIT": "0123456789",
}
FEW_LETTERS = 12  # in another script; so few are joined by the first of its alphabet
DECOYS = 2  # of each unusual letter, which would else point to its word
MENDINGS = 60


def filled(
    board: Board, laid: dict[int, str], words: Sequence[Letters], runs: Sequence[Run], rng: Rng
) -> dict[int, str] | None:
    """Every cell's letter, unless the words themselves spell what they must not.

    `laid` may hold more than the words. Nothing that lies within one word is objected to.
    """
    own = list(chain(*words))
    usual = _usual(own)

    def draw() -> str:
        return rng.choice(rng.choice((own, usual)))

    empty = rng.shuffled(cell for cell in board.cells if cell not in laid)
    decoys = [letter for letter in dict.fromkeys(own) if letter not in usual] * DECOYS
    grid = laid | {cell: draw() for cell in empty} | dict(zip(empty[::2], decoys))
    spans, trie = list(map(set, runs)), trie_of(words)
    fixed = set(chain(*runs))
    # Words of two letters come up so readily that chance alone would never be rid of them.
    pairs = {way for word in words if len(word) == 2 for way in (word, word[::-1])}
    for _ in range(MENDINGS):
        found = chain(spelled_runs(board, grid, trie), rude_runs(board, grid))
        if not (faults := [run for run in found if not any(s.issuperset(run) for s in spans)]):
            return grid
        for run in faults:
            if not (loose := [cell for cell in run if cell not in fixed]):
                return None
            cell = rng.choice(loose)
            beside = [grid.get(cell + step, "") for step in board.around]
            harmless = (
                letter
                for letter in (draw() for _ in range(MENDINGS))
                if not any((letter, other) in pairs for other in beside)
            )
            grid[cell] = next(harmless, grid[cell])
    return None


def _usual(own: Sequence[str]) -> list[str]:
    [(name, _)] = Counter(map(script, own)).most_common(1)
    sample = next(letter[0] for letter in own if script(letter) == name)
    if name in USUAL:
        return list(USUAL[name].lower() if sample.islower() else USUAL[name])
    if len(set(own)) >= FEW_LETTERS:
        return sorted(set(own))
    block = map(chr, range(ord(sample) & ~0x7F, (ord(sample) | 0x7F) + 1))
    kin = (
        letter
        for letter in block
        if unicodedata.name(letter, "").split()[:2] == unicodedata.name(sample, "?").split()[:2]
        and unicodedata.category(letter) == unicodedata.category(sample)
        and len(unicodedata.name(letter).split()) <= 4  # longer names are of rare variants
        and Typeface.heading().font_for(letter)
    )
    return sorted({*own, *list(kin)[: 2 * FEW_LETTERS]})
