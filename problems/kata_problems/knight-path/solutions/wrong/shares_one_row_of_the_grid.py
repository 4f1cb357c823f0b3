"""Marking one square marks its whole column. In Python, [[False] * cols] *
rows holds the same row many times over. How would you build a new list for
each row?
"""

from collections import deque

JUMPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]


def knight_path(rows: int, cols: int, source: list[int], target: list[int]) -> int:
    start, goal = (source[0], source[1]), (target[0], target[1])
    reached = [[False] * cols] * rows
    reached[start[0]][start[1]] = True
    frontier = deque([(start, 0)])
    while frontier:
        (row, col), moves = frontier.popleft()
        if (row, col) == goal:
            return moves
        for dr, dc in JUMPS:
            r, c = row + dr, col + dc
            if 0 <= r < rows and 0 <= c < cols and not reached[r][c]:
                reached[r][c] = True
                frontier.append(((r, c), moves + 1))
    return -1
