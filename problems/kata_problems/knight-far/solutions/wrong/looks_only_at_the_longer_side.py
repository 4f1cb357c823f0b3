"""A move gains two squares along one axis, but then only one along the other.
Near the diagonal, both have a long way to go. How few moves could reach (99,
99)?
"""


def min_knight_moves(x: int, y: int) -> int:
    short, long = sorted([abs(x), abs(y)])
    if (long, short) == (1, 0):
        return 3
    if (long, short) == (2, 2):
        return 4
    moves = (long + 1) // 2
    return moves + (moves + long + short) % 2
