"""One side of the board is being used as the bound for both coordinates. The
board need not be square. Does your bounds check use both `rows` and `cols`?
"""

from collections import deque

VARIANT = 0  # of 2
JUMPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]


def knight_path(rows: int, cols: int, source: list[int], target: list[int]) -> int:
    start, goal = (source[0], source[1]), (target[0], target[1])
    side = [rows, cols][VARIANT]
    reached = {start}
    frontier = deque([(start, 0)])
    while frontier:
        (row, col), moves = frontier.popleft()
        if (row, col) == goal:
            return moves
        for dr, dc in JUMPS:
            r, c = row + dr, col + dc
            if 0 <= r < side and 0 <= c < side and (r, c) not in reached:
                reached.add((r, c))
                frontier.append(((r, c), moves + 1))
    return -1
