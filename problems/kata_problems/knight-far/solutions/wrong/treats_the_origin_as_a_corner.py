"""(1, 1) takes four moves from the corner of a chessboard, but this board has
no corner. Which squares with a negative coordinate offer a shorter way?
"""


def min_knight_moves(x: int, y: int) -> int:
    short, long = sorted([abs(x), abs(y)])
    if (long, short) == (1, 0):
        return 3
    if (long, short) in ((1, 1), (2, 2)):
        return 4
    moves = max((long + 1) // 2, (long + short + 2) // 3)
    return moves + (moves + long + short) % 2
