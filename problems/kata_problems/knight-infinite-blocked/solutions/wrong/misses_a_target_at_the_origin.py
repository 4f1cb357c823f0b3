"""The target may be (0, 0), and then the answer is 0. A search that looks for
the target only after a jump never sees that. When does yours first compare
the two?
"""

from collections import deque

VARIANT = 0  # of 2
JUMPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]
MARGIN = 4
MAY_COME_BACK = VARIANT == 1


def knight_infinite_blocked(x: int, y: int, blocked: list[list[int]]) -> int:
    walls = {(bx, by) for bx, by in blocked}
    xs, ys = zip((0, 0), (x, y), *walls, strict=True)
    left, right = min(xs) - MARGIN, max(xs) + MARGIN
    bottom, top = min(ys) - MARGIN, max(ys) + MARGIN
    reached = {(0, 0)}
    frontier = deque([(0, 0, 0)])
    while frontier:
        cx, cy, moves = frontier.popleft()
        for dx, dy in JUMPS:
            nx, ny = cx + dx, cy + dy
            if (nx, ny) == (x, y) and (MAY_COME_BACK or (x, y) not in reached):
                return moves + 1
            inside = left <= nx <= right and bottom <= ny <= top
            if inside and (nx, ny) not in walls and (nx, ny) not in reached:
                reached.add((nx, ny))
                frontier.append((nx, ny, moves + 1))
    return -1
