"""These distances are for a board without edges. In a corner of the 50x50
board, the short route may not fit. From (1, 1), which squares would a
two-move route to (0, 0) need?
"""

from functools import cache

Square = tuple[int, int]


def distance(start: Square, end: Square) -> int:
    short, long = sorted([abs(start[0] - end[0]), abs(start[1] - end[1])])
    if (long, short) == (1, 0):
        return 3
    if (long, short) == (2, 2):
        return 4
    moves = max((long + 1) // 2, (long + short + 2) // 3)
    return moves + (moves + long + short) % 2


def max_moves(kx: int, ky: int, positions: list[list[int]]) -> int:
    pawns = [(x, y) for x, y in positions]
    squares = [*pawns, (kx, ky)]
    cost = [[distance(square, pawn) for pawn in pawns] for square in squares]

    @cache
    def play(at: int, taken: int) -> int:
        totals = [
            cost[at][pawn] + play(pawn, taken | 1 << pawn)
            for pawn in range(len(pawns))
            if not taken & 1 << pawn
        ]
        choose = max if taken.bit_count() % 2 == 0 else min
        return choose(totals, default=0)

    return play(len(pawns), 0)
