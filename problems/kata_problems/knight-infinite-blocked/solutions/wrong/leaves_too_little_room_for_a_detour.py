"""Your search takes in the blockers, but stops too close to them. A knight
that goes round a wall needs room outside it, both to land and to turn. How
many squares of margin do you leave?
"""

from collections import deque

VARIANT = 0  # of 4
JUMPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]
MARGIN = [0, 1, 2, 2][VARIANT]


def knight_infinite_blocked(x: int, y: int, blocked: list[list[int]]) -> int:
    walls = {(bx, by) for bx, by in blocked}
    xs, ys = zip((0, 0), (x, y), *walls, strict=True)
    left, right = min(xs) - MARGIN, max(xs) + MARGIN
    bottom, top = min(ys) - MARGIN, max(ys) + MARGIN
    if VARIANT == 3:  # A square centred on the origin.
        right = top = max(-left, right, -bottom, top)
        left = bottom = -right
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
