"""The target may be (0, 0), and then the answer is 0. A search that looks for
the target only after a jump never sees that. When does yours first compare
the two?
"""

from collections import deque

JUMPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]


def min_knight_moves(x: int, y: int) -> int:
    x, y = abs(x), abs(y)
    reached = {(0, 0)}
    frontier = deque([(0, 0, 0)])
    while frontier:
        cx, cy, moves = frontier.popleft()
        for dx, dy in JUMPS:
            nx, ny = cx + dx, cy + dy
            if (nx, ny) == (x, y):
                return moves + 1
            if -2 <= nx <= x + 2 and -2 <= ny <= y + 2 and (nx, ny) not in reached:
                reached.add((nx, ny))
                frontier.append((nx, ny, moves + 1))
    return -1
