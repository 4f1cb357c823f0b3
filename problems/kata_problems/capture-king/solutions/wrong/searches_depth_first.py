"""The search finds a route, but not always a shortest one: it follows one branch deep before it
tries the squares near S. Which square should be explored next, the newest or the oldest?
"""

from math import inf

VARIANT = 0  # of 4

Square = tuple[int, int]


def min_moves_to_capture(board: list[str], directions: list[list[int]]) -> int:
    rows, cols = len(board), len(board[0])
    start, king = find(board, "S"), find(board, "K")
    reached: set[Square] = set()

    def unseen_neighbours(square: Square) -> list[Square]:
        return [
            (r, c)
            for r, c in ((square[0] + dr, square[1] + dc) for dr, dc in directions)
            if 0 <= r < rows and 0 <= c < cols and board[r][c] != "#" and (r, c) not in reached
        ]

    def with_stack(marks_on_push: bool) -> int:
        stack = [(start, 0)]
        while stack:
            square, moves = stack.pop()
            if square == king:
                return moves
            if marks_on_push or square not in reached:
                reached.add(square)
                for neighbour in unseen_neighbours(square):
                    stack.append((neighbour, moves + 1))
                    if marks_on_push:
                        reached.add(neighbour)
        return -1

    def with_recursion(square: Square, takes_first: bool) -> float:
        if square == king:
            return 0
        reached.add(square)
        best = inf
        for neighbour in unseen_neighbours(square):
            if neighbour not in reached:
                best = min(best, 1 + with_recursion(neighbour, takes_first))
                if takes_first and best < inf:
                    break
        return best

    if VARIANT < 2:
        return with_stack(marks_on_push=VARIANT == 0)
    moves = with_recursion(start, takes_first=VARIANT == 2)
    return -1 if moves == inf else int(moves)


def find(board: list[str], mark: str) -> tuple[int, int]:
    return next((row, line.index(mark)) for row, line in enumerate(board) if mark in line)
