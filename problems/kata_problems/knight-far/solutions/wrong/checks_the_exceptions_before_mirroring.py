"""You handle the exceptions near the origin, but not all their mirror images.
(0, -1) is as far as (1, 0). Do you test for them before or after you drop the
signs and order the two numbers?
"""

VARIANT = 0  # of 3


def min_knight_moves(x: int, y: int) -> int:
    if VARIANT == 1:
        x, y = abs(x), abs(y)
    if (x, y) == (1, 0) or (VARIANT == 2 and (x, y) == (0, 1)):
        return 3
    if (x, y) == (2, 2):
        return 4
    short, long = sorted([abs(x), abs(y)])
    moves = max((long + 1) // 2, (long + short + 2) // 3)
    return moves + (moves + long + short) % 2
