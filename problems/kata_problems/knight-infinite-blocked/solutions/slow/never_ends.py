"""When the target is walled in, the knight still has endless open squares to
try, so the queue never empties. Beyond what distance can the search learn
nothing new?
"""

from collections import deque

JUMPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]


def knight_infinite_blocked(x: int, y: int, blocked: list[list[int]]) -> int:
    walls = {(bx, by) for bx, by in blocked}
    reached = {(0, 0)}
    frontier = deque([(0, 0, 0)])
    while frontier:
        cx, cy, moves = frontier.popleft()
        if (cx, cy) == (x, y):
            return moves
        for dx, dy in JUMPS:
            nx, ny = cx + dx, cy + dy
            if (nx, ny) not in walls and (nx, ny) not in reached:
                reached.add((nx, ny))
                frontier.append((nx, ny, moves + 1))
    return -1
