"""Searches on a board: the fast path for Rays, and the plain search for every other piece."""

from collections.abc import Sequence
from functools import partial

from kata.board import Board, Square
from kata.moves import Piece, Rays, legal_moves
from kata.search import bfs, two_ended
from kata.search.grid import Grid, is_large


def distance(board: Board, piece: Piece) -> int:
    """The fewest moves from the start to the target, or -1."""
    moves = piece.moves
    if type(moves) is Rays and is_large(board) and all(ray.limit == 1 for ray in moves._rays):
        return two_ended.distance(board, moves)
    return distances_to(board, piece, board.start, [board.target])[0]


def distances_to(board: Board, piece: Piece, start: Square, goals: Sequence[Square]) -> list[int]:
    """The fewest moves to each goal, or -1, from one search."""
    if grid := _grid(board, piece):
        return grid.distances_to(start, goals)
    found = {}
    for square, _, moves in bfs.explore(start, partial(legal_moves, piece, board)):
        if square in goals:
            found[square] = moves
            if len(found) == len(goals):
                break
    return [found.get(goal, -1) for goal in goals]


def route(board: Board, piece: Piece) -> list[Square] | None:
    """One shortest route, both ends included, or None."""
    if grid := _grid(board, piece):
        return grid.route(board.start, board.target)
    return bfs.route(board.start, board.target, partial(legal_moves, piece, board))


def all_distances(board: Board, piece: Piece) -> dict[Square, int]:
    """The fewest moves from the start to every square that it can reach."""
    if grid := _grid(board, piece):
        layers = enumerate(grid.layers(board.start))
        return {grid.square(int(cell)): moves for moves, layer in layers for cell in layer}
    found = bfs.explore(board.start, partial(legal_moves, piece, board))
    return {square: moves for square, _, moves in found}


def _grid(board: Board, piece: Piece) -> Grid | None:
    # Not isinstance: a subclass may have changed the rule.
    return Grid(board, piece.moves) if type(piece.moves) is Rays else None
