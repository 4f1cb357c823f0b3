"""One of the knight's eight jumps is never made. Write them out: each of (1,
2) and (2, 1) comes with four choices of sign. Is one missing from your list,
or there twice?
"""

from collections import deque

VARIANT = 0  # of 8
JUMPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]
del JUMPS[VARIANT]


def knight_path(rows: int, cols: int, source: list[int], target: list[int]) -> int:
    start, goal = (source[0], source[1]), (target[0], target[1])
    reached = {start}
    frontier = deque([(start, 0)])
    while frontier:
        (row, col), moves = frontier.popleft()
        if (row, col) == goal:
            return moves
        for dr, dc in JUMPS:
            r, c = row + dr, col + dc
            if 0 <= r < rows and 0 <= c < cols and (r, c) not in reached:
                reached.add((r, c))
                frontier.append(((r, c), moves + 1))
    return -1
