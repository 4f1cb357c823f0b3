"""The pawn game: two players take turns to name the pawn that one shared piece takes next."""

from collections.abc import Sequence
from functools import cache

from kata.board import Board, Square
from kata.errors import InputError
from kata.moves import Piece
from kata.search import finite

MAX_PAWNS = 18
_WORTH_NUMPY = 11


def check_pawns(size: int, start: Square, pawns: Sequence[Square]) -> Board:
    """The empty board, if these pawns make a game on it."""
    if len(pawns) > MAX_PAWNS:
        raise InputError(f"{len(pawns)} pawns are past the limit of {MAX_PAWNS}", "positions")
    board = Board(size, size, start, start)
    for number, pawn in enumerate(pawns):
        if not board.inside(pawn):
            raise InputError(f"the pawn {list(pawn)} is off the {size}x{size} board", "positions")
        if pawn == start or pawn in pawns[:number]:
            raise InputError(f"the pawn {list(pawn)} is on a square already taken", "positions")
    return board


def game_value(piece: Piece, size: int, start: Square, pawns: Sequence[Square]) -> int:
    """The total of all moves, when the first player maximises it and the second minimises it."""
    costs = move_costs(piece, size, start, pawns)
    if len(pawns) < _WORTH_NUMPY:
        return minimax(costs)
    from kata.search.pawn_table import minimax_by_layers

    return minimax_by_layers(costs)


def move_costs(piece: Piece, size: int, start: Square, pawns: Sequence[Square]) -> list[list[int]]:
    """costs[i][j] is the fewest moves from pawn i to pawn j. The last row is from the start."""
    board = check_pawns(size, start, pawns)
    costs = []
    for source in start, *pawns:
        costs.append(finite.distances_to(board, piece, source, pawns))
        if -1 in costs[-1]:
            pawn = list(pawns[costs[-1].index(-1)])
            cause = f"the {piece.name} cannot reach the pawn {pawn} from {list(source)}"
            raise InputError(cause, "positions")
    return costs[1:] + costs[:1]


def minimax(costs: list[list[int]]) -> int:
    return _best_play(costs)[0]


def best_order(costs: list[list[int]]) -> tuple[int, ...]:
    """The pawns, in the order that best play takes them."""
    return _best_play(costs)[1]


def _best_play(costs: list[list[int]]) -> tuple[int, tuple[int, ...]]:
    pawns = range(len(costs) - 1)

    @cache
    def best(at: int, taken: int) -> tuple[int, tuple[int, ...]]:
        options = []
        for pawn in pawns:
            if not taken >> pawn & 1:
                total, order = best(pawn, taken | 1 << pawn)
                options.append((costs[at][pawn] + total, (pawn, *order)))
        choose = min if taken.bit_count() % 2 else max
        return choose(options, default=(0, ()))

    return best(-1, 0)
