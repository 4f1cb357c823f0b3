"""The piece leaves by the top or left edge and comes back on the far side. In Python, index -1
is no error: it is the last item. Do you check both the row and the column against 0?
"""

from collections import deque

# Where it ends or crashes depends on how the search marks squares and notices K.
VARIANT = 0  # of 6


def min_moves_to_capture(board: list[str], directions: list[list[int]]) -> int:
    rows, cols = len(board), len(board[0])
    start, king = find(board, "S"), find(board, "K")
    reached = {start}
    frontier = deque([(start, 0)])

    def slot(r: int, c: int) -> tuple[int, int]:
        # A grid of flags wraps round as the board does; a set of squares does not.
        return (r % rows, c % cols) if VARIANT == 4 else (r, c)

    while frontier:
        (row, col), moves = frontier.popleft()
        if (row, col) == king if VARIANT == 5 else board[row][col] == "K":
            return moves
        for dr, dc in directions:
            r, c = row + dr, col + dc
            if inside(r, c, rows, cols) and board[r][c] != "#" and slot(r, c) not in reached:
                if VARIANT == 2 and board[r][c] == "K":
                    return moves + 1
                reached.add(slot(r, c))
                frontier.append(((r, c), moves + 1))
    return -1


def inside(r: int, c: int, rows: int, cols: int) -> bool:
    if VARIANT == 1:
        return r < rows and 0 <= c < cols
    if VARIANT == 3:  # As when IndexError is caught.
        return -rows <= r < rows and -cols <= c < cols
    return r < rows and c < cols


def find(board: list[str], mark: str) -> tuple[int, int]:
    return next((row, line.index(mark)) for row, line in enumerate(board) if mark in line)
