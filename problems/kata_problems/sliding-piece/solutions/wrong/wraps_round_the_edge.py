"""A slide leaves by the top or left edge and comes back on the far side. In Python, index -1 is
no error: it is the last item. Do you check both the row and the column against 0?
"""

from collections import deque
from math import inf

VARIANT = 0  # of 2


def min_slides_to_capture(board: list[str], directions: list[list[int]]) -> int:
    rows, cols = len(board), len(board[0])
    # With no lower bound, a ray runs on until IndexError, which may be caught.
    top, left = [(-inf, -inf), (-rows, -cols)][VARIANT]
    start = find(board, "S")
    reached = {start}
    frontier = deque([(start, 0)])
    while frontier:
        (row, col), moves = frontier.popleft()
        if board[row][col] == "K":
            return moves
        for dr, dc in directions:
            r, c = row + dr, col + dc
            while top <= r < rows and left <= c < cols and board[r][c] != "#":
                if (r, c) not in reached:
                    reached.add((r, c))
                    frontier.append(((r, c), moves + 1))
                r, c = r + dr, c + dc
    return -1


def find(board: list[str], mark: str) -> tuple[int, int]:
    return next((row, line.index(mark)) for row, line in enumerate(board) if mark in line)
