"""Near the diagonal some answers are two short. That happens when a formula
needs the floor of a negative quotient: int(-1 / 3) is 0, as is -1 / 3 in C
and Java, but the floor is -1. Can anything you divide be negative?
"""


def min_knight_moves(x: int, y: int) -> int:
    short, long = sorted([abs(x), abs(y)])
    if (long, short) == (1, 0):
        return 3
    if (long, short) == (2, 2):
        return 4
    gap = long - short
    return gap - 2 * int((gap - short) / (3 if short > gap else 4))
