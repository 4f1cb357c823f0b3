"""Nothing records where the search has been, so it goes round in circles, and with no route to
K it may never end. Is a second visit to a square ever shorter than the first?
"""

from collections import deque
from collections.abc import Callable

Square = tuple[int, int]


def min_moves(board: list[str], moves: Callable[[int, int], list[Square]]) -> int:
    start, king = find(board, "S"), find(board, "K")
    frontier = deque([(start, 0)])
    while frontier:
        square, count = frontier.popleft()
        if square == king:
            return count
        for landing in moves(*square):
            frontier.append((landing, count + 1))
    return -1


def find(board: list[str], mark: str) -> Square:
    return next((row, line.index(mark)) for row, line in enumerate(board) if mark in line)
