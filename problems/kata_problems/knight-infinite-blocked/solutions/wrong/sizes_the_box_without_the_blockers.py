"""Your search keeps near the start and the target, but a long wall can force
the route far from both. Which squares must the box take in, before you add a
margin?
"""

from collections import deque

VARIANT = 0  # of 4
JUMPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]
MARGIN = [2, 4, 5, 10][VARIANT]


def knight_infinite_blocked(x: int, y: int, blocked: list[list[int]]) -> int:
    walls = {(bx, by) for bx, by in blocked}
    xs, ys = (0, x), (0, y)
    left, right = min(xs) - MARGIN, max(xs) + MARGIN
    bottom, top = min(ys) - MARGIN, max(ys) + MARGIN
    reached = {(0, 0)}
    frontier = deque([(0, 0, 0)])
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
