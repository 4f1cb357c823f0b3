"""Pieces whose moves depend on squares that they do not land on."""

from collections.abc import Iterator

from kata import Board, Square

ORTHOGONAL = [(-1, 0), (0, -1), (0, 1), (1, 0)]
DIAGONAL = [(-1, -1), (-1, 1), (1, -1), (1, 1)]


def xiangqi_horse(board: Board, square: Square) -> Iterator[Square]:
    """One step straight, onto an open square, then one step diagonally outward."""
    row, col = square
    for dr, dc in ORTHOGONAL:
        if board.is_open((row + dr, col + dc)):
            yield row + 2 * dr + dc, col + 2 * dc + dr
            yield row + 2 * dr - dc, col + 2 * dc - dr


def grasshopper(board: Board, square: Square) -> Iterator[Square]:
    """Along a queen's line, to the square just past the first blocker."""
    for dr, dc in ORTHOGONAL + DIAGONAL:
        row, col = square
        while board.is_open((row, col)):
            row, col = row + dr, col + dc
        if board.inside((row, col)):
            yield row + dr, col + dc
