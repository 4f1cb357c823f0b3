"""Mirroring the target into the first quadrant is sound, but the best route
may still step outside that quadrant, and beyond the target. Trace two moves
from (0, 0) to (1, 1). How much room do they need on each side?
"""

from collections import deque

JUMPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]


def min_knight_moves(x: int, y: int) -> int:
    x, y = abs(x), abs(y)
    reached = {(0, 0)}
    frontier = deque([(0, 0, 0)])
    while frontier:
        cx, cy, moves = frontier.popleft()
        if (cx, cy) == (x, y):
            return moves
        for dx, dy in JUMPS:
            nx, ny = cx + dx, cy + dy
            if 0 <= nx <= x + 4 and 0 <= ny <= y + 4 and (nx, ny) not in reached:
                reached.add((nx, ny))
                frontier.append((nx, ny, moves + 1))
    return -1
