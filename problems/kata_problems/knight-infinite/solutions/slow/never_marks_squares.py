"""With no record of the squares reached, the queue grows up to eightfold with
every move. How many different squares are there within n moves?
"""

from collections import deque

JUMPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]


def min_knight_moves(x: int, y: int) -> int:
    x, y = abs(x), abs(y)
    frontier = deque([(0, 0, 0)])
    while frontier:
        cx, cy, moves = frontier.popleft()
        if (cx, cy) == (x, y):
            return moves
        for dx, dy in JUMPS:
            nx, ny = cx + dx, cy + dy
            if -2 <= nx <= x + 2 and -2 <= ny <= y + 2:
                frontier.append((nx, ny, moves + 1))
    return -1
