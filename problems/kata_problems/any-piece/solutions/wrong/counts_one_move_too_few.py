"""Whenever there is a route, the answer is one too low. The move onto K counts too. What do you
return when K is among the first destinations?
"""

from collections import deque
from collections.abc import Callable

Square = tuple[int, int]


def min_moves(board: list[str], moves: Callable[[int, int], list[Square]]) -> int:
    start, king = find(board, "S"), find(board, "K")
    distance = {start: 0}
    frontier = deque([start])
    while frontier:
        square = frontier.popleft()
        if square == king:
            return distance[square] - 1
        for landing in moves(*square):
            if landing not in distance:
                distance[landing] = distance[square] + 1
                frontier.append(landing)
    return -1


def find(board: list[str], mark: str) -> Square:
    return next((row, line.index(mark)) for row, line in enumerate(board) if mark in line)
