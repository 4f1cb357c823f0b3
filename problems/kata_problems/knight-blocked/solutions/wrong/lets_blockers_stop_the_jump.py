"""Blockers between the two ends of a jump are stopping it. A chess knight
leaps over whatever is in between. Which one square has to be open?
"""

from collections import deque

VARIANT = 0  # of 3
JUMPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]


def is_hindered(row: int, col: int, dr: int, dc: int, walls: set[tuple[int, int]]) -> bool:
    leg_r, leg_c = int(dr / 2), int(dc / 2)
    long_first = [(row + leg_r, col + leg_c), (row + 2 * leg_r, col + 2 * leg_c)]
    short_first = [(row + dr - n * leg_r, col + dc - n * leg_c) for n in (1, 2)]
    ways = [[long_first[:1]], [long_first], [long_first, short_first]][VARIANT]
    return all(walls.intersection(way) for way in ways)


def knight_blocked(
    rows: int, cols: int, source: list[int], target: list[int], blocked: list[list[int]]
) -> int:
    start, goal = (source[0], source[1]), (target[0], target[1])
    walls = {(row, col) for row, col in blocked}
    reached = {start}
    frontier = deque([(start, 0)])
    while frontier:
        (row, col), moves = frontier.popleft()
        if (row, col) == goal:
            return moves
        for dr, dc in JUMPS:
            if walls and is_hindered(row, col, dr, dc, walls):
                continue
            r, c = row + dr, col + dc
            if 0 <= r < rows and 0 <= c < cols and (r, c) not in walls and (r, c) not in reached:
                reached.add((r, c))
                frontier.append(((r, c), moves + 1))
    return -1
