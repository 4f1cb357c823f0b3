"""You return the length of the first route found, and it is not always the
shortest. That shortcut holds only when squares are taken in order of
distance. Which end of the queue do you take from?
"""

VARIANT = 0  # of 2
JUMPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]
ORDER = [JUMPS, sorted(JUMPS)][VARIANT]


def knight_path(rows: int, cols: int, source: list[int], target: list[int]) -> int:
    start, goal = (source[0], source[1]), (target[0], target[1])
    reached = {start}
    frontier = [(start, 0)]
    while frontier:
        (row, col), moves = frontier.pop()
        if (row, col) == goal:
            return moves
        for dr, dc in ORDER:
            r, c = row + dr, col + dc
            if 0 <= r < rows and 0 <= c < cols and (r, c) not in reached:
                reached.add((r, c))
                frontier.append(((r, c), moves + 1))
    return -1
