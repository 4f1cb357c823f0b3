"""The search keeps to the positive side of the axes, but the target may be in
any quadrant. How does the distance to (-x, y) compare with the distance to
(x, y)?
"""

from collections import deque

VARIANT = 0  # of 2
JUMPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]


def min_knight_moves(x: int, y: int) -> int:
    right, top = [(x + 2, y + 2), (abs(x) + 6, abs(y) + 6)][VARIANT]
    reached = {(0, 0)}
    frontier = deque([(0, 0, 0)])
    while frontier:
        cx, cy, moves = frontier.popleft()
        if (cx, cy) == (x, y):
            return moves
        for dx, dy in JUMPS:
            nx, ny = cx + dx, cy + dy
            if -2 <= nx <= right and -2 <= ny <= top and (nx, ny) not in reached:
                reached.add((nx, ny))
                frontier.append((nx, ny, moves + 1))
    return -1
