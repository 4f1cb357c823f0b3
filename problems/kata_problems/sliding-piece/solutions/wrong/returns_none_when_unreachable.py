"""With no route to K, the function returns None, and the statement asks for -1. What happens
once the search has run out of squares?
"""

from collections import deque


def min_slides_to_capture(board: list[str], directions: list[list[int]]) -> int | None:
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
            while 0 <= r < rows and 0 <= c < cols and board[r][c] != "#":
                if (r, c) not in reached:
                    reached.add((r, c))
                    frontier.append(((r, c), moves + 1))
                r, c = r + dr, c + dc
    return None


def find(board: list[str], mark: str) -> tuple[int, int]:
    return next((row, line.index(mark)) for row, line in enumerate(board) if mark in line)
