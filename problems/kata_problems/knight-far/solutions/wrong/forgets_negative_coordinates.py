"""Your rule holds only while x and y are not negative, and the target may be
in any quadrant. How does the distance to (-x, y) compare with the distance to
(x, y)?
"""


def min_knight_moves(x: int, y: int) -> int:
    short, long = sorted([x, y])
    if (long, short) == (1, 0):
        return 3
    if (long, short) == (2, 2):
        return 4
    moves = max((long + 1) // 2, (long + short + 2) // 3)
    return moves + (moves + long + short) % 2
