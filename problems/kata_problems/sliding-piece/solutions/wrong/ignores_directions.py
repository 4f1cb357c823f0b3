"""The piece slides the same ways whatever `directions` lists. It may be a rook in one case and
a bishop in the next. Where does your loop over the rays get them from?
"""

from collections import deque

VARIANT = 0  # of 2

STRAIGHT = [(-1, 0), (1, 0), (0, -1), (0, 1)]
DIAGONAL = [(-1, -1), (-1, 1), (1, -1), (1, 1)]
RAYS = [STRAIGHT + DIAGONAL, STRAIGHT][VARIANT]


def min_slides_to_capture(board: list[str], directions: list[list[int]]) -> int:
    rows, cols = len(board), len(board[0])
    start = find(board, "S")
    reached = {start}
    frontier = deque([(start, 0)])
    while frontier:
        (row, col), moves = frontier.popleft()
        if board[row][col] == "K":
            return moves
        for dr, dc in RAYS:
            r, c = row + dr, col + dc
            while 0 <= r < rows and 0 <= c < cols and board[r][c] != "#":
                if (r, c) not in reached:
                    reached.add((r, c))
                    frontier.append(((r, c), moves + 1))
                r, c = r + dr, c + dc
    return -1


def find(board: list[str], mark: str) -> tuple[int, int]:
    return next((row, line.index(mark)) for row, line in enumerate(board) if mark in line)
