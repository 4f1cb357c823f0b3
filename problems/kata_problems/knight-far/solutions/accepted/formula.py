"""Two lower bounds and the colour of the square give the answer, with two exceptions."""


def min_knight_moves(x: int, y: int) -> int:
    short, long = sorted([abs(x), abs(y)])
    # So near the origin, the knight has too few moves to turn round in.
    if (long, short) == (1, 0):
        return 3
    if (long, short) == (2, 2):
        return 4
    # A move gains at most 2 along one axis and 3 along both. Each division rounds up.
    moves = max((long + 1) // 2, (long + short + 2) // 3)
    # Every move changes colour, so the count is odd exactly when x + y is.
    if moves % 2 != (long + short) % 2:
        moves += 1
    return moves
