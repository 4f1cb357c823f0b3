"""A question, as the search that answers it."""

from collections.abc import Callable, Collection, Hashable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from kata.engine.board import Board, Square
from kata.engine.moves import Piece, moves_from, rays_of

# Where a move lands, the state after it, and its cost.
Successor = tuple[Square, Hashable, int]


@dataclass(frozen=True, kw_only=True, eq=False)
class Search:
    """A question's piece, board, starts and goals, on which every search mistake can be run."""

    piece: Piece
    starts: Sequence[Square]
    goals: Sequence[Square]
    # None for a board without edges, whose walls are then `blocked`.
    board: Board | None = None
    blocked: Collection[Square] = ()
    accepts: Callable[[Hashable], bool] = lambda state: True
    every_goal: bool = False
    # If the one goal can be moved: the changes to the question that put it on a square.
    aimed: Callable[[Square], dict[str, Any]] | None = None
    # The changes that leave the start with this many open squares on each side.
    cleared: Callable[[int], dict[str, Any]] | None = None
    # If the statement numbers the squares in a way of its own, from 1: the square of a number.
    numbered: Callable[[int], Square] | None = None

    _known: dict[Hashable, list[Successor]] = field(default_factory=dict, init=False, repr=False)

    @cached_property
    def walls(self) -> frozenset[Square]:
        return self.board.blocked if self.board else frozenset(self.blocked)

    @cached_property
    def rays(self) -> dict[Square, int | None] | None:
        """For each offset, how often one move may repeat it. None if the piece has other rules."""
        rays = rays_of(self.piece)
        limits = {(dr, dc): limit for dr, dc, limit in rays or ()}
        return limits if rays and len(limits) == len(rays) else None

    @cached_property
    def extent(self) -> tuple[range, range]:
        """The rows and columns to search: without edges, all that a best route can need."""
        if self.board:
            return range(self.board.rows), range(self.board.cols)
        margin = 1 + 2 * max(abs(part) for offset in self.rays or () for part in offset)
        axes = zip(*self.starts, *self.goals, *self.blocked, strict=True)
        rows, cols = (range(min(axis) - margin, max(axis) + margin + 1) for axis in axes)
        return rows, cols

    def steps(self, square: Square, state: Hashable) -> list[Successor]:
        """The piece's true moves, on a board with edges."""
        if (square, state) not in self._known:
            assert self.board
            moves = moves_from(self.piece, self.board, square, state)
            self._known[square, state] = [(move.to, move.state, move.cost) for move in moves]
        return self._known[square, state]
