"""Your count covers the distance, but it can leave the knight on the wrong
colour. Every move changes the colour of its square. What does x + y say about
whether the answer is odd or even?
"""


def min_knight_moves(x: int, y: int) -> int:
    short, long = sorted([abs(x), abs(y)])
    if (long, short) == (1, 0):
        return 3
    if (long, short) == (2, 2):
        return 4
    return max((long + 1) // 2, (long + short + 2) // 3)
