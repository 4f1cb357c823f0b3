"""Random choices that are the same on every machine and Python version."""

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeVar

from kata.engine.board import Square

Item = TypeVar("Item")


class Dice:
    """Seeded choices, made from `Random.random`: the one stream that Python never changes."""

    def __init__(self, seed: int, shape: Callable[[int, int], Square] | None = None) -> None:
        self._shape = shape
        self._random = Random(seed).random

    def between(self, low: int, high: int) -> int:
        """An integer from low to high, both included."""
        return low + int(self._random() * (high - low + 1))

    def chance(self, percent: int) -> bool:
        return self._random() * 100 < percent

    def chances(self, percent: int, count: int) -> list[bool]:
        """What `count` calls of `chance` would give, in a third of the time."""
        random = self._random
        return [random() * 100 < percent for _ in range(count)]

    def pick(self, items: Sequence[Item]) -> Item:
        return items[self.between(0, len(items) - 1)]

    def shuffled(self, items: Sequence[Item]) -> list[Item]:
        return sorted(items, key=lambda _: self._random())

    def sides(self, scale: int) -> tuple[int, int]:
        """Random rows and columns, up to `scale`, as far as the problem's rules allow."""
        rows, cols = (max(self.between(1, scale), self.between(1, scale)) for _ in range(2))
        return self._shape(rows, cols) if self._shape else (rows, cols)

    def square(self, rows: int, cols: int) -> Square:
        return self.between(0, rows - 1), self.between(0, cols - 1)

    def squares(self, count: int, rows: int, cols: int) -> list[Square]:
        """`count` different squares, or all of them if there are fewer."""
        drawn: dict[Square, None] = {}
        while len(drawn) < min(count, rows * cols):
            drawn[self.square(rows, cols)] = None
        return list(drawn)
