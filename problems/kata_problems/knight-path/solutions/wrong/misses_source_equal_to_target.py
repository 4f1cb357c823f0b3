"""The source may be the target, and then the answer is 0. A search that looks
for the target only after a jump never sees that. When does yours first
compare the two?
"""

from collections import deque

VARIANT = 0  # of 2
JUMPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]
MAY_COME_BACK = VARIANT == 1


def knight_path(rows: int, cols: int, source: list[int], target: list[int]) -> int:
    start, goal = (source[0], source[1]), (target[0], target[1])
    reached = {start}
    frontier = deque([(start, 0)])
    while frontier:
        (row, col), moves = frontier.popleft()
        for dr, dc in JUMPS:
            r, c = row + dr, col + dc
            if (r, c) == goal and (MAY_COME_BACK or goal not in reached):
                return moves + 1
            if 0 <= r < rows and 0 <= c < cols and (r, c) not in reached:
                reached.add((r, c))
                frontier.append(((r, c), moves + 1))
    return -1
