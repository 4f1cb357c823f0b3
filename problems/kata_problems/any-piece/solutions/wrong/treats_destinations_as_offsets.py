"""The pairs from `moves` are added to the current square, as if they were directions. They are
already the squares that the piece lands on. What is left to do before you queue one?
"""

from collections import deque
from collections.abc import Callable

Square = tuple[int, int]


def min_moves(board: list[str], moves: Callable[[int, int], list[Square]]) -> int:
    rows, cols = len(board), len(board[0])
    start, king = find(board, "S"), find(board, "K")
    distance = {start: 0}
    frontier = deque([start])
    while frontier:
        square = frontier.popleft()
        if square == king:
            return distance[square]
        for dr, dc in moves(*square):
            r, c = landing = square[0] + dr, square[1] + dc
            if 0 <= r < rows and 0 <= c < cols and board[r][c] != "#" and landing not in distance:
                distance[landing] = distance[square] + 1
                frontier.append(landing)
    return -1


def find(board: list[str], mark: str) -> Square:
    return next((row, line.index(mark)) for row, line in enumerate(board) if mark in line)
