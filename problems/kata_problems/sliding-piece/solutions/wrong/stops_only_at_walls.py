"""Each slide runs on until it meets a blocker or the edge, like a ball in a maze. This piece
may stop on any square along the way. Which squares of a ray do you queue?
"""

from collections import deque

# A slide rolls over the king, or stops on it.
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
            r, c = row, col
            while 0 <= r + dr < rows and 0 <= c + dc < cols and board[r + dr][c + dc] != "#":
                r, c = r + dr, c + dc
                if VARIANT == 1 and board[r][c] == "K":
                    break
            if (r, c) not in reached:
                reached.add((r, c))
                frontier.append(((r, c), moves + 1))
    return -1


def find(board: list[str], mark: str) -> tuple[int, int]:
    return next((row, line.index(mark)) for row, line in enumerate(board) if mark in line)
