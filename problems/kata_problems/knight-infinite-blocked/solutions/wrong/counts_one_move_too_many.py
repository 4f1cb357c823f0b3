"""Every route comes out one too long. A route of n moves stands on n + 1
squares. What is the count before the knight has moved at all?
"""

from collections import deque

JUMPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]
MARGIN = 4


def knight_infinite_blocked(x: int, y: int, blocked: list[list[int]]) -> int:
    walls = {(bx, by) for bx, by in blocked}
    xs, ys = zip((0, 0), (x, y), *walls, strict=True)
    left, right = min(xs) - MARGIN, max(xs) + MARGIN
    bottom, top = min(ys) - MARGIN, max(ys) + MARGIN
    reached = {(0, 0)}
    frontier = deque([(0, 0, 1)])
    while frontier:
        cx, cy, moves = frontier.popleft()
        if (cx, cy) == (x, y):
            return moves
        for dx, dy in JUMPS:
            nx, ny = cx + dx, cy + dy
            inside = left <= nx <= right and bottom <= ny <= top
            if inside and (nx, ny) not in walls and (nx, ny) not in reached:
                reached.add((nx, ny))
                frontier.append((nx, ny, moves + 1))
    return -1
