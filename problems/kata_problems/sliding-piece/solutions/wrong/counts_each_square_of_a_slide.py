"""Every square that the piece crosses counts as a move. A slide is one move however far it
goes. What count should all the squares along one ray get?
"""

from collections import deque

# The piece takes single steps, or slides and pays for the length.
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
            while 0 <= r < rows and 0 <= c < cols and board[r][c] != "#":
                if (r, c) not in reached:
                    reached.add((r, c))
                    frontier.append(((r, c), moves + max(abs(r - row), abs(c - col))))
                if VARIANT == 0:
                    break
                r, c = r + dr, c + dc
    return -1


def find(board: list[str], mark: str) -> tuple[int, int]:
    return next((row, line.index(mark)) for row, line in enumerate(board) if mark in line)
