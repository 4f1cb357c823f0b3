"""The visits that a search makes, and the graph that they form."""

from collections.abc import Hashable, Iterable
from typing import NamedTuple

from kata.engine.board import Square


class Visit(NamedTuple):
    """An entry of the frontier."""

    square: Square
    state: Hashable
    moves: int
    previous: "Visit | None" = None


class Reached(NamedTuple):
    """What the right search reaches, nearest first, up to one move past the goal."""

    depths: dict[Hashable, int]
    neighbours: dict[Hashable, list[Hashable]]
    # The moves after which a search that tests for the goal early has not yet stopped.
    sure_depth: float
    # False if it was too large to finish.
    is_whole: bool


def heading(square: Square, to: Square) -> Square:
    """The direction from one square to another, with each part -1, 0 or 1."""
    rows, cols = to[0] - square[0], to[1] - square[1]
    return (rows > 0) - (rows < 0), (cols > 0) - (cols < 0)


def first_counts(visits: Iterable[Visit]) -> dict[Square, int]:
    """The number of moves of the first visit to each square."""
    table: dict[Square, int] = {}
    for visit in visits:
        table.setdefault(visit.square, visit.moves)
    return table


def route_to(last: Visit | None) -> list[Square]:
    backwards = []
    while last:
        backwards.append(last.square)
        last = last.previous
    return backwards[::-1]
