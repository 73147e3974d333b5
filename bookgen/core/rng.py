"""Randomness that is the same on every machine and Python version."""

import hashlib
import json
import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


class Rng:
    """Built on `random()` alone, the one method whose sequence Python promises to keep."""

    def __init__(self, *seed: object) -> None:
        digest = hashlib.sha256(json.dumps(seed, sort_keys=True).encode()).digest()
        self.random = random.Random(int.from_bytes(digest)).random

    def below(self, limit: int) -> int:
        return int(self.random() * limit)

    def choice(self, options: Sequence[T]) -> T:
        return options[int(self.random() * len(options))]

    def shuffled(self, options: Iterable[T]) -> list[T]:
        deck = list(options)
        for last in range(len(deck) - 1, 0, -1):
            other = int(self.random() * (last + 1))
            deck[last], deck[other] = deck[other], deck[last]
        return deck
