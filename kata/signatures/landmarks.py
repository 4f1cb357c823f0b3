"""Probe cases that show where a solution takes the edges to be, and how its piece moves."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from kata.catalog.problem import Case, Problem
from kata.engine.board import Board, Square
from kata.engine.moves import Piece, legal_moves
from kata.questions.grid import GridKind
from kata.questions.kind import Changes
from kata.signatures.usual import CHESSBOARD

_MOST_SINGLE_MOVES = 12


def landmarks(problem: Problem) -> Iterator[Case]:
    """Cases on an empty board: out of each corner, across, and single moves from the middle."""
    like = problem.cases[0].question
    if not isinstance(like, GridKind) or len(keys := list(like.ends)) != 2:
        return
    rows, cols = problem.spelling.schema.sides(problem.rules.fixed) or CHESSBOARD
    middle = rows // 2, cols // 2
    journeys: dict[str, tuple[Square, Square]] = {"already there": (middle, middle)}
    corners = product(
        [("top", 0, 1), ("bottom", rows - 1, -1)], [("left", 0, 1), ("right", cols - 1, -1)]
    )
    for (high, row, down), (side, col, across) in corners:
        journeys[f"out of the {high} {side} corner"] = (row, col), (row + down, col + across)
        journeys[f"across from the {high} {side}"] = (row, col), (rows - 1 - row, cols - 1 - col)
    piece = problem.rules.fixed.get("piece")
    if isinstance(piece, Piece):
        landings = legal_moves(piece, Board(rows, cols, middle, middle), middle)
        for row, col in landings[:: 1 + len(landings) // (_MOST_SINGLE_MOVES + 1)]:
            journeys[f"one move by {row - middle[0]}, {col - middle[1]}"] = middle, (row, col)
    journeys["to the last square"] = middle, (rows - 1, cols - 1)
    for name, ends in journeys.items():
        changes: Changes = {"board": ("." * cols,) * rows, **dict(zip(keys, ends, strict=True))}
        if case := problem.changed(like, changes):
            yield replace(case, name=name)
