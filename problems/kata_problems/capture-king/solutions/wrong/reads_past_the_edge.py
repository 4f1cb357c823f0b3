"""The search looks at a square beyond the edge of the board. The last row is `rows - 1` and the
last column `cols - 1`. Is each new square checked before it is used as an index?
"""

from collections import deque

# The check is off by one, or missing.
VARIANT = 0  # of 2


def min_moves_to_capture(board: list[str], directions: list[list[int]]) -> int:
    rows, cols = len(board), len(board[0])
    start = find(board, "S")
    reached = {start}
    frontier = deque([(start, 0)])
    while frontier:
        (row, col), moves = frontier.popleft()
        if board[row][col] == "K":
            return moves
        for dr, dc in directions:
            r, c = row + dr, col + dc
            if VARIANT == 0 and not (0 <= r <= rows and 0 <= c <= cols):
                continue
            if board[r][c] != "#" and (r, c) not in reached:
                reached.add((r, c))
                frontier.append(((r, c), moves + 1))
    return -1


def find(board: list[str], mark: str) -> tuple[int, int]:
    return next((row, line.index(mark)) for row, line in enumerate(board) if mark in line)
