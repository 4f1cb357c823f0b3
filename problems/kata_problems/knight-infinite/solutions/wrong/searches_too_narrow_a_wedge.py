"""By symmetry the target can be put between an axis and the diagonal, but the
best route may cross those lines. Trace two moves from (0, 0) to (2, 0). Does
your search allow the square in between?
"""

from collections import deque

VARIANT = 0  # of 3
JUMPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]
LOWEST = [-1, 0, 0][VARIANT]


def min_knight_moves(x: int, y: int) -> int:
    y, x = sorted([abs(x), abs(y)])
    if VARIANT == 2 and (x, y) == (1, 1):
        return 2
    reached = {(0, 0)}
    frontier = deque([(0, 0, 0)])
    while frontier:
        cx, cy, moves = frontier.popleft()
        if (cx, cy) == (x, y):
            return moves
        for dx, dy in JUMPS:
            nx, ny = cx + dx, cy + dy
            if LOWEST <= ny <= nx <= x + 6 and ny <= y + 6 and (nx, ny) not in reached:
                reached.add((nx, ny))
                frontier.append((nx, ny, moves + 1))
    return -1
