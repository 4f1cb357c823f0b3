"""Somewhere a square is read as (column, row), like an (x, y) pair. `moves` takes the row first
and returns the row first. Do S, K and each destination keep that order?
"""

from collections import deque
from collections.abc import Callable

Square = tuple[int, int]

VARIANT = 0  # of 3

SWAPS_QUESTION, SWAPS_ANSWER = [(True, False), (False, True), (True, True)][VARIANT]


def min_moves(board: list[str], moves: Callable[[int, int], list[Square]]) -> int:
    start, king = find(board, "S"), find(board, "K")
    distance = {start: 0}
    frontier = deque([start])
    while frontier:
        row, col = square = frontier.popleft()
        if square == king:
            return distance[square]
        for pair in moves(col, row) if SWAPS_QUESTION else moves(row, col):
            landing = (pair[1], pair[0]) if SWAPS_ANSWER else pair
            if landing not in distance:
                distance[landing] = distance[square] + 1
                frontier.append(landing)
    return -1


def find(board: list[str], mark: str) -> Square:
    return next((row, line.index(mark)) for row, line in enumerate(board) if mark in line)
