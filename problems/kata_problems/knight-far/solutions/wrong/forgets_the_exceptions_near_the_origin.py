"""Your rule holds almost everywhere, but very near the origin the knight has
too few moves to turn round in. Compare it with a search on every square
within three of (0, 0). Which ones disagree?
"""

VARIANT = 0  # of 3


def min_knight_moves(x: int, y: int) -> int:
    short, long = sorted([abs(x), abs(y)])
    if VARIANT == 1 and (long, short) == (1, 0):
        return 3
    if VARIANT == 2 and (long, short) == (2, 2):
        return 4
    moves = max((long + 1) // 2, (long + short + 2) // 3)
    return moves + (moves + long + short) % 2
