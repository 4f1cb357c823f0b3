"""One of the knight's eight jumps is never made. Write them out: each of (1,
2) and (2, 1) comes with four choices of sign. Is one missing from your list,
or there twice?
"""

from collections import deque

VARIANT = 0  # of 8
JUMPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]
del JUMPS[VARIANT]


def min_knight_moves(x: int, y: int) -> int:
    left, right, bottom, top = min(x, 0) - 6, max(x, 0) + 6, min(y, 0) - 6, max(y, 0) + 6
    reached = {(0, 0)}
    frontier = deque([(0, 0, 0)])
    while frontier:
        cx, cy, moves = frontier.popleft()
        if (cx, cy) == (x, y):
            return moves
        for dx, dy in JUMPS:
            nx, ny = cx + dx, cy + dy
            if left <= nx <= right and bottom <= ny <= top and (nx, ny) not in reached:
                reached.add((nx, ny))
                frontier.append((nx, ny, moves + 1))
    return -1
