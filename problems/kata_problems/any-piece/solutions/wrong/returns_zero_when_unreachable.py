"""With no route to K, the answer comes back as 0. That would mean the piece is already there.
What does the statement ask for in that case?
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
            return distance[square]
        for landing in moves(*square):
            if landing not in distance:
                distance[landing] = distance[square] + 1
                frontier.append(landing)
    return 0


def find(board: list[str], mark: str) -> Square:
    return next((row, line.index(mark)) for row, line in enumerate(board) if mark in line)
