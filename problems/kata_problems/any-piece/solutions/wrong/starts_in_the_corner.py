"""The search begins at the top left corner, but S can be on any square. Do you look for it
before you start?
"""

from collections import deque
from collections.abc import Callable

Square = tuple[int, int]


def min_moves(board: list[str], moves: Callable[[int, int], list[Square]]) -> int:
    start, king = (0, 0), find(board, "K")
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
    return -1


def find(board: list[str], mark: str) -> Square:
    return next((row, line.index(mark)) for row, line in enumerate(board) if mark in line)
