"""Who goes where in each puzzle: its start, finish and caption."""

from collections.abc import Container, Iterator, Mapping, Sequence
from typing import NamedTuple

from bookgen.art import pictures
from bookgen.art.pictures import Picture
from bookgen.book.slots import Slot
from bookgen.catalog.themes import Pair, theme


class Role(NamedTuple):
    caption: str
    start: Picture | str
    finish: Picture | str


def cast(
    slots: Sequence[Slot], language: str, words: Mapping[str, str], unpictured: Container[int]
) -> Iterator[Role]:
    """The theme's pictures and captions, unless a section has its own.

    The caption of a puzzle whose number is `unpictured` names no picture, as its page has none.
    """
    queues: dict[str, list[Pair]] = {}
    for number, slot in enumerate(slots, 1):
        role = Role(words[slot.kind.caption], words["start"], words["finish"])
        if ends := slot.spec.ends:
            queue = queues.setdefault(slot.theme, list(theme(slot.theme).pairs))
            if pair := _take_pair(queue, slot, ends.portrayed):
                is_neutral = ends.start or ends.finish or number in unpictured
                caption = role.caption if is_neutral else pair.captions[language]
                role = Role(caption, pictures.of_emoji(pair.start), pictures.of_emoji(pair.finish))
            role = role._replace(start=ends.start or role.start, finish=ends.finish or role.finish)
        yield role._replace(caption=slot.caption or role.caption)


def _take_pair(queue: list[Pair], slot: Slot, portrayed: str) -> Pair | None:
    """The pair unused for longest, of those that suit the puzzle best; it goes to the back."""
    blanks = slot.spec.blanks
    counted = blanks.counted.key if blanks and blanks.counted else None

    def misfit(pair: Pair) -> tuple[bool, bool, bool]:
        # An end that looked like the things to count would confuse the count.
        ends = pair.start, pair.finish
        return counted in ends, pair.start != portrayed, pair.finish != portrayed

    if pair := min(queue, key=misfit, default=None):
        queue.append(queue.pop(queue.index(pair)))
    return pair
