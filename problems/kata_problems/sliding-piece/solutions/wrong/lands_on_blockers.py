"""The piece can stop on a blocked square and move on from there. It may never enter a `#`. Do
you look at a square before you queue it?
"""

from collections import deque

# A blocker is noticed too late, or never.
VARIANT = 0  # of 2


def min_slides_to_capture(board: list[str], directions: list[list[int]]) -> int:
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
            while 0 <= r < rows and 0 <= c < cols:
                if (r, c) not in reached:
                    reached.add((r, c))
                    frontier.append(((r, c), moves + 1))
                if VARIANT == 0 and board[r][c] == "#":
                    break
                r, c = r + dr, c + dc
    return -1


def find(board: list[str], mark: str) -> tuple[int, int]:
    return next((row, line.index(mark)) for row, line in enumerate(board) if mark in line)
