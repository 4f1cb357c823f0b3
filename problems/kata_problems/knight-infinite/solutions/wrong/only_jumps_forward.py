"""Only the four jumps that make headway are tried, but a best route may need
one that gives ground. Both (4, 1) and (1, 4) are three moves away. Which
jumps do those routes use?
"""

from collections import deque

VARIANT = 0  # of 3
JUMPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]
FORWARD = [(dx, dy) for dx, dy in JUMPS if [dx + dy, dx, dy][VARIANT] > 0]


def min_knight_moves(x: int, y: int) -> int:
    x, y = abs(x), abs(y)
    reached = {(0, 0)}
    frontier = deque([(0, 0, 0)])
    while frontier:
        cx, cy, moves = frontier.popleft()
        if (cx, cy) == (x, y):
            return moves
        for dx, dy in FORWARD:
            nx, ny = cx + dx, cy + dy
            if -6 <= nx <= x + 6 and -6 <= ny <= y + 6 and (nx, ny) not in reached:
                reached.add((nx, ny))
                frontier.append((nx, ny, moves + 1))
    return -1
