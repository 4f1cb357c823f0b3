"""A long slide is split into several moves, or never made. The board need not be 8x8, or even
square. What should end a ray, other than a blocker or the edge?
"""

from collections import deque

VARIANT = 0  # of 5


def min_slides_to_capture(board: list[str], directions: list[list[int]]) -> int:
    rows, cols = len(board), len(board[0])
    longest = [7, 8, min(rows, cols) - 1, rows - 1, cols - 1][VARIANT]
    start = find(board, "S")
    reached = {start}
    frontier = deque([(start, 0)])
    while frontier:
        (row, col), moves = frontier.popleft()
        if board[row][col] == "K":
            return moves
        for dr, dc in directions:
            for length in range(1, longest + 1):
                r, c = row + length * dr, col + length * dc
                if not (0 <= r < rows and 0 <= c < cols) or board[r][c] == "#":
                    break
                if (r, c) not in reached:
                    reached.add((r, c))
                    frontier.append(((r, c), moves + 1))
    return -1


def find(board: list[str], mark: str) -> tuple[int, int]:
    return next((row, line.index(mark)) for row, line in enumerate(board) if mark in line)
