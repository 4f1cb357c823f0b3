"""The answer is always -1, even with K one move away. If the search is written, check that it
may enter K, which is not `.`, and that it notices when it has. `moves` returns tuples: does a
tuple ever equal a list?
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
            if board[landing[0]][landing[1]] == "." and landing not in distance:
                distance[landing] = distance[square] + 1
                frontier.append(landing)
    return -1


def find(board: list[str], mark: str) -> Square:
    return next((row, line.index(mark)) for row, line in enumerate(board) if mark in line)
