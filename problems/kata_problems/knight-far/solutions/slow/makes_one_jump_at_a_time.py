"""Heading straight for the target is the right idea, but a far one is
hundreds of millions of jumps away. Could a division count them all at once?
"""

from functools import cache


@cache
def nearby(x: int, y: int) -> int:
    if x + y in (0, 2):
        return x + y
    return 1 + min(nearby(abs(x - 1), abs(y - 2)), nearby(abs(x - 2), abs(y - 1)))


def min_knight_moves(x: int, y: int) -> int:
    short, long = sorted([abs(x), abs(y)])
    moves = 0
    while long > 10:
        short, long = sorted([abs(short - 1), long - 2])
        moves += 1
    return moves + nearby(long, short)
