"""Searches from both ends, and needs no box. The blockers are finite, so if
there is no route then one end is walled in, and the search from that end runs
dry.
"""

JUMPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]


def knight_infinite_blocked(x: int, y: int, blocked: list[list[int]]) -> int:
    closed = {(bx, by) for bx, by in blocked}
    near, far = {(0, 0)}, {(x, y)}
    moves = 0
    while near and far:
        if near & far:
            return moves
        if len(far) < len(near):  # Grow the smaller side.
            near, far = far, near
        closed |= near
        near = {(cx + dx, cy + dy) for cx, cy in near for dx, dy in JUMPS} - closed
        moves += 1
    return -1
