"""The piece never steps onto some of the squares along the edge. Rows run from 0 to `rows - 1`,
both included, and columns likewise. Does your bounds check let both ends in?
"""

from collections import deque

VARIANT = 0  # of 4

TOP, LEFT, MARGIN = [(1, 1, 0), (0, 0, 1), (1, 0, 0), (0, 1, 0)][VARIANT]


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
            inside = TOP <= r < rows - MARGIN and LEFT <= c < cols - MARGIN
            if inside and board[r][c] != "#" and (r, c) not in reached:
                reached.add((r, c))
                frontier.append(((r, c), moves + 1))
    return -1


def find(board: list[str], mark: str) -> tuple[int, int]:
    return next((row, line.index(mark)) for row, line in enumerate(board) if mark in line)
