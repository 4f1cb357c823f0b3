"""The search looks at a square beyond the edge of the board. The last row is `rows - 1` and the
last column `cols - 1`. Is each new square checked before it is used as an index?
"""

from collections import deque

# The check is off by one, with K noticed late or early; or there is no check.
VARIANT = 0  # of 3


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
            if VARIANT < 2 and not (0 <= r <= rows and 0 <= c <= cols):
                continue
            if board[r][c] != "#" and (r, c) not in reached:
                if VARIANT == 1 and board[r][c] == "K":
                    return moves + 1
                reached.add((r, c))
                frontier.append(((r, c), moves + 1))
    return -1


def find(board: list[str], mark: str) -> tuple[int, int]:
    return next((row, line.index(mark)) for row, line in enumerate(board) if mark in line)
