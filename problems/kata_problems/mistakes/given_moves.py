"""Slips with moves that come as a function."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from itertools import product
from typing import ClassVar

from kata import Mistake, Square, Visit
from kata_problems.mistakes.common import DIAGONAL, JUMPS, STRAIGHT, plus
from kata_problems.mistakes.moves import Steps


class _GivenMoves(Mistake):
    """A mistake in code that is given a function `moves` to call."""

    NEEDS = ("takes moves",)

    def landings(self, square: Square) -> list[Square]:
        board = self.search.board
        is_open = board and board.is_open(square)
        return [step[0] for step in self.search.steps(square, None)] if is_open else []

    def onto(self, squares: Iterable[Square]) -> Steps:
        return [(square, None, 1) for square in squares]


class HardCodesAPiece(_GivenMoves):
    """The answers are those of one fixed piece, but the piece changes from case to case. Only
    `moves` knows how it goes. Where does your search get a square's neighbours from?
    """

    IS_SLIP = False
    FORMS: ClassVar = {
        "piece": [
            (JUMPS, 1),
            *product([STRAIGHT + DIAGONAL, STRAIGHT], [1, 10_000]),
            (DIAGONAL, 10_000),
        ]
    }
    CAUGHT_BY = "for each of several pieces"
    piece: tuple[list[Square], int]

    def longest(self, offset: Square) -> int:
        return self.piece[1]

    def steps(self, visit: Visit) -> Steps:
        return self.onto(to for offset in self.piece[0] for to in self.ray(visit.square, offset))


class TreatsDestinationsAsOffsets(_GivenMoves):
    """The pairs from `moves` are added to the current square, as if they were directions. They are
    already the squares that the piece lands on. What is left to do before you queue one?
    """

    IS_SLIP = False
    CAUGHT_BY = "that takes two moves or more"

    def steps(self, visit: Visit) -> Steps:
        added = (plus(visit.square, landing) for landing in self.landings(visit.square))
        return self.onto(filter(self.can_enter, added))


class AssumesMovesAreReversible(_GivenMoves):
    """Some moves are followed backwards, as in a search from both ends or an undirected graph. A
    move from one square to another does not imply a move back. Does `moves` tell you which
    squares lead to the goal?
    """

    IS_SLIP = False
    CAUGHT_BY = "with a move that cannot be taken back"

    @cached_property
    def both_ways(self) -> dict[Square, list[Square]]:
        edges = defaultdict(list)
        for square in product(self.rows, self.cols):
            for landing in self.landings(square):
                self.spend()
                edges[square].append(landing)
                edges[landing].append(square)
        return edges

    def steps(self, visit: Visit) -> Steps:
        return self.onto(self.both_ways[visit.square])
