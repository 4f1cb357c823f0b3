"""An empty board looks the same in a mirror, but one with blockers does not.
The route to (-x, y) may be open while the route to (x, y) is shut. Can you
still drop the signs?
"""

from collections import deque

VARIANT = 0  # of 3
JUMPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]
MARGIN = 4


def knight_infinite_blocked(x: int, y: int, blocked: list[list[int]]) -> int:
    x, y = abs(x), abs(y)
    walls = {(bx, by) for bx, by in blocked}
    if VARIANT == 1:
        walls = {(abs(bx), abs(by)) for bx, by in walls}
    xs, ys = zip((0, 0), (x, y), *walls, strict=True)
    left, right = min(xs) - MARGIN, max(xs) + MARGIN
    bottom, top = min(ys) - MARGIN, max(ys) + MARGIN
    if VARIANT == 2:
        left = bottom = -2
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
