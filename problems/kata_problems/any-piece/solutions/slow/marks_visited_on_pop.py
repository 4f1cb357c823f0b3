"""A square is marked only when it leaves the queue, so it can enter many times, and every copy
is expanded again. The copies multiply with each layer. When is the earliest that you can mark a
square?
"""

from collections import deque
from collections.abc import Callable

Square = tuple[int, int]


def min_moves(board: list[str], moves: Callable[[int, int], list[Square]]) -> int:
    start, king = find(board, "S"), find(board, "K")
    reached = set()
    frontier = deque([(start, 0)])
    while frontier:
        square, count = frontier.popleft()
        if square == king:
            return count
        reached.add(square)
        for landing in moves(*square):
            if landing not in reached:
                frontier.append((landing, count + 1))
    return -1


def find(board: list[str], mark: str) -> Square:
    return next((row, line.index(mark)) for row, line in enumerate(board) if mark in line)
