"""The knight jumps off the top and the left of the board. Python reads index
-1 as the last item, so nothing complains at first. Do you check both ends of
each range?
"""

from collections import deque

JUMPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]


def knight_path(rows: int, cols: int, source: list[int], target: list[int]) -> int:
    start, goal = (source[0], source[1]), (target[0], target[1])
    reached = [[False] * cols for _ in range(rows)]
    reached[start[0]][start[1]] = True
    frontier = deque([(start, 0)])
    while frontier:
        (row, col), moves = frontier.popleft()
        if (row, col) == goal:
            return moves
        for dr, dc in JUMPS:
            r, c = row + dr, col + dc
            if r < rows and c < cols and not reached[r][c]:
                reached[r][c] = True
                frontier.append(((r, c), moves + 1))
    return -1
