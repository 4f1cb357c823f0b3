"""Some answers are too small to cover the distance. A part of a move still
costs a whole one. Which way does each of your divisions round?
"""

VARIANT = 0  # of 3


def min_knight_moves(x: int, y: int) -> int:
    short, long = sorted([abs(x), abs(y)])
    if (long, short) == (1, 0):
        return 3
    if (long, short) == (2, 2):
        return 4
    by_axis = long // 2 if VARIANT != 1 else (long + 1) // 2
    by_sum = (long + short) // 3 if VARIANT != 2 else (long + short + 2) // 3
    moves = max(by_axis, by_sum)
    return moves + (moves + long + short) % 2
