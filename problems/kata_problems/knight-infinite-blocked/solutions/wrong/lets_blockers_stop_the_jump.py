"""Blockers between the two ends of a jump are stopping it. A chess knight
leaps over whatever is in between. Which one square has to be open?
"""

from collections import deque

VARIANT = 0  # of 2
JUMPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]
MARGIN = 4


def is_hindered(x: int, y: int, dx: int, dy: int, walls: set[tuple[int, int]]) -> bool:
    steps = [1] if VARIANT == 0 else [1, 2]
    return any((x + n * int(dx / 2), y + n * int(dy / 2)) in walls for n in steps)


def knight_infinite_blocked(x: int, y: int, blocked: list[list[int]]) -> int:
    walls = {(bx, by) for bx, by in blocked}
    xs, ys = zip((0, 0), (x, y), *walls, strict=True)
    left, right = min(xs) - MARGIN, max(xs) + MARGIN
    bottom, top = min(ys) - MARGIN, max(ys) + MARGIN
    reached = {(0, 0)}
    frontier = deque([(0, 0, 0)])
    while frontier:
        cx, cy, moves = frontier.popleft()
        if (cx, cy) == (x, y):
            return moves
        for dx, dy in JUMPS:
            if is_hindered(cx, cy, dx, dy, walls):
                continue
            nx, ny = cx + dx, cy + dy
            inside = left <= nx <= right and bottom <= ny <= top
            if inside and (nx, ny) not in walls and (nx, ny) not in reached:
                reached.add((nx, ny))
                frontier.append((nx, ny, moves + 1))
    return -1
