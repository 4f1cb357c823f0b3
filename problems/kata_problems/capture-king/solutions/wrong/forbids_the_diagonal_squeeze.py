"""A diagonal step is refused because of blockers beside it. The piece may pass between them.
Which single square decides whether a step is legal?
"""

from collections import deque

VARIANT = 0  # of 2

BLOCKERS_TO_STOP = [2, 1][VARIANT]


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
            if 0 <= r < rows and 0 <= c < cols and board[r][c] != "#" and (r, c) not in reached:
                if dr and dc and (board[row][c] + board[r][col]).count("#") >= BLOCKERS_TO_STOP:
                    continue
                reached.add((r, c))
                frontier.append(((r, c), moves + 1))
    return -1


def find(board: list[str], mark: str) -> tuple[int, int]:
    return next((row, line.index(mark)) for row, line in enumerate(board) if mark in line)
