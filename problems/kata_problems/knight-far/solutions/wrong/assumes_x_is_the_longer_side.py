"""Targets nearer the x axis come out right, and those nearer the y axis do
not. The distances to (x, y) and (y, x) are the same. Which of the two numbers
does your rule take to be the larger?
"""

VARIANT = 0  # of 2


def min_knight_moves(x: int, y: int) -> int:
    long, short = abs(x), abs(y)
    if (long, short) == (1, 0):
        return 3
    if (long, short) == (2, 2):
        return 4
    if VARIANT == 1:
        gap = long - short
        return gap - 2 * ((gap - short) // (3 if short > gap else 4))
    moves = max((long + 1) // 2, (long + short + 2) // 3)
    return moves + (moves + long + short) % 2
