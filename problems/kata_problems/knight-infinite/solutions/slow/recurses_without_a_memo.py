"""Each call makes two more, so the work doubles with every move. Most of
those calls ask about a square that has been solved already. Where could you
keep the answers?
"""


def min_knight_moves(x: int, y: int) -> int:
    x, y = abs(x), abs(y)
    if x + y in (0, 2):
        return x + y
    return 1 + min(min_knight_moves(x - 1, y - 2), min_knight_moves(x - 2, y - 1))
