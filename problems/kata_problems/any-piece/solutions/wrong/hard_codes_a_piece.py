"""The answers are those of one fixed piece, but the piece changes from case to case. Only
`moves` knows how it goes. Where does your search get a square's neighbours from?
"""

from collections import deque
from collections.abc import Callable, Iterator

Square = tuple[int, int]

VARIANT = 0  # of 6

STRAIGHT = [(-1, 0), (1, 0), (0, -1), (0, 1)]
DIAGONAL = [(-1, -1), (-1, 1), (1, -1), (1, 1)]
JUMPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]
STEPS, SLIDES = [
    (JUMPS, False),
    (STRAIGHT + DIAGONAL, False),
    (STRAIGHT, False),
    (STRAIGHT + DIAGONAL, True),
    (STRAIGHT, True),
    (DIAGONAL, True),
][VARIANT]


def min_moves(board: list[str], moves: Callable[[int, int], list[Square]]) -> int:
    start, king = find(board, "S"), find(board, "K")
    distance = {start: 0}
    frontier = deque([start])
    while frontier:
        square = frontier.popleft()
        if square == king:
            return distance[square]
        for landing in own_moves(board, *square):
            if landing not in distance:
                distance[landing] = distance[square] + 1
                frontier.append(landing)
    return -1


def own_moves(board: list[str], row: int, col: int) -> Iterator[Square]:
    for dr, dc in STEPS:
        r, c = row + dr, col + dc
        while 0 <= r < len(board) and 0 <= c < len(board[0]) and board[r][c] != "#":
            yield r, c
            if not SLIDES:
                break
            r, c = r + dr, c + dc


def find(board: list[str], mark: str) -> Square:
    return next((row, line.index(mark)) for row, line in enumerate(board) if mark in line)
