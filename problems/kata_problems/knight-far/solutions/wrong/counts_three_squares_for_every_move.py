"""A move covers three squares in all, but at most two along one axis. Near an
axis, the third is wasted. How few moves could reach (100, 0)?
"""

VARIANT = 0  # of 2


def min_knight_moves(x: int, y: int) -> int:
    short, long = sorted([abs(x), abs(y)])
    if (long, short) == (1, 0):
        return 3
    if (long, short) == (2, 2):
        return 4
    moves = (long + short + 2) // 3
    return moves + (moves + long + short) % 2 if VARIANT == 0 else moves
