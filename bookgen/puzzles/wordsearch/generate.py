"""Makes a word search, or says what size would hold its words."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from unicodedata import normalize

from bookgen.art.fonts import reads_leftwards
from bookgen.core.errors import Refusal, quoted
from bookgen.core.rng import Rng
from bookgen.puzzles.spec import Ticket
from bookgen.puzzles.wordsearch.filling import filled
from bookgen.puzzles.wordsearch.keys import SIDES
from bookgen.puzzles.wordsearch.layout import legend_of
from bookgen.puzzles.wordsearch.model import Recipe, WordSearch
from bookgen.puzzles.wordsearch.placing import CROSSING, Placer
from bookgen.puzzles.wordsearch.spelling import Word, lies_in

ATTEMPTS = 150
PATIENCE = 10
TRIALS = 4  # a size holds its words well if they fit at the first attempt, so many times running
PAIR_ROOM = 4.5  # a word of two letters counts as so many, as it must stand clear of others
FULLEST = 0.62  # letters of words for each cell, in a grid that holds them well


def make(ticket: Ticket[Recipe]) -> WordSearch:
    recipe, rng = ticket.recipe, ticket.rng()
    words = _hand(ticket) if recipe.dealt else list(recipe.words)
    left_over: list[Word] = []
    crossing = CROSSING
    for attempt in range(ATTEMPTS):
        outcome = _attempt(recipe, words, rng, crossing)
        if isinstance(outcome, WordSearch):
            return outcome
        if attempt >= PATIENCE:  # pack them tighter, or part them where they spell too much
            crossing = 1 if outcome else 0
        left_over = min(left_over or outcome, outcome or left_over, key=len)
        if recipe.dealt and attempt % 5 == 4:  # the theme has shorter words
            longest = max(words, key=lambda word: len(word.letters))
            spare = [word for word in rng.shuffled(recipe.words) if _goes_with(word, words)]
            words[words.index(longest)] = min([*spare, longest], key=lambda word: len(word.letters))
    raise refusal(recipe, left_over)


def refusal(recipe: Recipe, left_over: Sequence[Word]) -> Refusal:
    place = f"size {recipe.size}" + (f" in {recipe.shape.name}" if recipe.shape else "")
    names = ", ".join(quoted(word.text) for word in left_over[:4])
    names += f" and {len(left_over) - 4} more" * (len(left_over) > 4)
    if recipe.dealt:
        return Refusal(f"{place} is too small for the theme's words", "use a larger size", "size")
    if not left_over:
        message = f"in {place}, short words keep turning up a second time"
        return Refusal(message, "use fewer words of two or three letters", "words")
    roomy = roomy_size(recipe, min(recipe.columns, recipe.rows) + 1)
    remedy = f"use size: {roomy.columns}" if roomy else "use fewer or shorter words"
    remedy += ", or another shape" * bool(recipe.shape)
    return Refusal(f"{place} has no room for {names}", remedy, "size")


def roomy_size(recipe: Recipe, least: int) -> Recipe | None:
    """In the smallest square that holds all of its words well."""
    lengths = [len(word.letters) for word in recipe.words]
    needed = sum(PAIR_ROOM if length == 2 else length for length in lengths)
    for side in range(max(least, *lengths), SIDES.stop):
        larger = replace(recipe, columns=side, rows=side)
        if needed <= FULLEST * len(larger.board.cells) and all(_trials(larger)):
            return larger
    return None


def _trials(recipe: Recipe) -> Iterator[bool]:
    """Not by the seed, which must not decide a size."""
    words = [word.letters for word in recipe.words]
    for trial in range(TRIALS):
        yield all(Placer(recipe.board, recipe.level, False, Rng(trial)).place_all(words))


def _hand(ticket: Ticket[Recipe]) -> list[Word]:
    """Puzzles of one recipe are dealt from one deck, so all its words come before any repeats."""
    recipe = ticket.recipe
    shuffle, nth = divmod(ticket.nth, len(recipe.words) // recipe.dealt)
    deck = ticket._replace(nth=shuffle, redraw=-1 - ticket.redraw).rng().shuffled(recipe.words)
    first = nth * recipe.dealt
    hand: list[Word] = []
    for word in deck[first : first + recipe.dealt] + deck[::-1]:
        if len(hand) < recipe.dealt and _goes_with(word, hand):
            hand.append(word)
    return hand


def _goes_with(word: Word, others: Sequence[Word]) -> bool:
    one = word.letters
    return not any(lies_in(one, other.letters) or lies_in(other.letters, one) for other in others)


def _attempt(
    recipe: Recipe, words: Sequence[Word], rng: Rng, crossing: float
) -> WordSearch | list[Word]:
    """The puzzle, or else the words that found no room, if that was the trouble."""
    if recipe.dealt:
        words = sorted(words, key=lambda word: normalize("NFD", word.text.casefold()))
    board, spellings = recipe.board, [word.letters for word in words]
    placer = Placer(board, recipe.level, reads_leftwards(words[0].text), rng)
    runs = placer.place_all(spellings, crossing)
    if not all(runs):
        return [word for word, run in zip(words, runs) if not run]
    if recipe.level == "expert":  # near misses: words that break off
        for word in rng.shuffled(spellings):
            if len(word) > 3:
                placer.place(word[: min(len(word) - 1, 3 + rng.below(3))], crossing=1)
    if (grid := filled(board, placer.letters, spellings, runs, rng)) is None:
        return []
    letters = tuple(grid[cell] for cell in board.cells)
    legend = legend_of(recipe.words, recipe.dealt)
    return WordSearch(board, letters, tuple(words), tuple(runs), recipe.level, legend)
