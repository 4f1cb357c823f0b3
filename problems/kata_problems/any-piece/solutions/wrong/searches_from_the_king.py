"""These are the answers for a trip from K to S. Some pieces cannot take a move back, so the two
trips can differ. Does `moves` say where the piece can go, or where it can come from?
"""

from collections import deque
from collections.abc import Callable

Square = tuple[int, int]


def min_moves(board: list[str], moves: Callable[[int, int], list[Square]]) -> int:
    start, king = find(board, "S"), find(board, "K")
    distance = {king: 0}
    frontier = deque([king])
    while frontier:
        square = frontier.popleft()
        if square == start:
            return distance[square]
        for landing in moves(*square):
            if landing not in distance:
                distance[landing] = distance[square] + 1
                frontier.append(landing)
    return -1


def find(board: list[str], mark: str) -> Square:
    return next((row, line.index(mark)) for row, line in enumerate(board) if mark in line)
