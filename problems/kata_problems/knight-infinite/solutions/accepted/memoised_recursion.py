"""Works back from the target. Away from the origin, some best last move is
one of the two jumps that head for it, so there is no need to try all eight.
"""

from functools import cache


@cache
def min_knight_moves(x: int, y: int) -> int:
    x, y = abs(x), abs(y)
    if x + y == 0:
        return 0
    if x + y == 2:  # From (1, 1), (2, 0) and (0, 2), the two jumps would go round in circles.
        return 2
    return 1 + min(min_knight_moves(x - 1, y - 2), min_knight_moves(x - 2, y - 1))
