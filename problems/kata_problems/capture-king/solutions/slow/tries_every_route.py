"""Backtracking tries every route, and their number grows exponentially with the board. Is there
an order of search in which the first route to a square is already a shortest one?
"""


def min_moves_to_capture(board: list[str], directions: list[list[int]]) -> int:
    rows, cols = len(board), len(board[0])
    route: set[tuple[int, int]] = set()

    def search(row: int, col: int) -> int:
        if board[row][col] == "K":
            return 0
        route.add((row, col))
        lengths = [
            search(r, c)
            for r, c in ((row + dr, col + dc) for dr, dc in directions)
            if 0 <= r < rows and 0 <= c < cols and board[r][c] != "#" and (r, c) not in route
        ]
        route.remove((row, col))
        return min((length + 1 for length in lengths if length >= 0), default=-1)

    return search(*find(board, "S"))


def find(board: list[str], mark: str) -> tuple[int, int]:
    return next((row, line.index(mark)) for row, line in enumerate(board) if mark in line)
