"""You get (1, 1) right, but not its mirror images such as (-1, -1), which are
just as near. If it is a special case in your code, does that test come before
or after you drop the signs?
"""

from collections import deque

JUMPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]


def min_knight_moves(x: int, y: int) -> int:
    if (x, y) == (1, 1):
        return 2
    x, y = abs(x), abs(y)
    reached = {(0, 0)}
    frontier = deque([(0, 0, 0)])
    while frontier:
        cx, cy, moves = frontier.popleft()
        if (cx, cy) == (x, y):
            return moves
        for dx, dy in JUMPS:
            nx, ny = cx + dx, cy + dy
            if 0 <= nx <= x + 4 and 0 <= ny <= y + 4 and (nx, ny) not in reached:
                reached.add((nx, ny))
                frontier.append((nx, ny, moves + 1))
    return -1
