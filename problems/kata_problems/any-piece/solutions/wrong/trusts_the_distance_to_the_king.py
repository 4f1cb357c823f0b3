"""The search favours squares that look close to K, and settles for a longer route. One move can
cross the whole board, and a square next to K can be many moves from it. Which order of search
needs no guess?
"""

from collections.abc import Callable
from heapq import heappop, heappush

Square = tuple[int, int]

# A* with the Manhattan distance, or the Chebyshev distance.
VARIANT = 0  # of 2


def min_moves(board: list[str], moves: Callable[[int, int], list[Square]]) -> int:
    start, king = find(board, "S"), find(board, "K")
    distance = {start: 0}
    frontier = [(0, 0, start)]
    while frontier:
        _, count, square = heappop(frontier)
        if square == king:
            return count
        for landing in moves(*square):
            if landing not in distance or count + 1 < distance[landing]:
                distance[landing] = count + 1
                gaps = abs(landing[0] - king[0]), abs(landing[1] - king[1])
                guess = sum(gaps) if VARIANT == 0 else max(gaps)
                heappush(frontier, (count + 1 + guess, count + 1, landing))
    return -1


def find(board: list[str], mark: str) -> Square:
    return next((row, line.index(mark)) for row, line in enumerate(board) if mark in line)
