"""Moves that make use of blockers: rolling up to one, and breaking through."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from kata.engine.board import Board, Square
from kata.engine.moves import Move, as_cost, as_directions


@dataclass(frozen=True)
class Rolls:
    """Moves that go on until a blocker or the edge stops them. Made by `rolls`."""

    offsets: tuple[Square, ...]
    by_distance: bool

    def __call__(self, board: Board, square: Square) -> Iterator[Move]:
        for dr, dc in self.offsets:
            (row, col), rolled = square, 0
            while board.is_open((row + dr, col + dc)):
                row, col, rolled = row + dr, col + dc, rolled + 1
            if rolled:
                yield Move((row, col), rolled if self.by_distance else 1)


@dataclass(frozen=True)
class Breaks:
    """Single steps that may land on a blocker. Made by `breaks`."""

    offsets: tuple[Square, ...]
    wall_cost: int
    open_cost: int

    def __call__(self, board: Board, square: Square, left: int | None = None) -> Iterator[Move]:
        for dr, dc in self.offsets:
            step = square[0] + dr, square[1] + dc
            if board.is_open(step):
                yield Move(step, self.open_cost)
            elif left is None:
                yield Move(step, self.wall_cost)
            elif left > 0:
                yield Move(step, self.wall_cost, left - 1)


def rolls(offsets: Iterable[Iterable[int]], by_distance: bool = False) -> Rolls:
    """A roll along one of these (dr, dc), as far as it can go. It costs 1, or else its steps."""
    return Rolls(as_directions(offsets), by_distance)


def breaks(offsets: Iterable[Iterable[int]], wall_cost: int = 1, open_cost: int = 1) -> Breaks:
    """One step, even onto a blocker. A piece's state is how many blockers it may still enter."""
    return Breaks(as_directions(offsets), as_cost(wall_cost), as_cost(open_cost))
