"""The answers are right until the route gets long, and then the call stack runs out. A route
can take over 100,000 moves. Can a loop and a queue do the work of the recursion?
"""


def min_moves_to_capture(board: list[str], directions: list[list[int]]) -> int:
    rows, cols = len(board), len(board[0])
    start, king = find(board, "S"), find(board, "K")
    reached = {start}

    def search(layer: set[tuple[int, int]], moves: int) -> int:
        if not layer:
            return -1
        if king in layer:
            return moves
        following = {
            (r, c)
            for r, c in ((row + dr, col + dc) for row, col in layer for dr, dc in directions)
            if 0 <= r < rows and 0 <= c < cols and board[r][c] != "#" and (r, c) not in reached
        }
        reached.update(following)
        return search(following, moves + 1)

    return search({start}, 0)


def find(board: list[str], mark: str) -> tuple[int, int]:
    return next((row, line.index(mark)) for row, line in enumerate(board) if mark in line)
