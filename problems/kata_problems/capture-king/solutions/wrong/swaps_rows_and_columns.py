"""The height and the width are mixed up, which shows only when the board is not square.
`len(board)` is the number of rows. Which limit is each coordinate checked against?
"""

from collections import deque

# Noticing K on the way into the queue, not out of it, escapes some of the crashes.
VARIANT = 0  # of 2


def min_moves_to_capture(board: list[str], directions: list[list[int]]) -> int:
    cols, rows = len(board), len(board[0])
    start = find(board, "S")
    reached = {start}
    frontier = deque([(start, 0)])
    while frontier:
        (row, col), moves = frontier.popleft()
        if board[row][col] == "K":
            return moves
        for dr, dc in directions:
            r, c = row + dr, col + dc
            if 0 <= r < rows and 0 <= c < cols and board[r][c] != "#" and (r, c) not in reached:
                if VARIANT == 1 and board[r][c] == "K":
                    return moves + 1
                reached.add((r, c))
                frontier.append(((r, c), moves + 1))
    return -1


def find(board: list[str], mark: str) -> tuple[int, int]:
    return next((row, line.index(mark)) for row, line in enumerate(board) if mark in line)
