"""These are the distances on a board without edges. Near a corner or on a
narrow board, the short route may not fit. From (0, 0), which squares would a
two-move route to (1, 1) need?
"""


def knight_path(rows: int, cols: int, source: list[int], target: list[int]) -> int:
    short, long = sorted([abs(source[0] - target[0]), abs(source[1] - target[1])])
    if (long, short) == (1, 0):
        return 3
    if (long, short) == (2, 2):
        return 4
    moves = max((long + 1) // 2, (long + short + 2) // 3)
    return moves + (moves + long + short) % 2
