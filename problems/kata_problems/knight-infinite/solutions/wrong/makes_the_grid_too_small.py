"""Near targets work, but on the way to a far one an index runs off the end of
your table. The search spreads in every direction, and a little past the
target. How far can it get, and what stops it at the edge?
"""

from collections import deque

VARIANT = 0  # of 2
JUMPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]
OFFSET = [300, 150][VARIANT]


def min_knight_moves(x: int, y: int) -> int:
    reached = [[False] * (2 * OFFSET + 1) for _ in range(2 * OFFSET + 1)]
    reached[OFFSET][OFFSET] = True
    frontier = deque([(0, 0, 0)])
    while frontier:
        cx, cy, moves = frontier.popleft()
        if (cx, cy) == (x, y):
            return moves
        for dx, dy in JUMPS:
            nx, ny = cx + dx, cy + dy
            if not reached[nx + OFFSET][ny + OFFSET]:
                reached[nx + OFFSET][ny + OFFSET] = True
                frontier.append((nx, ny, moves + 1))
    return -1
