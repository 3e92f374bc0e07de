"""Random draws that anyone can recompute from a game's seed, on any Python."""

import hmac
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")
_RANGE = 1 << 256


class Dice:
    """Block `i` of a stream is HMAC-SHA-256(seed, "label:i"), read as a big-endian number."""

    def __init__(self, seed: str, label: str) -> None:
        self._key = bytes.fromhex(seed)
        self._label = label
        self._blocks_used = 0

    def below(self, limit: int) -> int:
        while True:
            block = hmac.digest(self._key, f"{self._label}:{self._blocks_used}".encode(), "sha256")
            self._blocks_used += 1
            number = int.from_bytes(block)
            # Numbers past the last whole multiple of `limit` would favour small results, so they are drawn again.
            if number < _RANGE - _RANGE % limit:
                return number % limit

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """Fisher-Yates, from the last place down."""
        result = list(items)
        for place in range(len(result) - 1, 0, -1):
            other = self.below(place + 1)
            result[place], result[other] = result[other], result[place]
        return result
