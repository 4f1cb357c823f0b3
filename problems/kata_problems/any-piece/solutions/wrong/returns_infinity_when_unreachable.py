"""With no route to K, the function returns infinity. That is a handy distance inside a search,
but the statement asks for -1. Where could you convert it?
"""

from collections import deque
from collections.abc import Callable

Square = tuple[int, int]


def min_moves(board: list[str], moves: Callable[[int, int], list[Square]]) -> float:
    start, king = find(board, "S"), find(board, "K")
    distance = {start: 0}
    frontier = deque([start])
    while frontier:
        square = frontier.popleft()
        if square == king:
            return distance[square]
        for landing in moves(*square):
            if landing not in distance:
                distance[landing] = distance[square] + 1
                frontier.append(landing)
    return float("inf")


def find(board: list[str], mark: str) -> Square:
    return next((row, line.index(mark)) for row, line in enumerate(board) if mark in line)
